//! Reasons that cost no material. One is given only if it is a fact of the move, of its answer or
//! of the better move; if the engine's line keeps it; and if the other line is without it.

mod aim;
mod aims;
mod flaws;
mod terms;

pub use aim::Aim;
pub(crate) use aims::{aims, pin};
pub(crate) use flaws::loosens_king;
pub use flaws::{Flaw, Trade};
pub(crate) use terms::{besiegers, can_attack, ring};

use crate::{
    Idea,
    line::{Line, Ply},
    material::rests,
    reason::{Point, threats},
};
use rukh_game::{Piece, Position};

/// The lines are compared at their first rest after this many plies.
const COMPARED_AFTER: usize = 5;

/// The two ways on from one position.
pub(crate) struct Lines {
    pub(crate) played: Line,
    /// `played` from its second move on, as the opponent sees it.
    pub(crate) answer: Line,
    pub(crate) better: Line,
}

/// Which move a quiet reason is a fact of.
pub(crate) enum Ground {
    Played(Flaw),
    /// With the index in its line of the move that makes the point.
    Answer(usize, Point),
    Better(usize, Point),
}

impl Ground {
    fn idea(&self) -> Option<Idea> {
        match self {
            Self::Played(flaw) => flaw.idea(),
            Self::Answer(_, point) | Self::Better(_, point) => Some(point.idea()),
        }
    }

    fn aim(&self) -> Option<Aim> {
        match self {
            Self::Answer(_, Point::Quiet(aim)) | Self::Better(_, Point::Quiet(aim)) => Some(*aim),
            _ => None,
        }
    }

    fn is_small_trade(&self) -> bool {
        matches!(
            self,
            Self::Played(Flaw::Trades(
                _,
                Trade::GivesUpBishopPair | Trade::Develops(_)
            ))
        ) || matches!(
            self.aim(),
            Some(Aim::WinsBishopPair | Aim::HuntsBishop(_) | Aim::DisplacesKing)
        )
    }
}

/// In order of weight, each with the greatest fall, in centipawns, that it can account for.
const WEIGHTS: &[(Idea, i32)] = &[
    (Idea::BackRank, i32::MAX),
    (Idea::MateThreat, i32::MAX),
    (Idea::PawnSquare, i32::MAX),
    (Idea::Opposition, i32::MAX),
    (Idea::TrappedPiece, i32::MAX),
    (Idea::DiscoveredAttack, i32::MAX),
    (Idea::KingShelter, i32::MAX),
    (Idea::RookBehindPawn, i32::MAX),
    (Idea::PassedPawn, i32::MAX),
    (Idea::HangingPiece, i32::MAX),
    (Idea::KingAttack, i32::MAX),
    (Idea::KingInCentre, 800),
    (Idea::Pin, 500),
    (Idea::Fork, 500),
    (Idea::DoubleAttack, 400),
    (Idea::BadExchange, 400),
    (Idea::ActiveKing, 400),
    (Idea::GoodExchange, 400),
    (Idea::PawnWeakness, 250),
    (Idea::Recapture, i32::MAX),
    (Idea::Centre, 250),
    (Idea::Tempo, 250),
    (Idea::Threat, 350),
    (Idea::Development, 250),
    (Idea::Activity, 250),
];
/// The same for a trade that only gives up a small asset.
const SMALL_TRADE: i32 = 180;

/// Whether an idea can decide a game by itself.
pub(crate) fn is_weighty(idea: Idea) -> bool {
    WEIGHTS.contains(&(idea, i32::MAX))
}

/// Weightier than the rest of its idea.
fn is_decisive(aim: Aim) -> bool {
    match aim {
        Aim::Pins { pinned, .. } => pinned.piece == Piece::Queen,
        aim => matches!(aim, Aim::ReachesPawnEnding(_)),
    }
}

fn end_of(line: &Line) -> Option<&Position> {
    let mut lengths = rests(line).into_iter().map(|rest| rest.length);
    let length = lengths.find(|length| (COMPARED_AFTER..COMPARED_AFTER + 4).contains(length));
    line.after(length.unwrap_or(COMPARED_AFTER + 1))
        .filter(|_| line.plies.len() >= 3)
}

/// Whether the answer checks or pins a king that is at home in the centre, with queens on.
pub(crate) fn is_caught_in_centre(lines: &Lines) -> bool {
    lines.answer.plies.first().is_some_and(|reply| {
        let (position, side) = (&reply.after, !reply.side());
        let pins = !(position.board().pinned() & position.board().colors(side)).is_empty();
        terms::is_king_central(position, side)
            && terms::can_castle(position, side)
            && terms::can_attack(position, !side)
            && position.fullmove() >= 8
            && (pins || reply.checks())
    })
}

