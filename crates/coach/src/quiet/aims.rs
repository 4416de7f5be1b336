//! Finds the aims of a move.

use super::{
    Aim, Lines, end_of,
    terms::{
        CENTRE, besiegers, can_attack, can_castle, has_opposition, height, is_behind_passer,
        is_doubled, is_ending, is_far_freer, is_isolated, is_king_central, is_open, is_outpost,
        is_pawn_ending, leads_attack, outruns_king, passers, pawns, pieces, remoteness, ring,
        scope, shelter, undeveloped,
    },
};
use crate::{
    exchange::{exchange, threatened},
    line::{Line, Ply},
    sight::{Man, Sight},
};
use rukh_game::{Color, File, Piece, Position, Square};

/// What a line's first move achieves and the line keeps, the weightiest first.
pub(crate) fn aims(line: &Line) -> Vec<Aim> {
    let ([ply, reply, ..], Some(end)) = (&line.plies[..], end_of(line)) else {
        return Vec::new();
    };
    let found = [
        in_pawn_ending(ply),
        liquidation(line),
        with_passers(ply, reply).or_else(|| breakthrough(line)),
        against_king(line, ply, reply),
        ply.castles()
            .then_some(Aim::Castles)
            .filter(|_| is_king_central(&ply.before, ply.side())),
        pin(ply)
            .or_else(|| pressure(ply))
            .filter(|_| !reply.takes_mover_of(ply)),
        trade(ply, reply).or_else(|| hunt(line)),
        weakening(ply, reply),
        post(ply, reply),
        king_walk(ply),
        tempo(ply, reply),
        in_centre(ply),
        with_piece(ply, reply),
    ];
    let lasts = |aim: &Aim| {
        let [now, then] = [&ply.before, end].map(|position| aim.measure(position, ply.side()));
        // To stop a pawn is to keep things as they are.
        now.is_none()
            || then > now
            || (then == now && matches!(aim, Aim::StopsPasser(_)))
            || matches!(aim, Aim::EntersSquare(_))
    };
    found.into_iter().flatten().filter(lasts).collect()
}

fn in_pawn_ending(ply: &Ply) -> Option<Aim> {
    let (side, Ply { before, after, .. }) = (ply.side(), ply);
    if !is_pawn_ending(after) {
        return None;
    }
    let is_caught = |&pawn: &Square| {
        let idle = before.after_null();
        idle.is_some_and(|idle| outruns_king(&idle, !side, pawn))
            && !outruns_king(after, !side, pawn)
    };
    match ply.left.piece {
        Piece::King => match passers(after, !side).into_iter().find(is_caught) {
            Some(pawn) => after.man(pawn).map(Aim::EntersSquare),
            None => has_opposition(after, side).then_some(Aim::TakesOpposition),
        },
        _ => outruns_king(after, side, ply.mv.to).then_some(Aim::OutrunsKing(ply.mv.to.file())),
    }
}

fn with_passers(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let (side, to) = (ply.side(), ply.landed.square);
    let had = passers(&ply.before, side);
    if had.has(ply.mv.from) {
        let matters = ply.is_quiet() && (is_ending(&ply.after) || height(to, side) >= 4);
        return (matters && !reply.takes_mover_of(ply)).then_some(Aim::PushesPasser(to.file()));
    }
    let is_new = |pawn: &Square| {
        had.is_disjoint(pawn.file().bitboard()) && passers(&ply.after, side).has(*pawn)
    };
    if let Some(pawn) = passers(&reply.after, side).into_iter().find(is_new) {
        return Some(Aim::MakesPasser(pawn.file()));
    }
    if ply.landed.piece == Piece::Rook
        && is_ending(&ply.after)
        && is_behind_passer(&ply.after, to)
        && !is_behind_passer(&ply.before, ply.mv.from)
    {
        return Some(Aim::RookBehindPasser);
    }
    let stops = |pawn: &Square| {
        let next = pawn.try_offset(0, if side == Color::White { -1 } else { 1 });
        height(*pawn, !side) >= 4
            && next.is_some_and(|next| {
                next == to
                    || (ply.after.attacks(ply.landed).has(next)
                        && ply.before.attackers(next, side).is_empty())
            })
    };
    let pawn = passers(&ply.after, !side).into_iter().find(stops)?;
    ply.after.man(pawn).map(Aim::StopsPasser)
}

/// A pawn moves twice running, and is then passed.
fn breakthrough(line: &Line) -> Option<Aim> {
    let [first, _, second] = line.exchange(0)?;
    let (side, end) = (first.side(), line.after(4)?);
    let is_free =
        first.left.is_pawn() && second.left == first.landed && passers(end, side).has(second.mv.to);
    (is_free && !passers(&first.before, side).has(first.mv.from))
        .then_some(Aim::MakesPasser(second.mv.to.file()))
}

