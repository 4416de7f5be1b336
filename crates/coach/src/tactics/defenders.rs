//! A guard is taken or drawn away, and what it guarded falls.

use super::Tactic;
use crate::{line::Line, sight::Sight};

pub(super) fn removed(line: &Line, at: usize) -> Option<Tactic> {
    let [removal, reply, blow] = line.exchange(at)?;
    let (guard, ward) = (removal.taken?, blow.mv.to);
    let guarded = removal.before.attacks(guard).has(ward);
    let falls = blow
        .taken
        .is_some_and(|man| blow.before.is_loose(man) && man != reply.landed);
    let by_another = blow.left != removal.landed;
    (guarded && by_another && (falls || blow.mates()))
        .then_some(Tactic::DefenderRemoved { guard, ward })
}

pub(super) fn deflected(line: &Line, at: usize) -> Option<Tactic> {
    let [lure, reply, blow] = line.exchange(at)?;
    let (guard, ward) = (reply.left, blow.mv.to);
    let is_drawn = lure.checks() || reply.takes_mover_of(lure);
    let promotes = blow.mv.promotion.is_some();
    let watched = reply.before.attacks(guard);
    // A line piece behind a pawn guards the queening square through it.
    let through_pawn = promotes && watched.has(blow.mv.from) && guard.square.file() == ward.file();
    let lets_go =
        (watched.has(ward) || through_pawn) && !reply.after.attacks(reply.landed).has(ward);
    let is_used = promotes || blow.taken.is_some() || blow.mates();
    let elsewhere = ward != reply.mv.to && ward != lure.mv.to;
    (is_drawn && lets_go && is_used && elsewhere).then_some(Tactic::Deflection {
        guard,
        ward,
        overloaded: lure.taken.is_some() && reply.takes_mover_of(lure),
    })
}
