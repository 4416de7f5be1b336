//! Portable Game Notation.

mod write;

use crate::{FenError, Game, MoveError, NodeId, Position, notes};

/// Why a game could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PgnError {
    Fen(FenError),
    Move(MoveError),
}

impl Game {
    /// Reads a game without variations, as [`Game::to_pgn`] writes it.
    pub fn from_pgn(text: &str) -> Result<Self, PgnError> {
        let (head, movetext) = text.split_once("\n\n").unwrap_or(("", text));
        let tags = head.lines().filter_map(|line| {
            line.strip_prefix('[')?
                .strip_suffix("\"]")?
                .split_once(" \"")
        });
        let tag = |name| {
            tags.clone()
                .find(|&(own, _)| own == name)
                .map(|(_, value)| value)
        };
        let start = match (tag("FEN"), tag("Variant")) {
            (Some(fen), Some("Chess960")) => Position::from_fen_chess960(fen),
            (Some(fen), _) => Position::from_fen(fen),
            (None, _) => Ok(Position::standard()),
        };
        let mut game = Self::new(start.map_err(PgnError::Fen)?);
        for (name, value) in tags {
            game.set_tag(name, &value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        let (mut node, mut position) = (NodeId::ROOT, game.start().clone());
        for part in movetext.split('}') {
            let (moves, comment) = part.split_once('{').unwrap_or((part, ""));
            for word in moves
                .split_whitespace()
                .filter(|word| word.starts_with(char::is_alphabetic))
            {
                let mv = position.parse_move(word).map_err(PgnError::Move)?;
                position.advance(Some(mv));
                node = game.attach(node, None, Some(mv));
            }
            notes::append(&mut game.notes_mut(node).comment, comment);
        }
        Ok(game)
    }
}