fn against_king(line: &Line, ply: &Ply, reply: &Ply) -> Option<Aim> {
    let (side, Ply { before, after, .. }) = (ply.side(), ply);
    if !can_attack(&reply.after, side) {
        return None;
    }
    let wall = shelter(before, !side);
    let takes_from_wall = ply.taken.is_some_and(|man| wall.has(man.square));
    let draws_from_wall = wall.has(reply.mv.from) && reply.takes_mover_of(ply);
    if (takes_from_wall || draws_from_wall) && shelter(&reply.after, !side).len() < wall.len() {
        return Some(Aim::OpensKing);
    }
    if can_castle(before, !side)
        && (ply.checks() || reply.takes_mover_of(ply))
        && reply.left.is_king()
    {
        return Some(Aim::StopsCastling);
    }
    // The line bears an attack out by going on with it.
    let presses = |next: &Ply| {
        next.checks() || (next.taken.is_some() && ring(&next.before, !side).has(next.mv.to))
    };
    let bears =
        |position: &Position, man| !position.attacks(man).is_disjoint(ring(position, !side));
    let joins = !ply.left.is_pawn()
        && !ply.left.is_king()
        && bears(after, ply.landed)
        && !bears(before, ply.left);
    (joins
        && besiegers(after, side) >= 2
        && !reply.takes_mover_of(ply)
        && line.own(5).skip(1).any(presses))
    .then_some(Aim::JoinsAttack(ply.left.piece))
}

/// The enemy king behind `front`, or the queen if `by` is worth less.
fn shielded(position: &Position, by: Man, front: Man) -> Option<Man> {
    let behind = position.behind(by, front)?;
    let is_dear = behind.is_king() || (behind.piece == Piece::Queen && by.piece != Piece::Queen);
    (is_dear && position.owner(behind) != position.owner(by)).then_some(behind)
}

/// A new pin to the king or the queen.
pub(crate) fn pin(ply: &Ply) -> Option<Aim> {
    let (after, by) = (&ply.after, ply.landed);
    let pinned_to = |pinned: Man| {
        let behind = shielded(after, by, pinned)?;
        let can_take = after.attacks(pinned).has(by.square) && after.is_prey(by, pinned);
        let is_trade = after.attacks(pinned).has(by.square) && pinned.worth() == by.worth();
        // A pawn counts only before a king that is caught in the centre.
        let is_exposed = behind.is_king()
            && by.square.file() == behind.square.file()
            && is_king_central(after, !ply.side())
            && can_attack(after, ply.side())
            && after.guards(pinned).len() < after.threats(pinned).len() as u32;
        let holds =
            !can_take && !is_trade && (!pinned.is_pawn() || is_exposed) && !pinned.is_king();
        let is_new = ply.before.behind(ply.left, pinned) != Some(behind);
        (holds && is_new).then_some(Aim::Pins { pinned, behind })
    };
    let targets = after.targets(by).into_iter();
    targets.filter(|_| by.slides()).find_map(pinned_to)
}

/// The move attacks a pinned piece, or backs up the man that pins it.
fn pressure(ply: &Ply) -> Option<Aim> {
    let (side, Ply { before, after, .. }) = (ply.side(), ply);
    let bearing = |position: &Position, man: Man| position.backed_attackers(man.square, side).len();
    let pinned_by = |by: Man, pinned: Man| {
        let behind = shielded(after, by, pinned)?;
        let is_old = by != ply.landed && before.behind(by, pinned) == Some(behind);
        (is_old && !after.attacks(pinned).has(by.square)).then_some(Aim::PilesOn { pinned, behind })
    };
    let pressed = pieces(after, !side).into_iter();
    let mut pressed = pressed.filter(|&man| bearing(after, man) > bearing(before, man).max(1));
    pressed.find_map(|man| {
        after
            .threats(man)
            .into_iter()
            .filter(|by| by.slides())
            .find_map(|by| pinned_by(by, man))
    })
}

/// The last pieces go by force, for like material.
fn liquidation(line: &Line) -> Option<Aim> {
    let first = line
        .plies
        .first()
        .filter(|ply| !is_pawn_ending(&ply.before))?;
    let mut forcing = line
        .plies
        .iter()
        .take(3)
        .take_while(|ply| ply.checks() || !ply.is_quiet());
    let last = forcing.position(|ply| is_pawn_ending(&ply.after))?;
    (!pieces(&first.before, first.side()).is_empty() && line.gain(last).abs() <= 1)
        .then_some(Aim::ReachesPawnEnding(last + 1))
}

/// A knight attacks a bishop, and is traded for it next.
fn hunt(line: &Line) -> Option<Aim> {
    let [first, _, then, reply] = line.plies.first_chunk()?;
    let bishop = first
        .after
        .targets(first.landed)
        .into_iter()
        .find(|&man| man.piece == Piece::Bishop && line.capture_of(0, man) == Some(2))?;
    (first.is_quiet() && then.left == first.landed && traded(then, reply) == Some(Piece::Knight))
        .then_some(Aim::HuntsBishop(bishop))
}

