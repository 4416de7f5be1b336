//! A mistake that costs material: which of its lines tells how.

use super::{Finding, Story};
use crate::{
    exchange::{exchange, prize},
    line::{Line, Ply},
    material::{Gain, Loss, Rest, compare, lulls, rests},
    quiet::{Aim, Flaw, Ground, Lines, is_caught_in_centre, loosens_king},
    reason::{Exposure, Point, Reason, threats},
    sight::{Man, Sight, worth},
    tactics::{Tactic, facts},
};
use rukh_game::Piece;
use std::mem::discriminant;

/// The engine bears a loss out if its score falls by this much for each pawn, up to a limit.
const FALL_A_PAWN: i32 = 45;
const FALL_ENOUGH: i32 = 150;

/// `fall` is in centipawns. The story has no point if only the count is known, and no loss if the
/// point is known but the captures do not end.
pub(super) fn story(lines: &Lines, fall: i32) -> Option<Story> {
    let by = |points| told(lines, compare(&lines.played, &lines.better, points)?, fall);
    let counted = by(rests);
    if counted.as_ref().is_some_and(Story::has_point) {
        return counted;
    }
    let uncounted = by(lulls).filter(Story::has_point);
    uncounted
        .map(|story| Story {
            loss: None,
            ..story
        })
        .or(counted)
}

/// A capture that pays by itself, in one line and not the other, whatever comes of it later.
pub(super) fn plain_capture(lines: &Lines) -> Option<Ground> {
    let takes = |line: &Line, from: usize, man: Option<Man>| {
        line.plies
            .iter()
            .skip(from)
            .take(3)
            .any(|ply| ply.taken == man)
    };
    let allowed = threats::capture(&lines.answer, 0, true)
        .filter(|_| !takes(&lines.better, 1, lines.answer.plies[0].taken));
    let missed = threats::capture(&lines.better, 0, false)
        .filter(|_| !takes(&lines.played, 0, lines.better.plies[0].taken));
    let allowed = allowed.map(|(point, gain)| (gain, Ground::Answer(0, point)));
    let missed = missed.map(|(point, gain)| (gain, Ground::Better(0, point)));
    missed
        .into_iter()
        .chain(allowed)
        .max_by_key(|(gain, _)| *gain)
        .map(|(_, ground)| ground)
}

fn told(lines: &Lines, rests @ [ours, best]: [Rest; 2], fall: i32) -> Option<Story> {
    let loss = best.gain - ours.gain;
    if fall < (FALL_A_PAWN * loss).min(FALL_ENOUGH) {
        return None;
    }
    let shared = taken_in_both(lines, rests);
    let offset = shared.map_or(0, Man::worth);
    let (lost, won) = (offset - ours.gain, best.gain - offset);
    let takes_shared = |reason: &Reason| match reason.point {
        Some((at, Point::Takes { .. } | Point::TakesBack)) => {
            shared.is_some() && lines.better.plies[at].taken == shared
        }
        _ => false,
    };
    // Both lines take it, but the better one does something else first.
    let waits = shared.filter(|&man| {
        let [first, _, then] = lines
            .better
            .exchange(0)
            .map_or([None; 3], |plies| plies.each_ref().map(Some));
        lines.played.plies[0].taken == Some(man)
            && then.is_some_and(|ply| ply.taken == Some(man))
            && first.is_some_and(|ply| ply.checks() || !ply.is_quiet())
    });
    let in_between = waits.and_then(|target| {
        let mut reason = Reason::bare(&lines.better, best.length)?;
        reason.point = Some((0, Point::Tactic(Tactic::InBetween { target })));
        Some(reason)
    });
    let allowed =
        Reason::explained(&lines.answer, ours.length - 1, lost, true).filter(|_| lost > 0);
    let missed = (in_between.or_else(|| Reason::explained(&lines.better, best.length, won, false)))
        .filter(|reason| won > 0 && !takes_shared(reason));
    // The lesser part of the loss is no explanation of it.
    let is_main = |part: i32| 2 * part >= loss;

    let mut story = Story {
        finding: Finding::Allows,
        flaw: None,
        answer: Reason::bare(&lines.answer, ours.length - 1),
        better: Reason::bare(&lines.better, best.length)?,
        loss: None,
    };
    // A bare threat says least, and gives way to any other point.
    let is_threat = |reason: &Reason| matches!(reason.point, Some((_, Point::Attacks { .. })));
    let has_rival = is_main(won) && missed.as_ref().is_some_and(|reason| !is_threat(reason));
    match (
        allowed.filter(|reason| !(is_threat(reason) && has_rival)),
        missed,
    ) {
        (Some(answer), missed) if is_main(lost) || missed.is_none() && lost >= 2 => {
            story.flaw = cause(lines, &answer);
            story.answer = Some(answer);
        }
        (_, Some(better)) if is_main(won) || won >= 2 => {
            (story.finding, story.better) = (Finding::Misses, better);
            if let Some(answer) = &mut story.answer {
                answer.point = threats::mate(&lines.answer, 0).map(|point| (0, point));
            }
        }
        _ if won > lost || story.answer.is_none() => story.finding = Finding::Misses,
        _ => {}
    }
    // A sentence that speaks of one line alone must be true of that line alone.
    let other_gain = if story.finding == Finding::Allows {
        best.gain
    } else {
        ours.gain
    };
    story.loss = Loss::of(&lines.played, &lines.better, rests, other_gain != 0);
    // "Takes your rook. It costs you a knight" would be true after further trades, and baffling.
    let told = story
        .answer
        .iter()
        .chain([&story.better])
        .find_map(|reason| match reason.point {
            Some((_, Point::Takes { man, .. })) if !man.is_pawn() => Some(man),
            _ => None,
        });
    if let (Some(man), Some(loss)) = (told, &mut story.loss)
        && let Gain::Men { won, .. } = &loss.gain
        && !won
            .iter()
            .any(|(kind, _)| kind.map_or(3, worth) == man.worth())
        && won.iter().any(|&(kind, _)| kind != Some(Piece::Pawn))
    {
        loss.gain = Gain::Points(loss.points);
    }
    Some(story)
}

