//! The review of a game's main line.

mod annotate;
mod departure;
mod plan;
mod praise;
mod saved;
mod stale;
mod summary;
mod trail;

pub use annotate::Wording;
pub use departure::Departure;
pub use plan::{Planner, Search};
pub use praise::{Merit, Praise};
pub use summary::Summary;

use crate::{
    Gain, Hint, Mistake, Puzzle,
    score::{Analysis, Severity, game_accuracy},
};
use rukh_game::{Check, Color, Game, Glyph, Move, Position};
use trail::Trail;

/// A move is known by its index in the main line, which is also that of the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    trail: Trail,
    mistakes: Vec<(usize, Mistake)>,
    praises: Vec<(usize, Praise)>,
}

/// A few named openings are traps, and a name does not excuse falling into one.
fn is_trap(mistake: &Mistake) -> bool {
    let mut wins = mistake
        .answer
        .iter()
        .filter_map(|answer| answer.wins.as_ref());
    mistake.severity == Severity::Blunder
        && (wins.any(|gain| matches!(gain, Gain::Mate(_)))
            || mistake.loss.as_ref().is_some_and(|loss| loss.points >= 3))
}

impl Review {
    fn new(trail: Trail) -> Self {
        let judge = |at: usize| {
            let mistake = trail.judge(at, trail.stops[at].mv?, &trail.stops[at + 1].analysis)?;
            (at >= trail.book || is_trap(&mistake)).then_some((at, mistake))
        };
        let praise = |at: usize| Some((at, Praise::find(&trail, at)?));
        Self {
            mistakes: (0..trail.plies()).filter_map(judge).collect(),
            praises: (trail.book..trail.plies()).filter_map(praise).collect(),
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

    pub fn praise(&self, at: usize) -> Option<&Praise> {
        let found = self.praises.iter().find(|&&(own, _)| own == at);
        found.map(|(_, praise)| praise)
    }

    /// The sign that a move has earned.
    pub fn glyph(&self, at: usize) -> Option<Glyph> {
        let blame = self.mistake(at).map(|mistake| mistake.severity.glyph());
        blame.or(self.praise(at).map(|praise| praise.merit.glyph()))
    }

    pub fn plies(&self) -> usize {
        self.trail.plies()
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
        self.trail.chances()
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
                .filter(|_| is_clear && mistake.side() == side)?;
            Puzzle::new("own", start.clone(), vec![cause, best]).ok()
        };
        self.mistakes.iter().filter_map(puzzle).collect()
    }
}