/// The better move puts a guard on the square to which the answer brings a piece.
pub(super) fn prevention(lines: &Lines) -> Option<Aim> {
    let (best, reply) = lines.better.plies.first().zip(lines.answer.plies.first())?;
    let (man, square) = (reply.left, reply.mv.to);
    let is_post =
        reply.is_quiet() && !man.is_pawn() && !man.is_king() && height(square, reply.side()) >= 3;
    let is_guarded = best.after.is_legal(reply.mv)
        && exchange(&best.after, reply.mv) < -1
        && best.after.attacks(best.landed).has(square)
        && !best.before.attacks(best.left).has(square);
    (is_post && is_guarded && best.is_quiet() && exchange(&reply.before, reply.mv) >= 0)
        .then_some(Aim::KeepsOut(man, square))
}

/// The piece that goes for one of the same worth.
pub(super) fn traded(ply: &Ply, reply: &Ply) -> Option<Piece> {
    let is_even = ply.taken?.worth() == ply.left.worth() && reply.takes_mover_of(ply);
    (is_even && !ply.left.is_pawn()).then_some(ply.left.piece)
}

fn trade(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let (piece, side, before) = (traded(ply, reply)?, ply.side(), &ply.before);
    if before.lead(side) >= 2 - i32::from(is_ending(before)) {
        Some(Aim::Simplifies(piece))
    } else if piece == Piece::Queen && reply.left.is_king() && can_castle(before, !side) {
        Some(Aim::DisplacesKing)
    } else if piece == Piece::Queen {
        leads_attack(before, !side).then_some(Aim::EndsAttack)
    } else {
        (piece == Piece::Knight && ply.taken?.piece == Piece::Bishop).then_some(Aim::WinsBishopPair)
    }
}

/// A weakness that the capture and the reply leave in the other side's pawns.
fn weakening(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let side = !ply.side();
    ply.taken.filter(|man| man.worth() == ply.left.worth())?;
    let new = |holds: fn(&Position, Color, File) -> bool| {
        let is_new =
            |&file: &File| holds(&reply.after, side, file) && !holds(&ply.before, side, file);
        File::ALL
            .into_iter()
            .find(is_new)
            .filter(|_| reply.takes_mover_of(ply))
    };
    new(is_doubled)
        .map(Aim::Doubles)
        .or(new(is_isolated).map(Aim::Isolates))
}

fn post(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let (side, to) = (ply.side(), ply.landed.square);
    match ply.left.piece {
        _ if reply.takes_mover_of(ply) => None,
        Piece::Rook if height(to, side) == 6 && height(ply.mv.from, side) != 6 => {
            Some(Aim::ReachesSeventh)
        }
        Piece::Knight if is_outpost(&ply.after, side, to) => Some(Aim::ReachesOutpost(to)),
        _ => None,
    }
}

fn king_walk(ply: &Ply) -> Option<Aim> {
    let [before, after] =
        [&ply.before, &ply.after].map(|position| remoteness(position, ply.side()));
    (ply.left.is_king()
        && ply.is_quiet()
        && !ply.castles()
        && is_ending(&ply.after)
        && after < before)
        .then_some(Aim::KingAdvances)
}

fn tempo(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let man = reply.left;
    let is_hit = ply.after.attacks(ply.landed).has(man.square)
        && !ply.before.attacks(ply.left).has(man.square);
    let must_move = !man.is_pawn() && threatened(&ply.after).contains(&man);
    (is_hit && must_move && reply.is_quiet() && !reply.checks()).then_some(Aim::GainsTime(man))
}

fn in_centre(ply: &Ply) -> Option<Aim> {
    if !ply.left.is_pawn() || is_ending(&ply.before) || !ply.is_quiet() {
        return None;
    }
    let targets = ply.after.attacks(ply.landed) & pawns(&ply.after, !ply.side()) & CENTRE;
    match targets.next_square() {
        Some(target) => ply.after.man(target).map(Aim::StrikesCentre),
        None => (CENTRE.has(ply.mv.to) && !CENTRE.has(ply.mv.from)).then_some(Aim::TakesCentre),
    }
}

fn with_piece(ply: &Ply, reply: &Ply) -> Option<Aim> {
    let (side, file, piece) = (ply.side(), ply.landed.square.file(), ply.left.piece);
    let (had, has) = (scope(&ply.before, ply.left), scope(&ply.after, ply.landed));
    if !ply.is_quiet()
        || reply.takes_mover_of(ply)
        || matches!(piece, Piece::Pawn | Piece::King | Piece::Queen)
    {
        None
    } else if undeveloped(&ply.before, side).has(ply.mv.from)
        && ply.before.fullmove() <= 20
        && !is_ending(&ply.before)
    {
        Some(Aim::Develops(piece))
    } else if piece == Piece::Rook
        && is_open(&ply.after, file)
        && !is_open(&ply.before, ply.mv.from.file())
    {
        Some(Aim::TakesOpenFile(file))
    } else {
        is_far_freer(has, had).then_some(Aim::Activates(piece))
    }
}
