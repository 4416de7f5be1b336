//! The options: how they are announced, read and kept.

use super::command::{Error, number_within};
use crate::{levels::FULL_STRENGTH, search::DEFAULT_HASH_MEGABYTES};

/// An option whose value is a number.
struct Spin {
    name: &'static str,
    default: u64,
    least: u64,
    most: u64,
}

const HASH: Spin = Spin {
    name: "Hash",
    default: DEFAULT_HASH_MEGABYTES as u64,
    least: 1,
    most: if usize::BITS > 32 { 32_768 } else { 1024 },
};
const MULTI_PV: Spin = Spin {
    name: "MultiPV",
    default: 1,
    least: 1,
    most: 256,
};
const OVERHEAD: Spin = Spin {
    name: "Move Overhead",
    default: 150,
    least: 0,
    most: 5000,
};
const LEVEL: Spin = Spin {
    name: "Level",
    default: FULL_STRENGTH as u64,
    least: 1,
    most: FULL_STRENGTH as u64,
};
const CHESS960: &str = "UCI_Chess960";

pub(super) fn announcements() -> impl Iterator<Item = String> {
    let spins = [HASH, MULTI_PV, OVERHEAD, LEVEL].map(
        |Spin {
             name,
             default,
             least,
             most,
         }| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        },
    );
    spins
        .into_iter()
        .chain([format!("option name {CHESS960} type check default false")])
}

pub(super) enum Setting {
    /// What was asked for, and as much of that as may be tried.
    Hash {
        asked: u64,
        allowed: usize,
    },
    MultiPv(usize),
    Overhead(u64),
    Level(u8),
    Chess960(bool),
}

impl Setting {
    pub(super) fn parse(name: &str, value: &str) -> Result<Self, Error> {
        let is = |option: &str| name.eq_ignore_ascii_case(option);
        let number = |spin: Spin| number_within(spin.name, value, spin.least, spin.most);
        Ok(if is(HASH.name) {
            // Too large a table is no mistake of the caller's, who cannot know the device.
            let asked = match value.parse() {
                Ok(asked) if asked > HASH.most => asked,
                _ => number(HASH)?,
            };
            let allowed = asked.min(HASH.most) as usize;
            Self::Hash { asked, allowed }
        } else if is(MULTI_PV.name) {
            Self::MultiPv(number(MULTI_PV)? as usize)
        } else if is(OVERHEAD.name) {
            Self::Overhead(number(OVERHEAD)?)
        } else if is(LEVEL.name) {
            Self::Level(number(LEVEL)? as u8)
        } else if is(CHESS960) {
            let flag = value.to_ascii_lowercase().parse();
            Self::Chess960(flag.map_err(|_| Error::value(CHESS960, "true or false", value))?)
        } else {
            return Err(Error::Option(name.to_owned()));
        })
    }
}

pub(super) struct Options {
    pub(super) lines: usize,
    pub(super) overhead: u64,
    pub(super) level: u8,
    pub(super) chess960: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            lines: MULTI_PV.default as usize,
            overhead: OVERHEAD.default,
            level: LEVEL.default as u8,
            chess960: false,
        }
    }
}
