//! Whether a line collects what a tactic threatens.

use crate::{
    line::Line,
    sight::{Man, Sight, worth},
    tactics::{Fact, PinEffect, Tactic},
};

/// For a tactic that is a means to whatever the line wins.
const ANYTHING: i32 = 100;

/// The worth of what the first `length` moves take by this tactic, if they take anything.
pub(super) fn prize(&Fact { at, ref tactic }: &Fact, line: &Line, length: usize) -> Option<i32> {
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
            let by_the_mover =
                taken_next.filter(|_| next.is_some_and(|next| next.left == ply.landed));
            won(target)
                .or(by_the_mover)
                .or(taken_now.filter(|_| survives))
        }
        Tactic::DoubleCheck { .. } => taken_now.max(taken_next),
        Tactic::InBetween { .. } => taken_now.filter(|_| next.is_some()),
        Tactic::DefenderRemoved { .. } | Tactic::Deflection { .. } => {
            let blow = next?;
            let needed_guard =
                |&man: &Man| man.worth() <= blow.left.worth() && blow.before.is_loose(man);
            blow.mv
                .promotion
                .map(worth)
                .or(blow.taken.filter(needed_guard).map(Man::worth))
        }
        Tactic::Sacrifice { .. } if !survives => Some(ANYTHING),
        Tactic::Hanging { man } if survives => Some(man.worth()),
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
