//! What can be typed into the box, after the conventions of lichess's blind mode.

use super::Stride;

/// For the screen to carry out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// Anything that is no command, in its game's own letters.
    Move(String),
    Step(Stride),
    Flip,
    Clocks,
    Resign,
    Draw,
    Takeback,
    Hint,
    Best,
    Eval,
    Pause,
    New,
}

/// The box answers all but the first itself, the same on every screen.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Typed {
    Command(Command),
    /// These three have their argument.
    Pieces(String),
    Scan(String),
    Focus(String),
    LastMove,
    Help,
}

impl Typed {
    pub(super) fn parse(text: &str, in_own_letters: fn(&str) -> String) -> Self {
        let text = text.trim().trim_start_matches('/').trim_start();
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let argument = argument.trim();
        Self::Command(match (word.to_ascii_lowercase().as_str(), argument) {
            ("p", _) => return Self::Pieces(argument.to_owned()),
            ("s", _) => return Self::Scan(argument.to_ascii_lowercase()),
            ("b" | "board", _) => return Self::Focus(argument.to_ascii_lowercase()),
            ("l" | "last", "") => return Self::LastMove,
            ("help" | "?", "") => return Self::Help,
            ("c" | "clock" | "clocks", "") => Command::Clocks,
            ("prev", "") => Command::Step(Stride::Previous),
            ("next", "") => Command::Step(Stride::Next),
            ("start", "") => Command::Step(Stride::First),
            ("end", "") => Command::Step(Stride::Last),
            ("flip", "") => Command::Flip,
            ("resign", "") => Command::Resign,
            ("draw", "") => Command::Draw,
            ("takeback", "") => Command::Takeback,
            ("hint", "") => Command::Hint,
            ("best" | "solution", "") => Command::Best,
            ("eval", "") => Command::Eval,
            ("pause" | "resume", "") => Command::Pause,
            ("new", "") => Command::New,
            _ => Command::Move(in_own_letters(text)),
        })
    }
}

#[test]
fn moves_that_begin_like_commands_stay_moves() {
    let parse = |text| Typed::parse(text, rukh_text::in_english_letters);
    for text in ["b4", "c4", "Be4", "bxc3", "oo", "e2 e4"] {
        assert_eq!(parse(text), Typed::Command(Command::Move(text.to_owned())));
    }
    assert_eq!(parse(" /b E4 "), Typed::Focus("e4".to_owned()));
    assert_eq!(parse("Solution"), Typed::Command(Command::Best));
    assert_eq!(parse("/Resign"), Typed::Command(Command::Resign));
}
