//! Captures and threats that are too plain to be called tactics.

use super::{Exposure, Point, payoff::focused};
use crate::{
    exchange::{exchange, prize, threatened, threatened_mate},
    line::{Line, Ply},
    quiet::{Aim, besiegers, can_attack, pin, ring},
    sight::{Man, Sight},
    tactics::{Fact, MatePattern, Tactic, facts, is_trapped, mate_pattern},
};
use rukh_game::Piece;

/// A capture that pays by itself, and what it wins. With `count_cause`, taking back wins only
/// what it takes over what was lost.
pub(crate) fn capture(line: &Line, at: usize, count_cause: bool) -> Option<(Point, i32)> {
    let ply = line.plies.get(at)?;
    let (man, position) = (ply.taken?, &ply.before);
    let cause = line.previous(at).filter(|cause| ply.takes_mover_of(cause));
    let lost = cause.and_then(|cause| cause.taken).map(Man::worth);
    let (owed, gain) = (
        lost.filter(|_| count_cause).unwrap_or(0),
        exchange(position, ply.mv),
    );
    // The engine leaves the capturer alone although it could be taken, and it is not lost later.
    let is_spared = line
        .exchange(at)
        .is_some_and(|[_, reply, _]| reply.is_quiet() && !reply.checks())
        && prize(&ply.after, ply.mv.to) > 0
        && line
            .capture_of(at, ply.landed)
            .is_none_or(|when| when > at + 6);
    if gain <= 0 && is_spared && man.worth() > owed {
        return Some((
            Point::Takes {
                man,
                exposure: Exposure::Tactically,
            },
            man.worth() - owed,
        ));
    }
    let gain = gain - owed;
    // Men behind the first attacker count, as the guards behind it do.
    let attackers = position.backed_attackers(man.square, ply.side());
    let exposure = if lost.is_some() && !count_cause {
        return (gain > 0).then_some((Point::TakesBack, gain));
    } else if position.is_loose(man) && ply.after.threats(ply.landed).is_empty() {
        Exposure::Undefended
    } else if ply.left.worth() < man.worth() {
        Exposure::ToLesser(ply.left.piece)
    } else if attackers.len() > position.guards(man).len() {
        Exposure::Outnumbered
    } else {
        return None;
    };
    (gain > 0).then_some((Point::Takes { man, exposure }, gain))
}

/// The move at this index, unless the reply simply takes its man.
fn standing(line: &Line, at: usize) -> Option<&Ply> {
    let is_taken = |ply: &&Ply| {
        let reply = line.plies.get(at + 1);
        reply.is_some_and(|reply| {
            reply.takes_mover_of(ply) && exchange(&reply.before, reply.mv) >= 0
        })
    };
    line.plies.get(at).filter(|ply| !is_taken(ply))
}

pub(crate) fn mate(line: &Line, at: usize) -> Option<Point> {
    let mate = threatened_mate(&standing(line, at)?.after)?;
    Some(Point::ThreatensMate {
        square: mate.landed.square,
        on_back_rank: mate_pattern(&mate.after) == Some(MatePattern::BackRank),
    })
}

/// The move attacks a piece that has nowhere to go, and the line takes that piece or makes its
/// owner pay for it at once.
pub(crate) fn trap(line: &Line, at: usize) -> Option<Point> {
    let (ply, reply) = (standing(line, at)?, line.plies.get(at + 1)?);
    let is_caught = |man: &Man| {
        ply.after.attacks(ply.landed).has(man.square)
            && is_trapped(&ply.after, *man)
            && (line.capture_of(at, *man).is_some() || exchange(&reply.before, reply.mv) < 0)
    };
    let man = threatened(&ply.after).into_iter().find(is_caught)?;
    Some(Point::Tactic(Tactic::Trapped { man }))
}

/// The first move threatens to win a man that was safe before: a piece, a pawn beside the king, or
/// one that does fall.
pub(crate) fn attack(line: &Line) -> Option<Point> {
    let ply = standing(line, 0)?;
    let is_by_king = |man: &Man| {
        ring(&ply.after, !ply.side()).has(man.square) && can_attack(&ply.after, ply.side())
    };
    let is_new = |man: &Man| {
        let offers_trade =
            man.worth() == ply.landed.worth() && ply.after.attacks(*man).has(ply.landed.square);
        ply.after.attacks(ply.landed).has(man.square)
            && prize(&ply.before, man.square) == 0
            && !offers_trade
            && (!man.is_pawn()
                || is_by_king(man)
                || line.capture_of(0, *man).is_some_and(|when| when <= 4))
    };
    Some(Point::Attacks {
        man: threatened(&ply.after).into_iter().find(is_new)?,
    })
}

