//! Two things attacked at once, side by side or along a line.

use super::{PinEffect, Tactic};
use crate::{
    line::{Line, Ply},
    sight::{Man, Sight},
};
use cozy_chess::{get_between_rays, get_line_rays, get_pawn_quiets};
use rukh_game::Position;

pub(super) fn fork(line: &Line, at: usize) -> Option<Tactic> {
    let Ply {
        after, landed: by, ..
    } = &line.plies[at];
    let mut targets = Vec::new();
    for target in after.targets(*by) {
        // A man that can simply take the forker is not forked, unless that would cost it.
        let is_trade = target.worth() <= by.worth() && after.attacks(target).has(by.square);
        if after.is_prey(target, *by) && !is_trade {
            let place = targets.partition_point(|man: &Man| man.worth() >= target.worth());
            targets.insert(place, target);
        }
    }
    (targets.len() > 1).then_some(Tactic::Fork { by: *by, targets })
}

pub(super) fn double_check(line: &Line, at: usize) -> Option<Tactic> {
    let after = &line.plies[at].after;
    Some(Tactic::DoubleCheck {
        by: after.men(after.board().checkers()).try_into().ok()?,
        king: after.man(after.king(after.turn()))?,
    })
}

pub(super) fn skewer(line: &Line, at: usize) -> Option<Tactic> {
    let [attack, flight, capture] = line.exchange(at)?;
    let (by, front) = (capture.left, flight.left);
    let behind = attack.after.behind(by, front)?;
    let wins_it = capture.taken == Some(behind) && capture.before.stands_badly(behind);
    (wins_it && front.worth() > behind.worth()).then_some(Tactic::Skewer { by, front, behind })
}

/// The move and its reply each step off one line, and the piece behind them captures along it.
pub(super) fn opened_line(line: &Line, at: usize) -> Option<Tactic> {
    let [opening, reply, capture] = line.exchange(at)?;
    let (by, target) = (capture.left, capture.taken?);
    let path = get_between_rays(by.square, target.square);
    let both_left = path.has(opening.mv.from) && path.has(reply.mv.from);
    let is_new = by != opening.landed && !capture.takes_mover_of(reply);
    (both_left && is_new).then_some(Tactic::Discovered { by, target })
}

/// The attacks that a move opens for the men behind it.
pub(super) fn discovered(ply: &Ply) -> Vec<Tactic> {
    let mut found = Vec::new();
    for by in line_pieces(ply) {
        let opened = ply.after.attacks(by) - ply.before.attacks(by);
        let stood_still = ply.before.man(by.square) == Some(by) && by != ply.landed;
        let targets = ply.after.targets(by).into_iter();
        found.extend(
            targets
                .filter(|target| stood_still && opened.has(target.square))
                .map(|target| Tactic::Discovered { by, target }),
        );
    }
    found
}

/// The pins that matter once a move is made, whether or not it made them.
pub(super) fn pins(ply: &Ply) -> Vec<Tactic> {
    let position = &ply.after;
    let mut found = Vec::new();
    for by in line_pieces(ply) {
        for pinned in position.targets(by) {
            let shields = |&behind: &Man| {
                position.owner(behind) == position.turn()
                    && behind.worth() > pinned.worth()
                    && position.is_prey(behind, by)
            };
            if let Some(behind) = position.behind(by, pinned).filter(shields) {
                let effects = pin_effects(position, by, pinned, behind).into_iter();
                found.extend(effects.map(|effect| Tactic::Pin {
                    by,
                    pinned,
                    behind,
                    effect,
                }));
            }
        }
    }
    found
}

fn pin_effects(position: &Position, by: Man, pinned: Man, behind: Man) -> Vec<PinEffect> {
    let board = position.board();
    let pin_line = get_line_rays(by.square, behind.square);
    let mut effects = Vec::new();
    for target in position.targets(pinned) {
        if !pin_line.has(target.square) && position.is_prey(target, pinned) {
            effects.push(PinEffect::CannotTake(target));
        }
    }
    let moves = match pinned.is_pawn() {
        true => {
            get_pawn_quiets(pinned.square, position.turn(), board.occupied())
                | (position.attacks(pinned) & board.colors(!position.turn()))
        }
        false => position.attacks(pinned) - board.colors(position.turn()),
    };
    let along = get_between_rays(by.square, behind.square) | by.square.bitboard();
    for attacker in position.threats(pinned) {
        let can_hit_back = moves.has(attacker.square) && along.has(attacker.square);
        let is_cheaper = attacker.worth() < pinned.worth();
        let is_stuck = position.is_loose(pinned) && !can_hit_back && !(moves - along).is_empty();
        if is_cheaper || is_stuck {
            effects.push(PinEffect::CannotFlee(attacker));
        }
    }
    effects
}

fn line_pieces(ply: &Ply) -> Vec<Man> {
    let mut men = ply.after.men(ply.after.board().colors(ply.side()));
    men.retain(|man| man.slides());
    men
}
