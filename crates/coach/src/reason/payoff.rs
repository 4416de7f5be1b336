//! Which point a line owes its gain to: the first whose threat it collects.

use super::{Exposure, LATEST_TACTIC, Point, threats};
use crate::{
    line::Line,
    sight::{Man, Sight, worth},
    tactics::{Fact, PinEffect, Tactic, facts},
};

/// For a tactic that is a means to whatever the line wins.
const ANYTHING: i32 = 100;

/// The plainest point that accounts for most of what the first `length` plies gain.
pub(super) fn point(
    line: &Line,
    length: usize,
    gain: i32,
    count_cause: bool,
) -> Option<(usize, Point)> {
    let capture = threats::capture(line, 0, count_cause);
    let is_most =
        |&(_, prize): &(Point, i32)| 2 * prize > gain || (prize >= 3 && 2 * prize == gain);
    let is_plain = |(point, _): &(Point, i32)| {
        !matches!(
            point,
            Point::Takes {
                exposure: Exposure::Outnumbered | Exposure::Tactically,
                ..
            }
        )
    };
    let is_tactical = |point: &Point| {
        matches!(
            point,
            Point::Takes {
                exposure: Exposure::Tactically,
                ..
            }
        )
    };
    let at_once = |found: Option<(Point, i32)>| found.map(|(point, _)| (0, point));
    let facts = facts(line);
    let tactic = telling(&facts, line, length, gain);
    let told = |fact: &Fact| (fact.at, Point::Tactic(focused(fact, line)));
    let later = |at: usize| {
        let found = threats::capture(line, at, true).filter(|_| at < length);
        found.filter(is_most).map(|(point, _)| (at, point))
    };
    let waits = |fact: &&Fact| fact.at == 0 && matches!(fact.tactic, Tactic::InBetween { .. });
    let takes_pawn = line.plies.first()?.taken.is_some_and(Man::is_pawn);
    (tactic.filter(waits).map(told))
        // Beside a threat of mate, the pawn is the least of it.
        .or_else(|| Some((0, threats::mate(line, 0).filter(|_| takes_pawn)?)))
        .or_else(|| at_once(capture.clone().filter(is_most).filter(is_plain)))
        .or_else(|| tactic.filter(|fact| fact.at == 0).map(told))
        .or_else(|| {
            at_once(
                capture
                    .clone()
                    .filter(is_most)
                    .filter(|(point, _)| !is_tactical(point)),
            )
        })
        .or_else(|| {
            at_once(
                capture
                    .clone()
                    .filter(is_plain)
                    .filter(|&(_, prize)| prize >= 2),
            )
        })
        .or_else(|| Some((0, threats::trap(line, 0)?)))
        .or_else(|| Some((0, threats::mate(line, 0)?)))
        .or_else(|| at_once(capture.clone().filter(is_most)))
        .or_else(|| tactic.filter(|fact| fact.at <= 2).map(told))
        .or_else(|| Some((0, threats::collected(line, 0, length, gain)?)))
        .or_else(|| later(2))
        .or_else(|| {
            Some((
                2,
                threats::trap(line, 2)
                    .or(threats::mate(line, 2))
                    .filter(|_| length > 2)?,
            ))
        })
        .or_else(|| Some((2, threats::collected(line, 2, length, gain)?)))
        .or_else(|| tactic.filter(|_| gain >= 2).map(told))
        .or_else(|| Some((0, threats::checks(line).filter(|_| length > 2)?)))
        .or_else(|| at_once(capture))
        .or_else(|| {
            Some((
                0,
                threats::attack(line).filter(|_| (2..=LATEST_TACTIC + 2).contains(&length))?,
            ))
        })
}

