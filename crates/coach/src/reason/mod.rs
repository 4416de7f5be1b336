//! Why a line works: what it wins, and the point that wins it.
//!
//! A tactic is named only if the line goes on to collect what it threatens.

mod hint;
mod payoff;
mod point;
pub(crate) mod threats;

pub use hint::{Hint, HintStep};
pub use point::{Draw, Exposure, Point};

use crate::{
    Idea,
    line::{Line, Ply},
    material::{Gain, Rest, lasting, lulls, rests},
    quiet::{aims, is_weighty},
    score::{Analysis, Score},
    sight::{Man, Sight},
    tactics::{Tactic, facts},
};
use rukh_game::{BitBoard, Color, Mark, MarkColor, Move, Piece, Position, San};
use std::ops::Range;

/// A line that wins nothing is shown this far.
const QUIET_LENGTH: usize = 6;
/// A player is not told of a tactic that begins after the attacker's third move.
const LATEST_TACTIC: usize = 4;
/// Within so many centipawns, a game is level.
const LEVEL: i32 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The side that plays the line's first move.
    pub side: Color,
    /// The number of that move.
    pub number: u32,
    /// The line, as far as it takes to show the point.
    pub line: Vec<(Move, San)>,
    /// With the index in the line of the move that makes it.
    pub point: Option<(usize, Point)>,
    pub wins: Option<Gain>,
    /// The men that stand, on the board that the reader has, where the line finds them.
    in_view: BitBoard,
}

impl Reason {
    /// The first plies of a line, with nothing said of them.
    pub(crate) fn bare(line: &Line, length: usize) -> Option<Self> {
        let first = line.plies.first().filter(|_| length > 0)?;
        let shown = line.plies.iter().take(length);
        Some(Self {
            side: first.side(),
            number: first.before.fullmove(),
            line: shown
                .filter_map(|ply| Some((ply.mv, ply.before.notate(ply.mv)?)))
                .collect(),
            point: None,
            wins: None,
            in_view: first.before.board().occupied(),
        })
    }

    /// As far as its first rest, if that is near.
    pub(crate) fn quiet(line: &Line) -> Option<Self> {
        let near = rests(line).into_iter().map(|rest| rest.length);
        let length = near
            .filter(|length| (QUIET_LENGTH - 1..=QUIET_LENGTH + 2).contains(length))
            .min();
        Self::bare(line, length.unwrap_or(QUIET_LENGTH))
    }

    /// `None` unless the line is a forced mate. A puzzle's line has no score.
    pub(crate) fn mating(line: &Line, score: Option<Score>) -> Option<Self> {
        let mate =
            (facts(line).into_iter()).find(|fact| matches!(fact.tactic, Tactic::Mate { .. }));
        let moves = match (score, &mate) {
            (Some(Score::Mates(moves)), _) => moves,
            (None, Some(fact)) => fact.at as u32 / 2 + 1,
            _ => return None,
        };
        Some(Self {
            point: mate.map(|fact| (fact.at, Point::Tactic(fact.tactic))),
            wins: Some(Gain::Mate(moves)),
            ..Self::bare(line, usize::MAX)?
        })
    }

    /// A line by itself. `score` is the attacker's. With `count_cause`, what the move before took
    /// is set against the line's captures, so that the second half of a trade wins nothing.
    pub(crate) fn new(line: &Line, score: Option<Score>, count_cause: bool) -> Option<Self> {
        // Material taken on the way to being mated is not won.
        let is_doomed = matches!(score, Some(Score::Mated(_)));
        let winning = || Self::winning(line, count_cause).filter(|_| !is_doomed);
        let threatening = || {
            Some(Self {
                point: threats::mate(line, 0).map(|point| (0, point)),
                ..Self::quiet(line)?
            })
        };
        Self::mating(line, score)
            .or_else(winning)
            .or_else(threatening)
    }

    fn winning(line: &Line, count_cause: bool) -> Option<Self> {
        let side = line.plies.first()?.side();
        let cause = line.cause.as_ref().filter(|_| count_cause);
        let head_start = cause.map_or(0, |ply| ply.after.lead(side) - ply.before.lead(side));
        // A pawn picked up later is no part of winning a piece.
        let end = |rests: Vec<Rest>| {
            let rest = lasting(&rests, i32::from(head_start + rests.last()?.gain >= 3))?;
            Some((rest.length, head_start + rest.gain)).filter(|&(_, gain)| gain > 0)
        };
        let Some((length, gain)) = end(rests(line)) else {
            let (length, gain) = end(lulls(line))?;
            return Self::explained(line, length, gain, count_cause);
        };
        Some(Self {
            wins: Gain::of(line, length, count_cause),
            point: payoff::point(line, length, gain, count_cause),
            ..Self::bare(line, length)?
        })
    }

