//! Whether a game is over, and how.

use crate::{Ending, Game, NodeId, Outcome, Position, mating};
use cozy_chess::Color;

impl Position {
    /// The ending that holds here, repetitions aside: those need [`Game::status`].
    pub fn status(&self) -> Option<Ending> {
        self.status_on_visit(1)
    }

    fn status_on_visit(&self, visits: usize) -> Option<Ending> {
        let neither_side = |cannot: &dyn Fn(Color) -> bool| Color::ALL.into_iter().all(cannot);
        if !self.can_move() {
            let winner = !self.turn();
            Some(if self.in_check() {
                Ending::Checkmate { winner }
            } else {
                Ending::Stalemate
            })
        } else if neither_side(&|side| mating::by_material(&self.board, side).is_some()) {
            Some(Ending::InsufficientMaterial)
        } else if neither_side(&|side| mating::as_it_stands(self, side).is_some()) {
            Some(Ending::DeadPosition)
        } else if self.halfmove_clock >= 150 {
            Some(Ending::SeventyFiveMoves)
        } else if visits >= 5 {
            Some(Ending::Fivefold)
        } else if self.halfmove_clock >= 100 {
            Some(Ending::FiftyMoves)
        } else {
            (visits >= 3).then_some(Ending::Threefold)
        }
    }

    /// How the game ends if this side's time runs out here (article 6.9).
    pub fn flag_fall(&self, flagged: Color) -> Ending {
        match self.status() {
            Some(
                ending @ (Ending::Checkmate { .. } | Ending::Stalemate | Ending::SeventyFiveMoves),
            ) => ending,
            _ => match mating::with_forced_play(self, !flagged) {
                Some(reason) => Ending::FlagFallDrawn { flagged, reason },
                None => Ending::FlagFall { loser: flagged },
            },
        }
    }
}

impl Game {
    /// The strongest ending that the moves up to a node bring about, if any.
    pub fn status(&self, node: NodeId) -> Option<Ending> {
        let mut position = self.start().clone();
        let mut keys = vec![position.key()];
        for step in self.path(node) {
            position.advance(self.move_at(step));
            keys.push(position.key());
        }
        let current = position.key();
        position.status_on_visit(keys.iter().filter(|&&key| key == current).count())
    }

    /// Records an ending in the `Result` and `Termination` tags.
    pub fn finish(&mut self, ending: Ending) {
        self.set_result(Some(ending.outcome()));
        let on_time = matches!(
            ending,
            Ending::FlagFall { .. } | Ending::FlagFallDrawn { .. }
        );
        self.set_tag("Termination", if on_time { TIME_FORFEIT } else { NORMAL });
    }

    /// Takes back [`Game::finish`].
    pub fn reopen(&mut self) {
        self.set_result(None);
        self.remove_tag("Termination");
    }

    /// How the main line ended, as far as its last position and the tags tell.
    pub fn ending(&self) -> Option<Ending> {
        let (outcome, end) = (self.result()?, self.end());
        let terminated = |how| {
            self.tag("Termination")
                .is_some_and(|tag| tag.eq_ignore_ascii_case(how))
        };
        let agrees = |ending: &Ending| ending.outcome() == outcome;
        if terminated(TIME_FORFEIT) {
            let position = self.position(end);
            return match outcome {
                Outcome::Won(winner) => Some(Ending::FlagFall { loser: !winner }),
                Outcome::Drawn => Some(position.flag_fall(position.turn())).filter(agrees),
            };
        }
        self.status(end)
            .filter(agrees)
            .or(terminated(NORMAL).then_some(match outcome {
                Outcome::Won(winner) => Ending::Resignation { loser: !winner },
                Outcome::Drawn => Ending::Agreement,
            }))
    }
}

// The values of the `Termination` tag in the PGN standard, section 9.8.1.
const NORMAL: &str = "normal";
const TIME_FORFEIT: &str = "time forfeit";