/// The first move makes two new threats, and the line carries one out.
pub(crate) fn double(line: &Line) -> Option<Point> {
    let ply = standing(line, 0).filter(|ply| ply.is_quiet())?;
    let mut men = threatened(&ply.after);
    men.retain(|man| prize(&ply.before, man.square) == 0);
    let &[first, second] = men.first_chunk()?;
    let falls = |man| line.capture_of(0, man).is_some_and(|when| when <= 4);
    (falls(first) || falls(second)).then_some(Point::DoubleAttack { first, second })
}

/// The first move forks two pieces, and the line takes one of them.
pub(crate) fn fork(line: &Line) -> Option<Point> {
    standing(line, 0)?;
    let collects = |fact: &&Fact| match &fact.tactic {
        Tactic::Fork { targets, .. } if fact.at == 0 => targets
            .iter()
            .any(|&man| !man.is_pawn() && line.capture_of(0, man).is_some_and(|when| when <= 4)),
        _ => false,
    };
    Some(Point::Tactic(focused(
        facts(line).iter().find(collects)?,
        line,
    )))
}

/// The first move uncovers a check, and the man that moved takes a piece next.
pub(crate) fn discovery(line: &Line) -> Option<Point> {
    let [first, _, then] = line.exchange(0)?;
    let profits = then.left == first.landed && then.taken.is_some_and(|man| !man.is_pawn());
    let uncovers = |fact: &Fact| {
        fact.at == 0 && matches!(fact.tactic, Tactic::Discovered { target, .. } if target.is_king())
    };
    let fact = facts(line).into_iter().find(uncovers).filter(|_| profits)?;
    Some(Point::Tactic(fact.tactic))
}

/// Three of the attacker's first six moves are checks, beyond those that a lone queen always has.
pub(crate) fn checks(line: &Line) -> Option<Point> {
    let checking = line.own(6).filter(|ply| ply.checks());
    let has_help = checking
        .clone()
        .any(|ply| ply.left.piece != Piece::Queen || ply.taken.is_some())
        || checking
            .clone()
            .all(|ply| besiegers(&ply.after, ply.side()) >= 2);
    let is_middlegame = can_attack(&line.plies.first()?.before, line.plies[0].side());
    (checking.count() >= 3 && has_help && is_middlegame).then_some(Point::Checks)
}

/// A threat of the move at this index that the first `length` plies carry out.
pub(super) fn collected(line: &Line, at: usize, length: usize, gain: i32) -> Option<Point> {
    let [ply, reply, next] = line.exchange(at).filter(|_| at + 3 <= length)?;
    standing(line, at)?;
    // The defender may give something else to be rid of the threat.
    let is_bought_off = reply.taken.is_some() && exchange(&reply.before, reply.mv) < 0;
    let falls = |man: &Man| {
        let when = line.capture_of(at, *man);
        2 * man.worth() >= gain
            && (is_bought_off || when.is_some_and(|when| when < length && when <= at + 6))
    };
    let men = threatened(&ply.after);
    let is_new = |man: &Man| prize(&ply.before, man.square) == 0;
    let hit = |man: &Man| ply.after.attacks(ply.landed).has(man.square);

    if let Some(aim @ Aim::Pins { pinned, behind }) = pin(ply)
        && (falls(&pinned) || falls(&behind) && !behind.is_king())
    {
        return Some(Point::Quiet(aim));
    }
    let guard = reply.left;
    if let Some(ward) = next
        .taken
        .filter(|ward| *ward != reply.landed && falls(ward))
        && hit(&guard)
        && (men.contains(&guard) || guard.is_king())
        && reply.before.attacks(guard).has(ward.square)
        && !reply.after.attacks(reply.landed).has(ward.square)
    {
        return Some(Point::Chases { guard, ward });
    }
    if let Some(&second) = men.iter().find(|man| falls(man))
        && let Some(&first) =
            (men.iter()).find(|&man| *man != second && (is_new(man) || is_new(&second)))
    {
        return Some(Point::DoubleAttack { first, second });
    }
    let is_newly_hit = |man: &Man| hit(man) && !ply.before.attacks(ply.left).has(man.square);
    let man = men
        .into_iter()
        .find(|man| falls(man) && is_newly_hit(man))?;
    Some(Point::Attacks { man })
}