    /// A line that is known to win `gain` within `length` plies, with the point that wins it.
    pub(crate) fn explained(
        line: &Line,
        length: usize,
        gain: i32,
        count_cause: bool,
    ) -> Option<Self> {
        Some(Self {
            point: Some(payoff::point(line, length, gain, count_cause)?),
            ..Self::bare(line, length)?
        })
    }

    /// The engine's answer to a move, from its analysis of the position after it.
    pub fn against(position: &Position, mv: Move, after: &Analysis) -> Option<Self> {
        let line = Line::answering(Ply::new(position, mv)?, &after.line);
        let score = after.score(!position.turn());
        let mut reason = Self::new(&line, Some(score), true)?;
        // An answer that still loses explains nothing, and nor does a small gain.
        if reason.is_bare() && score.centipawns() >= -LEVEL {
            let aim = aims(&line).into_iter().find(|aim| is_weighty(aim.idea()));
            reason.point = aim.map(|aim| (0, Point::Quiet(aim)));
        }
        Some(reason)
    }

    /// Whether it is a line and no more.
    pub fn is_bare(&self) -> bool {
        self.point.is_none() && self.wins.is_none()
    }

    /// For a reader whose board shows this move in place of the line's first.
    pub(crate) fn seen_after(mut self, played: &Ply) -> Self {
        let stayed = |side| played.before.board().colors(side) & played.after.board().colors(side);
        self.in_view = stayed(Color::White) | stayed(Color::Black);
        self
    }

    /// Whether the reader's board shows a man of the point on the square where the point has it.
    pub fn is_in_view(&self, man: Man) -> bool {
        let at = self.point.as_ref().map_or(0, |(at, _)| *at);
        // A castling's notation has only the king's square.
        let arrives = |(_, san): &(Move, San)| {
            let castles = san.castles.is_some() && san.to.rank() == man.square.rank();
            san.to == man.square || (castles && man.piece == Piece::Rook)
        };
        // The move of the point may take the man, or be its own.
        let is_mover = |made: &(Move, San)| arrives(made) && !self.takes_man_of_point();
        self.in_view.has(man.square)
            && !self.line.iter().take(at).any(arrives)
            && !self.line.get(at).is_some_and(is_mover)
    }

    fn takes_man_of_point(&self) -> bool {
        matches!(
            self.point,
            Some((
                _,
                Point::Takes { .. } | Point::Tactic(Tactic::DefenderRemoved { .. })
            ))
        )
    }

    pub fn ideas(&self) -> Vec<Idea> {
        let mate = matches!(self.wins, Some(Gain::Mate(_))).then_some(Idea::Mate);
        let point = self.point.as_ref().map(|(_, point)| point.idea());
        mate.into_iter()
            .chain(point.filter(|&idea| Some(idea) != mate))
            .collect()
    }

    /// Some of the line's moves in numbered notation: `12...Nf6` and `13.e5`.
    pub fn numbered(&self, plies: Range<usize>) -> Vec<String> {
        let write = |(index, (_, san)): (usize, &(Move, San))| {
            let ply = index + usize::from(self.side == Color::Black);
            let number = self.number as usize + ply / 2;
            match ply.is_multiple_of(2) {
                true => format!("{number}.{san}"),
                false if index == plies.start => format!("{number}...{san}"),
                false => san.to_string(),
            }
        };
        let moves = self.line.iter().enumerate().take(plies.end);
        moves.skip(plies.start).map(write).collect()
    }

    /// Arrows for the attacker's moves up to the point, and for what it hits.
    pub fn marks(&self, color: MarkColor) -> Vec<Mark> {
        let point = self.point.as_ref().filter(|(at, _)| *at <= LATEST_TACTIC);
        let moves = self.line.iter().take(point.map_or(1, |(at, _)| at + 1));
        let moves = moves.step_by(2).map(|(mv, san)| (mv.from, san.to, color));
        let hits = point.into_iter().flat_map(|(_, point)| point.arrows());
        moves
            .chain(hits.map(|(from, to)| (from, to, MarkColor::Yellow)))
            .map(|(from, to, color)| Mark { from, to, color })
            .collect()
    }
}

/// The moves from a position, knowing the move that led to it where there is one.
pub(crate) fn line_from(
    position: &Position,
    last: Option<(&Position, Move)>,
    moves: &[Move],
) -> Line {
    let cause = last.and_then(|(before, mv)| Ply::new(before, mv));
    Line {
        cause,
        ..Line::new(position, moves)
    }
}