/// The weightiest reason that can account for a fall of so many centipawns, a `capture` among them.
pub(crate) fn find(lines: &Lines, fall: i32, capture: Option<Ground>) -> Option<Ground> {
    // In a pawn ending, one step of a king or one trade decides everything.
    let is_exact = end_of(&lines.played).is_some_and(terms::is_pawn_ending);
    let rank = |ground: &Ground| {
        let fits =
            |&(idea, most): &(Idea, i32)| Some(idea) == ground.idea() && (fall <= most || is_exact);
        match ground {
            Ground::Played(Flaw::Trades(_, Trade::IntoPawnEnding)) => Some(0),
            _ if ground.aim().is_some_and(is_decisive) => Some(0),
            _ if ground.is_small_trade() && fall > SMALL_TRADE => None,
            _ => WEIGHTS.iter().position(fits),
        }
    };
    let reply_to_better = lines.better.onward(1);
    let ends = end_of(&lines.played).zip(end_of(&lines.better));
    let mut allowed = only_in(&lines.answer, &reply_to_better, ends);
    // The opponent would have got round to these in any case.
    allowed.retain(|(_, point)| {
        !matches!(
            point,
            Point::Quiet(Aim::Castles | Aim::Develops(_) | Aim::KingAdvances)
        )
    });
    let mut missed = only_in(
        &lines.better,
        &lines.played,
        ends.map(|(played, better)| (better, played)),
    );
    missed.extend(aims::prevention(lines).map(|aim| (0, Point::Quiet(aim))));
    // A move that is made or answered by force does not fail for want of a quiet improvement.
    if lines
        .played
        .plies
        .first_chunk()
        .is_some_and(|[ply, reply]| {
            ply.before.in_check() || reply.checks() || !(ply.is_quiet() || reply.is_quiet())
        })
    {
        missed.retain(|(_, point)| {
            !matches!(
                point.idea(),
                Idea::Development | Idea::Activity | Idea::Centre
            )
        });
    }
    (flaws::flaws(lines).into_iter().map(Ground::Played))
        .chain(
            allowed
                .into_iter()
                .map(|(at, point)| Ground::Answer(at, point)),
        )
        .chain(
            missed
                .into_iter()
                .map(|(at, point)| Ground::Better(at, point)),
        )
        .chain(capture)
        .filter_map(|ground| Some((rank(&ground)?, ground)))
        .min_by_key(|(rank, ground)| {
            (
                matches!(ground, Ground::Answer(1.., _) | Ground::Better(1.., _)),
                *rank,
            )
        })
        .map(|(_, ground)| ground)
}

/// What a side gets in one line and not in another: by its first move or, where that forces the
/// reply, by its second.
fn only_in(line: &Line, other: &Line, ends: Option<(&Position, &Position)>) -> Vec<(usize, Point)> {
    let mut points = Vec::from_iter(
        of_first_move(line, other, ends)
            .into_iter()
            .map(|point| (0, point)),
    );
    if line.exchange(0).is_some_and(|[first, reply, _]| {
        first.checks()
            || (first.taken.is_some()
                && (reply.takes_mover_of(first)
                    || line
                        .cause
                        .as_ref()
                        .is_some_and(|cause| first.takes_mover_of(cause))))
    }) {
        let later = line.onward(2);
        let is_own = |_: &Point| other.own(3).all(|ply| ply.mv != later.plies[0].mv);
        // Nothing that takes a further move to show.
        let is_sharp = |point: &Point| match point {
            Point::Quiet(aim) => matches!(
                aim,
                Aim::Pins { .. }
                    | Aim::PilesOn { .. }
                    | Aim::JoinsAttack(_)
                    | Aim::PushesPasser(_)
                    | Aim::OutrunsKing(_)
                    | Aim::TakesOpposition
            ),
            point => !matches!(point, Point::Attacks { .. }),
        };
        points.extend(
            of_first_move(&later, other, ends)
                .into_iter()
                .filter(is_own)
                .filter(is_sharp)
                .map(|point| (2, point)),
        );
    }
    points
}

fn of_first_move(line: &Line, other: &Line, ends: Option<(&Position, &Position)>) -> Vec<Point> {
    let Some(first) = line.plies.first() else {
        return Vec::new();
    };
    let others = aims(other);
    let separates = |aim: &Aim| {
        let Some((end, other_end)) = ends else {
            return false;
        };
        match aim.measure(end, first.side()) {
            Some(amount) => {
                Some(amount) > aim.measure(other_end, first.side()) && !others.contains(aim)
            }
            None => !others.contains(aim),
        }
    };
    let is_mating = [0, 2].iter().any(|&at| threats::mate(other, at).is_some());
    let mate = threats::mate(line, 0).filter(|_| !is_mating);
    let checks_in = |line: &Line| line.own(6).filter(|ply| ply.checks()).count();
    let checks = threats::checks(line).filter(|_| checks_in(line) > checks_in(other));
    let trap = threats::trap(line, 0).filter(|_| threats::trap(other, 0).is_none());
    let fork = threats::fork(line).filter(|_| threats::fork(other).is_none());
    let discovery = threats::discovery(line).filter(|_| threats::discovery(other).is_none());
    let double = threats::double(line).filter(|_| threats::double(other).is_none());
    let threat = threats::attack(line).filter(|threat| {
        // A man that is chased into taking something has lost no time.
        let profits =
            |reply: &Ply| !reply.is_quiet() && *threat == Point::Attacks { man: reply.left };
        first.is_quiet()
            && !line.plies.get(1).is_some_and(profits)
            && threats::attack(other).as_ref() != Some(threat)
            && other.own(2).all(|ply| ply.mv != first.mv)
    });
    let quiet = aims(line).into_iter().filter(separates).map(Point::Quiet);
    [mate, checks, trap, fork, discovery, double, threat]
        .into_iter()
        .flatten()
        .chain(quiet)
        .collect()
}
