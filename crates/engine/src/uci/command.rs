//! Reads a line of UCI into a command.

use super::{MAX_LINE_BYTES, options::Options};
use crate::{
    position::{Position, PositionError},
    search::{Clock, Limits},
};
use cozy_chess::Color;
use std::ops::RangeInclusive;

/// Deeper than this, a count would outlast the machine.
const MAX_PERFT_DEPTH: u32 = 12;

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("unknown command \"{0}\"")]
    Command(String),
    #[error("unknown option \"{0}\"")]
    Option(String),
    #[error("{name} takes {expected}, not \"{value}\"")]
    Value {
        name: String,
        expected: String,
        value: String,
    },
    #[error("expected: {0}")]
    Syntax(&'static str),
    #[error("go has no parameter \"{0}\"")]
    Parameter(String),
    #[error("a line may have at most {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Error {
    pub(super) fn value(name: &str, expected: impl Into<String>, value: &str) -> Self {
        Self::Value {
            name: name.to_owned(),
            expected: expected.into(),
            value: value.to_owned(),
        }
    }
}

pub(super) enum Command<'a> {
    Uci,
    IsReady,
    NewGame,
    Set {
        name: String,
        value: String,
    },
    Position(Position),
    /// The parameters, which can be read only against the position.
    Go(Vec<&'a str>),
    Perft(u32),
    Bench,
    Quit,
    /// Includes `stop` and `ponderhit`, which mean nothing between searches.
    Nothing,
}

impl<'a> Command<'a> {
    pub(super) fn parse(line: &'a str, chess960: bool) -> Result<Self, Error> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Error::TooLong);
        }
        let words: Vec<&str> = words(line).collect();
        Ok(match words[..] {
            [] | ["stop" | "ponderhit" | "debug" | "register", ..] => Self::Nothing,
            ["uci", ..] => Self::Uci,
            ["isready", ..] => Self::IsReady,
            ["ucinewgame", ..] => Self::NewGame,
            ["bench", ..] => Self::Bench,
            ["quit", ..] => Self::Quit,
            ["setoption", "name", ref rest @ ..] => {
                let (name, value) = split_at_word(rest, "value");
                Self::Set {
                    name: name.join(" "),
                    value: value.join(" "),
                }
            }
            ["setoption", ..] => return Err(Error::Syntax("setoption name NAME value VALUE")),
            ["position", ref rest @ ..] => Self::Position(parse_position(rest, chess960)?),
            ["go", "perft", ref depth @ ..] => Self::Perft(number_within(
                "perft",
                &depth.join(" "),
                0..=MAX_PERFT_DEPTH,
            )?),
            ["go", ref rest @ ..] => Self::Go(rest.to_vec()),
            [unknown, ..] => return Err(Error::Command(unknown.to_owned())),
        })
    }
}

/// A script saved on Windows may begin with a byte order mark.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.trim_start_matches('\u{feff}').split_whitespace()
}

fn split_at_word<'a, 'b>(words: &'a [&'b str], word: &str) -> (&'a [&'b str], &'a [&'b str]) {
    match words.iter().position(|&other| other == word) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}

fn parse_position(words: &[&str], chess960: bool) -> Result<Position, Error> {
    let (start, moves) = split_at_word(words, "moves");
    let mut position = match start {
        ["startpos"] => Position::default(),
        ["fen", fen @ ..] => Position::read(&fen.join(" "), chess960)?,
        _ => return Err(Error::Syntax("position startpos|fen FEN [moves MOVE...]")),
    };
    for mv in moves {
        position.play(mv)?;
    }
    Ok(position)
}

pub(super) fn number_within<T: std::str::FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, Error> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    let (min, max) = range.into_inner();
    number.ok_or_else(|| Error::value(name, format!("a number from {min} to {max}"), text))
}

/// What `go` asks for.
#[derive(Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
    /// The parameters that were left out for being wrong.
    pub(super) errors: Vec<Error>,
}

impl Go {
    /// Large enough for any limit, and small enough that sums of limits cannot overflow.
    const LARGEST: i64 = 1 << 48;
    /// If every limit given was wrong, the caller still waits for a move: it comes after this.
    const FALLBACK_TIME: u64 = 100;

    pub(super) fn parse(words: &[&str], position: &Position, options: &Options) -> Self {
        let mut go = Self::default();
        go.limits.helpers = options.threads as usize - 1;
        let (time, increment) = match position.board.side_to_move() {
            Color::White => ("wtime", "winc"),
            Color::Black => ("btime", "binc"),
        };
        let mut clock = Clock {
            remaining: 0,
            increment: 0,
            moves_to_go: None,
            overhead: options.overhead.into(),
        };
        let mut has_clock = false;
        let mut words = words.iter().copied().peekable();
        while let Some(name) = words.next() {
            // No parameter's name has a digit, and every move has.
            let is_move = |word: &&str| word.contains(|letter: char| letter.is_ascii_digit());
            match name {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => {
                    while let Some(text) = words.next_if(is_move) {
                        match position.parse_move(text) {
                            Ok(mv) => go.limits.moves.push(mv),
                            Err(error) => go.errors.push(error.into()),
                        }
                    }
                }
                "depth" | "nodes" | "mate" | "movetime" | "movestogo" | "wtime" | "btime"
                | "winc" | "binc" => {
                    let text = words.next().unwrap_or_default();
                    let Some(number) = Self::parse_amount(text) else {
                        go.errors.push(Error::value(name, "a number", text));
                        continue;
                    };
                    let small = u32::try_from(number).unwrap_or(u32::MAX);
                    match name {
                        "depth" => go.limits.depth = Some(small),
                        "mate" => go.limits.mate = Some(small),
                        "nodes" => go.limits.nodes = Some(number),
                        "movetime" => go.limits.move_time = Some(number),
                        "movestogo" => clock.moves_to_go = Some(number).filter(|&moves| moves > 0),
                        _ if name == time => (clock.remaining, has_clock) = (number, true),
                        _ if name == increment => clock.increment = number,
                        _ => {}
                    }
                }
                _ => go.errors.push(Error::Parameter(name.to_owned())),
            }
        }
        go.limits.clock = has_clock.then_some(clock);
        if !go.limits.has_end() && !go.infinite {
            if go.errors.is_empty() {
                go.infinite = true;
            } else {
                go.limits.move_time = Some(Self::FALLBACK_TIME);
            }
        }
        go
    }

    /// Some interfaces send a clock that has run below zero, and scripts may send fractions.
    fn parse_amount(text: &str) -> Option<u64> {
        let whole = text.split_once('.').map_or(text, |(whole, _)| whole);
        Some(whole.parse::<i64>().ok()?.clamp(0, Self::LARGEST) as u64)
    }
}
