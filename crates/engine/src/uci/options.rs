//! The options: how they are announced, read and kept.

use super::command::{Error, number_within};
use crate::{
    levels::{FULL_STRENGTH, MAX_SKILL, RATINGS, Strength},
    nnue::Network,
    search::{
        DEFAULT_HASH_MEGABYTES, Engine, MAX_THREADS,
        params::{self, IS_TUNING, Param},
    },
};
use std::ops::RangeInclusive;

const MAX_HASH_MEGABYTES: u32 = if usize::BITS > 32 { 32_768 } else { 1024 };
const EVAL_FILE: &str = "EvalFile";

pub(super) struct Options {
    hash: u32,
    pub(super) lines: u32,
    pub(super) overhead: u32,
    level: u32,
    pub(super) style: bool,
    pub(super) chess960: bool,
    pub(super) threads: u32,
    pub(super) ponder: bool,
    pub(super) show_wdl: bool,
    limit_strength: bool,
    elo: u32,
    skill: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hash: DEFAULT_HASH_MEGABYTES as u32,
            lines: 1,
            overhead: 150,
            level: FULL_STRENGTH.into(),
            style: false,
            chess960: false,
            threads: 1,
            ponder: false,
            show_wdl: false,
            limit_strength: false,
            elo: 1500,
            skill: MAX_SKILL,
        }
    }
}

enum Field<'a> {
    Check(&'a mut bool),
    /// A number outside the range is refused.
    Spin(&'a mut u32, RangeInclusive<u32>),
    /// The range depends on the device or on the engine, so a caller who is outside it has made no
    /// mistake, and gets the nearest number.
    Clamped(&'a mut u32, RangeInclusive<u32>),
}

impl Options {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 12] {
        use Field::{Check, Clamped, Spin};
        let [weakest, .., strongest] = RATINGS;
        [
            ("Hash", Clamped(&mut self.hash, 1..=MAX_HASH_MEGABYTES)),
            ("MultiPV", Spin(&mut self.lines, 1..=256)),
            ("Move Overhead", Spin(&mut self.overhead, 0..=5000)),
            ("Level", Spin(&mut self.level, 1..=FULL_STRENGTH.into())),
            ("Style", Check(&mut self.style)),
            ("UCI_Chess960", Check(&mut self.chess960)),
            (
                "Threads",
                Clamped(&mut self.threads, 1..=MAX_THREADS as u32),
            ),
            ("Ponder", Check(&mut self.ponder)),
            ("UCI_ShowWDL", Check(&mut self.show_wdl)),
            ("UCI_LimitStrength", Check(&mut self.limit_strength)),
            ("UCI_Elo", Clamped(&mut self.elo, weakest..=strongest)),
            ("Skill Level", Spin(&mut self.skill, 0..=MAX_SKILL)),
        ]
    }

    pub(super) fn announcements() -> Vec<String> {
        let spin = |name, default: i64, min: i64, max: i64| {
            format!("option name {name} type spin default {default} min {min} max {max}")
        };
        let mut lines = Vec::from(Self::default().fields().map(|(name, field)| match field {
            Field::Check(default) => format!("option name {name} type check default {default}"),
            Field::Spin(&mut default, range) | Field::Clamped(&mut default, range) => {
                let (min, max) = range.into_inner();
                spin(name, default.into(), min.into(), max.into())
            }
        }));
        lines.extend(
            IS_TUNING.then(|| format!("option name {EVAL_FILE} type string default <empty>")),
        );
        for param in tunable() {
            lines.push(spin(
                param.name,
                param.default.into(),
                param.min.into(),
                param.max.into(),
            ));
        }
        lines
    }

    /// Returns a notice if the option got another value than was asked for.
    pub(super) fn set(
        &mut self,
        name: &str,
        text: &str,
        engine: &mut Engine,
    ) -> Result<Option<String>, Error> {
        let is_named = |option: &str| option.eq_ignore_ascii_case(name);
        if let Some(param) = tunable().iter().find(|param| is_named(param.name)) {
            param.set(number_within(param.name, text, param.min..=param.max)?);
            return Ok(None);
        }
        if IS_TUNING && is_named(EVAL_FILE) {
            let network =
                read_network(text).map_err(|cause| format!("{EVAL_FILE} {text}: {cause}"));
            // It is never freed, since a match sets it only once.
            return Ok(network
                .map(|network| engine.start_afresh(Box::leak(network.into())))
                .err());
        }
        let field = self.fields().into_iter().find(|field| is_named(field.0));
        let (name, field) = field.ok_or_else(|| Error::Option(name.to_owned()))?;
        match field {
            Field::Check(value) => {
                let flag = text.to_ascii_lowercase().parse();
                *value = flag.map_err(|_| Error::value(name, "true or false", text))?;
            }
            Field::Spin(value, range) => *value = number_within(name, text, range)?,
            Field::Clamped(value, range) => {
                let asked: u64 = match text.parse() {
                    Ok(asked @ 1..) => asked,
                    _ => number_within(name, text, range.clone())?.into(),
                };
                *value = asked.clamp((*range.start()).into(), (*range.end()).into()) as u32;
                let notice = if name == "Hash" {
                    *value = engine.resize_table(*value as usize) as u32;
                    format!("Hash of {asked} MB does not fit; using {value} MB")
                } else {
                    format!("{name} cannot be {asked}; using {value}")
                };
                return Ok((u64::from(*value) != asked).then_some(notice));
            }
        }
        Ok(None)
    }

    /// The weakest that any option asks for.
    pub(super) fn strength(&self) -> Strength {
        let level = Strength::of_level(self.level);
        // Interfaces expect a rating to override the skill, which they may have left set.
        level.min(match self.limit_strength {
            true => Strength::of_rating(self.elo),
            false => Strength::of_skill(self.skill),
        })
    }
}

fn read_network(path: &str) -> Result<Network, Box<dyn std::error::Error>> {
    Ok(Network::read(&std::fs::read(path)?)?)
}

fn tunable() -> &'static [Param] {
    if IS_TUNING { params::ALL } else { &[] }
}
