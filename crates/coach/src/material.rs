//! What a line wins or loses, counted only where its captures have ended.

use crate::{
    exchange::can_win_material,
    line::Line,
    sight::{Sight, worth},
};
use rukh_game::{Color, Piece, Position};

/// Later moves of an engine's line are too unsure to speak of.
const HORIZON: usize = 11;
/// A line is shown at least this far, where nothing more is taken on the way.
const SHOWN_AT_LEAST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gain {
    /// Mate in so many moves.
    Mate(u32),
    /// So many of each kind, the dearest first. `None` is a knight or a bishop.
    Men {
        won: Vec<(Option<Piece>, u32)>,
        given: Vec<(Option<Piece>, u32)>,
    },
    /// Too mixed to list: its worth in pawns.
    Points(u32),
}

/// The material by which the line played ends worse than the better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// In pawns: 1, 3, 3, 5 and 9.
    pub points: u32,
    /// As the opponent would count it.
    pub gain: Gain,
    /// Whether the line that is not told changes the balance too, so that it must be named.
    pub is_relative: bool,
}

/// A point at which a line's captures have ended, and what its first mover has gained by then.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    pub(crate) length: usize,
    pub(crate) gain: i32,
}

/// All such points within the horizon, or else the first beyond it.
pub(crate) fn rests(line: &Line) -> Vec<Rest> {
    pauses(line, |after| !can_win_material(after))
}

/// The same, with those at which the engine leaves alone something that could be taken.
pub(crate) fn lulls(line: &Line) -> Vec<Rest> {
    let end = line.after(usize::MAX);
    pauses(line, |after| Some(after) != end || !can_win_material(after))
}

fn pauses(line: &Line, is_calm: impl Fn(&Position) -> bool) -> Vec<Rest> {
    let mut rests = Vec::new();
    for (at, ply) in line.plies.iter().enumerate() {
        if at >= HORIZON && !rests.is_empty() {
            break;
        }
        let goes_on = line
            .plies
            .get(at + 1)
            .is_some_and(|next| !next.is_quiet() || ply.checks());
        if !goes_on && is_calm(&ply.after) {
            rests.push(Rest {
                length: at + 1,
                gain: line.gain(at),
            });
        }
    }
    rests
}

/// The first rest from which the gain stays within `slack` of what it is in the end.
pub(crate) fn lasting(rests: &[Rest], slack: i32) -> Option<Rest> {
    let last = rests.last()?.gain;
    let stays = |rest: &&Rest| (rest.gain - last).abs() <= slack;
    rests.iter().rev().take_while(stays).last().copied()
}

/// The same balance a few quiet moves later, so that there is something to play out.
fn drawn_out(line: &Line, rests: &[Rest], from: Rest) -> Rest {
    let is_same = |rest: &&Rest| {
        let between = line.plies.get(from.length..rest.length);
        rest.length <= SHOWN_AT_LEAST
            && between.is_some_and(|plies| plies.iter().all(|ply| ply.is_quiet()))
    };
    *rests.iter().rfind(is_same).unwrap_or(&from)
}

/// Where to stop the line played and the better line, if the first ends with less material: as
/// early as shows most of the difference, provided that the rest of each line keeps it.
pub(crate) fn compare(
    played: &Line,
    better: &Line,
    points: fn(&Line) -> Vec<Rest>,
) -> Option<[Rest; 2]> {
    let sure = |line: &Line| {
        let mut rests = points(line);
        // The engine has looked least at its last move, and a capture there is often taken back.
        let is_last_capture = |rest: &mut Rest| {
            rest.length == line.plies.len() && !line.plies[rest.length - 1].is_quiet()
        };
        if rests.len() > 1 {
            rests.pop_if(is_last_capture);
        }
        rests
    };
    let (ours, best) = (sure(played), sure(better));
    let in_the_end = best.last()?.gain - ours.last()?.gain;
    let pairs = (0..ours.len()).flat_map(|our| (0..best.len()).map(move |other| (our, other)));
    let holds = |&(our, other): &(usize, usize)| {
        let loss = best[other].gain - ours[our].gain;
        let recovered = ours[our..]
            .iter()
            .map(|rest| rest.gain - ours[our].gain)
            .max();
        let given_back = best[other..]
            .iter()
            .map(|rest| best[other].gain - rest.gain)
            .max();
        // A pawn or two picked up later are no part of a greater loss.
        let slack = i32::from(loss >= 3);
        loss > 0
            && (3 * loss >= 2 * in_the_end || (loss >= 2 && in_the_end - loss <= 2))
            && recovered.unwrap_or(0) + given_back.unwrap_or(0) <= slack
    };
    let (our, other) = pairs
        .filter(holds)
        .min_by_key(|&(our, other)| ours[our].length + best[other].length)?;
    Some([
        drawn_out(played, &ours, ours[our]),
        drawn_out(better, &best, best[other]),
    ])
}

