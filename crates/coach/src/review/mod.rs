//! The review of a game's main line.

mod annotate;
mod departure;
mod plan;
mod saved;

pub use departure::Departure;
pub use plan::{Planner, Search};

use crate::{
    puzzles::Puzzle,
    reason::{Hint, Mistake},
    score::{Analysis, Score, Severity, game_accuracy},
};
use rukh_game::{Check, Color, Eval, Game, Move, Position};

/// A position of the main line, and the move played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stop {
    position: Position,
    /// None at the end, and for a null move.
    mv: Option<Move>,
    is_over: bool,
    analysis: Analysis,
    /// Whether the best move is known to be far better than any other.
    is_clear: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Trail {
    stops: Vec<Stop>,
}

impl Trail {
    fn new(game: &Game) -> Self {
        let mut position = game.start().clone();
        let mut stops = Vec::new();
        for mv in game.mainline().map(|node| game.move_at(node)).chain([None]) {
            let finished = Analysis::of_finished(&position);
            let next = position.after_ply(mv);
            stops.push(Stop {
                position: position.clone(),
                mv,
                is_over: finished.is_some(),
                analysis: finished.unwrap_or(Analysis {
                    eval: Eval::Centipawns(0),
                    line: Vec::new(),
                }),
                is_clear: false,
            });
            position = next.unwrap_or(position);
        }
        Self { stops }
    }

    fn plies(&self) -> usize {
        self.stops.len() - 1
    }

    /// The mover's scores before and after the move at this index.
    fn scores(&self, at: usize) -> Option<(Score, Score)> {
        let [before, after] = self.stops.get(at..)?.first_chunk()?;
        let side = before.position.turn();
        before.mv.map(|_| {
            (
                before.analysis.score(side),
                after.analysis.score(!side).flipped(),
            )
        })
    }

    fn severity(&self, at: usize) -> Option<Severity> {
        let (before, after) = self.scores(at)?;
        Severity::of(before, after)
    }

    /// The move that led to the position at this index, with the position it was played in.
    fn last(&self, at: usize) -> Option<(&Position, Move)> {
        let stop = self.stops.get(at.checked_sub(1)?)?;
        Some((&stop.position, stop.mv?))
    }

    fn judge(&self, at: usize, mv: Move, after: &Analysis) -> Option<Mistake> {
        let stop = self.stops.get(at)?;
        Mistake::find(self.last(at), &stop.position, mv, &stop.analysis, after)
    }
}

/// A move is known by its index in the main line, which is also that of the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    trail: Trail,
    mistakes: Vec<(usize, Mistake)>,
}

impl Review {
    fn new(trail: Trail) -> Self {
        let judge = |at: usize| {
            Some((
                at,
                trail.judge(at, trail.stops[at].mv?, &trail.stops[at + 1].analysis)?,
            ))
        };
        Self {
            mistakes: (0..trail.plies()).filter_map(judge).collect(),
            trail,
        }
    }

    /// Whether this is the review of that game's main line.
    fn covers(&self, game: &Game) -> bool {
        let stops = &self.trail.stops[..self.trail.plies()];
        *game.start() == self.trail.stops[0].position
            && game
                .mainline()
                .map(|node| game.move_at(node))
                .eq(stops.iter().map(|stop| stop.mv))
    }

    pub fn mistakes(&self) -> &[(usize, Mistake)] {
        &self.mistakes
    }

    pub fn mistake(&self, at: usize) -> Option<&Mistake> {
        let found = self.mistakes.iter().find(|&&(own, _)| own == at);
        found.map(|(_, mistake)| mistake)
    }

    pub fn position(&self, at: usize) -> Option<&Position> {
        Some(&self.trail.stops.get(at)?.position)
    }

    pub fn played(&self, at: usize) -> Option<Move> {
        self.trail.stops.get(at)?.mv
    }

    pub fn analysis(&self, at: usize) -> Option<&Analysis> {
        Some(&self.trail.stops.get(at)?.analysis)
    }

    /// White's chance of winning in each position, from 0 to 100.
    pub fn chances(&self) -> Vec<f64> {
        let for_white = |stop: &Stop| {
            let turn = stop.position.turn();
            let chance = stop.analysis.score(turn).chance();
            if turn == Color::White {
                chance
            } else {
                100.0 - chance
            }
        };
        self.trail.stops.iter().map(for_white).collect()
    }

    /// In tenths of a percent. A side that made no move has none.
    pub fn accuracy(&self, side: Color) -> Option<u16> {
        let accuracy = game_accuracy(&self.chances(), self.trail.stops[0].position.turn(), side)?;
        Some((accuracy * 10.0).round() as u16)
    }

    /// Judges another move in place of the one at this index, from the analysis after it.
    pub fn retry(&self, at: usize, mv: Move, after: &Analysis) -> Option<Mistake> {
        self.trail.judge(at, mv, after)
    }

    pub fn hint(&self, at: usize) -> Option<Hint> {
        let stop = self.trail.stops.get(at)?;
        Hint::new(self.trail.last(at), &stop.position, &stop.analysis)
    }

    /// One side's mistakes that have one clear answer, as puzzles.
    pub fn puzzles(&self, side: Color) -> Vec<Puzzle> {
        let puzzle = |(at, mistake): &(usize, Mistake)| {
            let &(best, san) = mistake.better.line.first()?;
            // Any mate solves a puzzle, so a mate in one needs no second look.
            let is_clear = self.trail.stops[*at].is_clear || san.check == Some(Check::Mate);
            let (start, cause) = self
                .trail
                .last(*at)
                .filter(|_| is_clear && mistake.better.side == side)?;
            Puzzle::new("own", start.clone(), vec![cause, best]).ok()
        };
        self.mistakes.iter().filter_map(puzzle).collect()
    }
}