/// A man that was there for the taking, and that both lines take.
fn taken_in_both(lines: &Lines, [ours, best]: [Rest; 2]) -> Option<Man> {
    let start = &lines.played.plies.first()?.before;
    let takes = |line: &Line, rest: Rest, man: Man| {
        line.plies[0].taken == Some(man)
            || line
                .capture_of(0, man)
                .is_some_and(|at| at < rest.length.min(3))
    };
    let just_took = lines
        .better
        .cause
        .as_ref()
        .filter(|ply| ply.taken.is_some());
    let men = start.men(start.board().colors(!start.turn())).into_iter();
    men.filter(|&man| takes(&lines.played, ours, man) && takes(&lines.better, best, man))
        .filter(|man| {
            prize(start, man.square) > 0 || just_took.is_some_and(|ply| ply.landed == *man)
        })
        .max_by_key(|man| man.worth())
}

/// What the move played did to make its answer possible.
pub(super) fn cause(lines: &Lines, answer: &Reason) -> Option<Flaw> {
    let [ply, reply] = lines.played.plies.first_chunk()?;
    match answer.point.as_ref()? {
        (
            _,
            Point::Takes {
                exposure: Exposure::Tactically,
                ..
            },
        ) => None,
        &(0, Point::Takes { man, .. }) => exposure(ply, reply, man),
        (0, Point::Tactic(Tactic::Pin { behind, .. }) | Point::Quiet(Aim::Pins { behind, .. }))
            if behind.is_king() && is_caught_in_centre(lines) =>
        {
            Some(Flaw::KingInCentre)
        }
        (_, Point::ThreatensMate { .. } | Point::Checks) if loosens_king(lines) => {
            Some(Flaw::LoosensKing)
        }
        (0, Point::Tactic(tactic @ (Tactic::Mate { .. } | Tactic::Fork { .. }))) => {
            was_threatened(ply, reply, tactic).then_some(Flaw::IgnoresThreat)
        }
        _ => None,
    }
}

fn exposure(ply: &Ply, reply: &Ply, man: Man) -> Option<Flaw> {
    if man == ply.landed {
        return ply.taken.map(|taken| Flaw::LosingCapture(taken.piece));
    }
    // A side that was in check had no choice of what to attend to.
    let passed = ply.before.after_null()?;
    if passed.is_legal(reply.mv) && exchange(&passed, reply.mv) > 0 {
        Some(Flaw::IgnoresThreat)
    } else if !ply.before.attacks(reply.left).has(man.square) {
        Some(Flaw::OpensLine).filter(|_| reply.left.slides())
    } else {
        let guarded = ply.before.attacks(ply.left).has(man.square);
        let guards = ply.after.attacks(ply.landed).has(man.square);
        (guarded && !guards && !ply.castles() && ply.mv.promotion.is_none())
            .then_some(Flaw::Abandons(ply.landed))
    }
}

fn was_threatened(ply: &Ply, reply: &Ply, tactic: &Tactic) -> bool {
    ply.before.after_null().is_some_and(|passed| {
        let is_same = |other: &Tactic| match (tactic, other) {
            (
                Tactic::Fork { targets, .. },
                Tactic::Fork {
                    targets: others, ..
                },
            ) => {
                // Any other fork might have been met by a move that saves both men.
                let is_unanswerable = !reply.left.slides() && targets[0].is_king();
                is_unanswerable
                    && targets.iter().all(|man| others.contains(man))
                    && exchange(&passed, reply.mv) >= 0
            }
            _ => discriminant(tactic) == discriminant(other),
        };
        let facts = facts(&Line::new(&passed, &[reply.mv]));
        facts.iter().any(|fact| is_same(&fact.tactic))
    })
}