impl Loss {
    pub(crate) fn of(
        played: &Line,
        better: &Line,
        [ours, best]: [Rest; 2],
        is_relative: bool,
    ) -> Option<Self> {
        let first = played.plies.first()?;
        let plies = played.plies[..ours.length].iter();
        let mut plies = plies.chain(&better.plies[..best.length]);
        let mut ends = [played.after(ours.length)?, better.after(best.length)?];
        let points = u32::try_from(best.gain - ours.gain).ok()?;
        // Even trades in the line that is not told are no part of what the other wins.

        if !is_relative {
            ends[usize::from(best.gain == 0)] = &first.before;
        }
        let gain = Gain::between(&first.before, ends, first.side());
        // A long list of what two lines differ by helps nobody.
        let is_long =
            matches!(&gain, Gain::Men { won, given } if is_relative && won.len() + given.len() > 2);
        let is_counted = is_long || plies.any(|ply| ply.mv.promotion.is_some());
        Some(Self {
            points,
            gain: if is_counted {
                Gain::Points(points)
            } else {
                gain
            },
            is_relative,
        })
    }
}

impl Gain {
    /// What the first `length` plies win, less what the move before took if `count_cause`.
    pub(crate) fn of(line: &Line, length: usize, count_cause: bool) -> Option<Self> {
        let (first, end) = (line.plies.first()?, line.after(length)?);
        let cause = line.cause.as_ref().filter(|_| count_cause);
        let (start, side) = (&cause.unwrap_or(first).before, first.side());
        let points = u32::try_from(end.lead(side) - start.lead(side)).ok()?;
        let mut plies = cause.into_iter().chain(&line.plies[..length]);
        (points > 0).then(|| match plies.any(|ply| ply.mv.promotion.is_some()) {
            true => Self::Points(points),
            false => Self::between(start, [start, end], side),
        })
    }

    /// What a side has more of at the second end than at the first. Both come from `start`.
    fn between(start: &Position, [worse, better]: [&Position; 2], side: Color) -> Self {
        let lead = |position: &Position, piece| {
            let count = |side| position.board().colored_pieces(side, piece).len() as i32;
            count(side) - count(!side)
        };
        let more = |piece| lead(better, piece) - lead(worse, piece);
        let shifts = |piece| {
            [worse, better]
                .iter()
                .any(|end| lead(end, piece) != lead(start, piece))
        };
        // Where knights go for bishops as well, either name could be the wrong one.
        let loses_both = |(end, side): (&Position, Color)| {
            let count =
                |position: &Position, piece| position.board().colored_pieces(side, piece).len();
            [Piece::Knight, Piece::Bishop]
                .into_iter()
                .all(|piece| count(end, piece) < count(start, piece))
        };
        let is_mixed = [(worse, side), (better, !side)].into_iter().any(loses_both);
        let minor = match (
            shifts(Piece::Knight) || is_mixed,
            shifts(Piece::Bishop) || is_mixed,
        ) {
            (true, true) => None,
            (true, false) => Some(Piece::Knight),
            (false, _) => Some(Piece::Bishop),
        };
        let kinds = [
            (Some(Piece::Queen), more(Piece::Queen)),
            (Some(Piece::Rook), more(Piece::Rook)),
            (minor, more(Piece::Knight) + more(Piece::Bishop)),
            (Some(Piece::Pawn), more(Piece::Pawn)),
        ];
        let of_sign = |sign: i32| -> Vec<_> {
            let own = kinds.iter().filter(|(_, count)| count.signum() == sign);
            own.map(|&(kind, count)| (kind, count.unsigned_abs()))
                .collect()
        };
        let (won, given) = (of_sign(1), of_sign(-1));
        if won.len() > 2 || won.len() + given.len() > 3 {
            let value = |&(kind, count): &(Option<Piece>, i32)| kind.map_or(3, worth) * count;
            return Self::Points(kinds.iter().map(value).sum::<i32>().unsigned_abs());
        }
        Self::Men { won, given }
    }
}
