//! Which positions of a game to search, and for how long.
//!
//! Every position gets a quick look. Moves that then seem wrong get a long one, the doubtful
//! first, and mistakes a last one to learn whether they have one clear answer.

use super::{Review, Trail};
use crate::score::{Analysis, Severity};
use rukh_game::{Game, Move, Position};

/// Twenty million for forty moves, less room for searches that overrun their limit a little.
const NODES_PER_PLY: u64 = 245_000;
const QUICK_NODES: u64 = 120_000;
const DEEP_NODES: u64 = 400_000;
const SECOND_BEST_NODES: u64 = 100_000;
/// The swing in winning chance from which a move gets the long look.
const SUSPECT_SWING: f64 = 4.0;
/// Half-way between a mistake and a blunder, where a long look most often changes the verdict.
const DOUBTFUL_SWING: f64 = 12.5;
/// How far the second best move must fall short, for the best to be the one clear answer.
const CLEAR_GAP: f64 = 12.0;
/// Enough for a mate in eight.
const LONGEST_LINE: usize = 16;

/// What to ask the engine. For a repeatable review, clear its hash once before the first search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub start: Position,
    /// The moves from `start`, by which the engine knows of repetitions.
    pub moves: Vec<Move>,
    /// Where they lead.
    pub position: Position,
    pub nodes: u64,
    /// UCI's `MultiPV`.
    pub lines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    None,
    Quick,
    Deep,
    SecondBest,
}

impl Look {
    fn nodes(self) -> u64 {
        match self {
            Self::None => 0,
            Self::Quick => QUICK_NODES,
            Self::Deep => DEEP_NODES,
            Self::SecondBest => SECOND_BEST_NODES,
        }
    }
}

/// A review in progress: run each [`Planner::search`] and [`Planner::record`] it, until none is left.
#[derive(Clone, Debug)]
pub struct Planner {
    trail: Trail,
    looks: Vec<Look>,
    spent: u64,
    next: Option<(usize, Look)>,
}

impl Planner {
    pub fn new(game: &Game) -> Self {
        let trail = Trail::new(game);
        let mut planner = Self {
            looks: vec![Look::None; trail.stops.len()],
            trail,
            spent: 0,
            next: None,
        };
        planner.next = planner.choose();
        planner
    }

    pub fn search(&self) -> Option<Search> {
        let (at, look) = self.next?;
        let stops = &self.trail.stops;
        // No engine takes a null move, so the history begins after the last.
        let from = stops[..at]
            .iter()
            .rposition(|stop| stop.mv.is_none())
            .map_or(0, |null| null + 1);
        Some(Search {
            start: stops[from].position.clone(),
            moves: stops[from..at].iter().filter_map(|stop| stop.mv).collect(),
            position: stops[at].position.clone(),
            nodes: look.nodes(),
            lines: if look == Look::SecondBest { 2 } else { 1 },
        })
    }

    /// Takes the engine's lines for the current search, best first.
    pub fn record(&mut self, lines: &[Analysis]) {
        let Some((at, look)) = self.next else { return };
        let stop = &mut self.trail.stops[at];
        let chance = |analysis: &Analysis| analysis.score(stop.position.turn()).chance();
        match (look, lines) {
            (Look::SecondBest, [best, second, ..]) => {
                let agrees = best.line.first() == stop.analysis.line.first();
                stop.is_clear = agrees && chance(best) - chance(second) >= CLEAR_GAP;
            }
            (Look::Quick | Look::Deep, [best, ..]) => {
                // A search that ran out of nodes may have only the start of a line that is known.
                if !stop.analysis.line.starts_with(&best.line) {
                    stop.analysis.line.clone_from(&best.line);
                }
                stop.analysis.eval = best.eval;
                stop.analysis.line.truncate(LONGEST_LINE);
            }
            _ => {}
        }
        self.looks[at] = look;
        self.spent += look.nodes();
        self.next = self.choose();
    }

    /// The share of the work that is done, in percent.
    pub fn percent(&self) -> u8 {
        match self.next {
            Some(_) => (self.spent * 100 / self.budget()).min(99) as u8,
            None => 100,
        }
    }

    /// The review of what has been searched.
    pub fn finish(self) -> Review {
        Review::new(self.trail)
    }

    fn budget(&self) -> u64 {
        (self.trail.plies() as u64 * NODES_PER_PLY).max(1)
    }

    fn choose(&self) -> Option<(usize, Look)> {
        let lacks = |at: usize, look| self.looks[at] < look && !self.trail.stops[at].is_over;
        let plies = 0..self.trail.plies();
        if plies.is_empty() {
            return None;
        }
        // From the end backwards, so that what the engine learnt of each move serves the one before.
        if let Some(at) = (0..=plies.end).rfind(|&at| lacks(at, Look::Quick)) {
            return Some((at, Look::Quick));
        }
        let left = self.budget().saturating_sub(self.spent);
        let is_serious = |&at: &usize| self.trail.severity(at) >= Some(Severity::Mistake);
        let mut serious = plies
            .clone()
            .filter(is_serious)
            .filter(|&at| lacks(at, Look::SecondBest));
        let reserved = (serious.clone().count() as u64 * SECOND_BEST_NODES).min(self.budget() / 10);

        let unsure = plies.filter(|&at| lacks(at, Look::Deep) || lacks(at + 1, Look::Deep));
        match unsure
            .filter_map(|at| Some((self.certainty(at)?, at)))
            .min()
        {
            Some((_, at)) if left >= reserved + DEEP_NODES => Some((
                if lacks(at + 1, Look::Deep) {
                    at + 1
                } else {
                    at
                },
                Look::Deep,
            )),
            _ => serious
                .next()
                .filter(|_| left >= SECOND_BEST_NODES)
                .map(|at| (at, Look::SecondBest)),
        }
    }

    /// How safe the verdict on a suspect move is from a longer look: lower is less safe.
    fn certainty(&self, at: usize) -> Option<u32> {
        let (before, after) = self.trail.scores(at)?;
        // A rise is as suspect as a fall: the engine missed the move that was played.
        let swing = (before.chance() - after.chance()).abs();
        let is_suspect = swing >= SUSPECT_SWING || self.trail.severity(at).is_some();
        let is_begun = self.looks[at + 1] >= Look::Deep;
        is_suspect.then(|| {
            if is_begun {
                0
            } else {
                1 + (swing - DOUBTFUL_SWING).abs() as u32
            }
        })
    }
}