/// The first fact that accounts for most of the gain. A sacrifice is only the way in to another.
fn telling<'a>(facts: &'a [Fact], line: &Line, length: usize, gain: i32) -> Option<&'a Fact> {
    let pays = |fact: &&Fact| {
        let is_promotion = matches!(fact.tactic, Tactic::Promotion { .. });
        fact.at < length
            && (fact.at <= LATEST_TACTIC || is_promotion)
            && prize(fact, line, length).is_some_and(|prize| 2 * prize > gain)
    };
    let mut paying = facts.iter().filter(pays);
    let is_sacrifice = |fact: &&Fact| matches!(fact.tactic, Tactic::Sacrifice { .. });
    paying
        .clone()
        .find(|fact| !is_sacrifice(fact))
        .or_else(|| paying.next())
}

/// The worth of what the first `length` moves take by this tactic, if they take anything.
fn prize(&Fact { at, ref tactic }: &Fact, line: &Line, length: usize) -> Option<i32> {
    let ply = &line.plies[at];
    let shown = &line.plies[..length];
    let survives = !shown
        .get(at + 1)
        .is_some_and(|reply| reply.takes_mover_of(ply));
    let next = shown.get(at + 2);
    let won = |man: Man| {
        line.capture_of(at, man)
            .filter(|&when| when < length && when <= at + 4)
            .map(|_| man.worth())
    };
    let taken_now = ply.taken.map(Man::worth);
    let taken_next = next.and_then(|next| next.taken).map(Man::worth);
    match *tactic {
        Tactic::Fork { ref targets, .. } if survives => targets.iter().find_map(|&man| won(man)),
        Tactic::Pin {
            pinned,
            behind,
            effect: PinEffect::CannotFlee(_),
            ..
        } if survives => won(pinned).or(won(behind)),
        // The pin is the point only if it is what lets this very move be played.
        Tactic::Pin {
            behind,
            effect: PinEffect::CannotTake(man),
            ..
        } if man == ply.landed => match survives {
            true => taken_now.max(taken_next),
            false => won(behind),
        },
        // Chasing a piece off a pawn is no skewer to a player.
        Tactic::Skewer { behind, .. } if !behind.is_pawn() => won(behind),
        Tactic::Discovered { by, target }
            if ply.after.attacks(by).has(target.square) && ply.after.is_prey(target, by) =>
        {
            let by_the_mover = taken_next
                .filter(|_| next.is_some_and(|next| ply.after.attacks(ply.landed).has(next.mv.to)));
            // A check gives the mover time, even if a trade comes before it collects.
            let attacked = ply.after.targets(ply.landed).into_iter();
            let under_check = attacked.filter(|_| target.is_king()).filter_map(won).max();
            won(target)
                .or(by_the_mover)
                .or(under_check)
                // A capture that was safe anyway owes nothing to it.
                .or(taken_now.filter(|_| survives && !ply.after.threats(ply.landed).is_empty()))
        }
        Tactic::DoubleCheck { .. } => taken_now.max(taken_next),
        Tactic::InBetween { .. } => taken_now.filter(|_| next.is_some()),
        Tactic::DefenderRemoved { .. } | Tactic::Deflection { .. } => {
            // To draw a guard away by an even trade wins nothing.
            let had = at.checked_sub(1).map_or(0, |before| line.gain(before));
            let blow = next.filter(|_| line.gain(at + 2) > had)?;
            let needed_guard =
                |&man: &Man| man.worth() <= blow.left.worth() && blow.before.is_loose(man);
            blow.mv
                .promotion
                .map(worth)
                .or(blow.taken.filter(needed_guard).map(Man::worth))
        }
        Tactic::Sacrifice { .. } if !survives => Some(ANYTHING),
        Tactic::Trapped { man } => won(man),
        Tactic::Promotion { .. } => Some(ANYTHING).filter(|_| survives || taken_next.is_some()),
        _ => None,
    }
}

/// The tactic as it is told: a fork is of its dearest target, and of the one that falls.
pub(super) fn focused(fact: &Fact, line: &Line) -> Tactic {
    let mut tactic = fact.tactic.clone();
    if let Tactic::Fork { targets, .. } = &mut tactic {
        let falls = targets
            .iter()
            .position(|&man| line.capture_of(fact.at, man).is_some());
        targets.swap(1, falls.unwrap_or(1).max(1));
        targets.truncate(2);
    }
    tactic
}
