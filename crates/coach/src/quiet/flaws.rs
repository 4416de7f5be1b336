//! What the move played does to its own side.

use super::{
    Lines,
    aims::traded,
    end_of,
    terms::{
        besiegers, can_attack, can_castle, cover, height, is_behind_passer, is_doubled, is_ending,
        is_far_freer, is_isolated, is_pawn_ending, leads_attack, mobility, of_kind, outruns_king,
        passers, pieces, remoteness, ring, scope, shelter,
    },
};
use crate::{
    Idea,
    line::Ply,
    reason::Draw,
    sight::{Man, Sight},
};
use rukh_game::{Color, File, Piece, Position, Square};

/// Men are named where they stand after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The move itself ends the game.
    Draws(Draw),
    /// The answer could have been played, to the same end, before the move.
    IgnoresThreat,
    /// This man guarded what the answer takes.
    Abandons(Man),
    /// The move uncovers what the answer takes.
    OpensLine,
    /// It takes this, and a dearer man is taken back.
    LosingCapture(Piece),
    /// The answer pins or checks a king that has not castled.
    KingInCentre,
    /// The better move takes the same man, with this one.
    WrongTaker(Man),
    LeavesSquare(Man),
    LoosensKing,
    GivesUpCastling,
    Trades(Piece, Trade),
    FreesPawn(Man),
    Doubles(File),
    Isolates(File),
    RookLeavesPasser,
    KingRetreats,
    /// The piece has at most half the squares that it had.
    Retreats(Man),
    /// The same for this bishop, in whose way the move goes.
    ShutsIn(Man),
}

/// What is wrong with an even trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    IntoPawnEnding,
    WhileBehind,
    /// Of queens, with more pieces bearing on the enemy's king than on one's own.
    EndsAttack,
    GivesUpBishopPair,
    /// The piece that it takes had at most half as many squares.
    ForPassivePiece,
    /// This piece takes back, and so comes into play.
    Develops(Piece),
}

impl Flaw {
    /// `None` for one that only says how the answer's own idea came about.
    pub(crate) fn idea(self) -> Option<Idea> {
        Some(match self {
            Self::Draws(rule) => rule.idea(),
            Self::IgnoresThreat => Idea::IgnoredThreat,
            Self::Abandons(_) | Self::OpensLine => return None,
            Self::LosingCapture(_) | Self::Trades(..) => Idea::BadExchange,
            Self::KingInCentre | Self::GivesUpCastling => Idea::KingInCentre,
            Self::WrongTaker(_) => Idea::Recapture,
            Self::LeavesSquare(_) => Idea::PawnSquare,
            Self::LoosensKing => Idea::KingShelter,
            Self::FreesPawn(_) => Idea::PassedPawn,
            Self::Doubles(_) | Self::Isolates(_) => Idea::PawnWeakness,
            Self::RookLeavesPasser => Idea::RookBehindPawn,
            Self::KingRetreats => Idea::ActiveKing,
            Self::Retreats(_) | Self::ShutsIn(_) => Idea::Activity,
        })
    }
}

/// The move played and its answer, the better move, and where their lines lead.
struct Case<'a> {
    lines: &'a Lines,
    side: Color,
    ply: &'a Ply,
    reply: &'a Ply,
    best: &'a Ply,
    end: &'a Position,
    best_end: &'a Position,
}

/// The flaws that the line played keeps, and the better line is without.
pub(super) fn flaws(lines: &Lines) -> Vec<Flaw> {
    let ([ply, reply, ..], [best, ..], Some(end), Some(best_end)) = (
        &lines.played.plies[..],
        &lines.better.plies[..],
        end_of(&lines.played),
        end_of(&lines.better),
    ) else {
        return Vec::new();
    };
    let case = Case {
        lines,
        side: ply.side(),
        ply,
        reply,
        best,
        end,
        best_end,
    };
    let detectors = [
        Case::square,
        Case::king,
        Case::trade,
        Case::pawns,
        Case::ending,
        Case::activity,
        Case::taker,
    ];
    detectors
        .iter()
        .filter_map(|detect| detect(&case))
        .collect()
}

/// Whether the move played takes a pawn from before its king, as the better move does not.
pub(crate) fn loosens_king(lines: &Lines) -> bool {
    let firsts = lines.played.plies.first().zip(lines.better.plies.first());
    firsts.is_some_and(|(ply, best)| {
        shelter(&ply.before, ply.side()).has(ply.mv.from)
            && cover(&ply.after, ply.side()) < cover(&best.after, ply.side())
    })
}

impl Case<'_> {
    /// Whether something holds after the move and at the end of its line, and on no other board.
    fn brings(&self, holds: impl Fn(&Position) -> bool) -> bool {
        [&self.ply.after, self.end].into_iter().all(&holds)
            && ![&self.ply.before, &self.best.after, self.best_end]
                .into_iter()
                .any(&holds)
    }

    fn taker(&self) -> Option<Flaw> {
        let is_same = self.ply.taken.is_some() && self.ply.taken == self.best.taken;
        (is_same && self.ply.left != self.best.left).then_some(Flaw::WrongTaker(self.best.left))
    }

    fn square(&self) -> Option<Flaw> {
        let (side, after) = (self.side, &self.ply.after);
        let escapes = |&pawn: &Square| {
            outruns_king(after, !side, pawn)
                && !outruns_king(&self.best.after, !side, pawn)
                && self.reply.mv.from == pawn
        };
        let pawn = passers(after, !side).into_iter().find(escapes)?;
        after
            .man(pawn)
            .filter(|_| pieces(after, side).is_empty())
            .map(Flaw::LeavesSquare)
    }

    fn king(&self) -> Option<Flaw> {
        let (side, ply) = (self.side, self.ply);
        if !can_attack(self.end, !side) {
            return None;
        }
        if ply.left.is_king()
            && !ply.castles()
            && can_castle(&ply.before, side)
            && self.brings(|position| !can_castle(position, side) && cover(position, side) < 5)
        {
            return Some(Flaw::GivesUpCastling);
        }
        // The engine bears it out if the answer goes for the king, as it does not in the other line.
        let hits = |plies: &[Ply]| {
            let is_hit = |ply: &&Ply| ply.checks() || ring(&ply.before, side).has(ply.mv.to);
            plies
                .iter()
                .skip(1)
                .step_by(2)
                .take(5)
                .filter(is_hit)
                .count()
        };
        let is_used = hits(&self.lines.played.plies) > hits(&self.lines.better.plies)
            || besiegers(self.end, !side) > besiegers(self.best_end, !side);
        let loosens =
            loosens_king(self.lines) && cover(self.end, side) < cover(self.best_end, side);
        (loosens && is_used).then_some(Flaw::LoosensKing)
    }

    fn trade(&self) -> Option<Flaw> {
        let (side, Ply { before, .. }) = (self.side, self.ply);
        let piece = traded(self.ply, self.reply)?;
        let has_pair = |position: &Position| of_kind(position, side, Piece::Bishop).len() > 1;
        let keeps_it =
            of_kind(self.best_end, side, piece).len() > of_kind(self.end, side, piece).len();
        let why = if !keeps_it {
            return None;
        } else if is_pawn_ending(&self.reply.after) {
            Trade::IntoPawnEnding
        } else if piece == Piece::Queen && leads_attack(before, side) {
            Trade::EndsAttack
        } else if before.lead(side) < 0 && self.end.lead(side) < 0 {
            Trade::WhileBehind
        } else if piece != Piece::Queen
            && is_far_freer(scope(before, self.ply.left), scope(before, self.ply.taken?))
        {
            Trade::ForPassivePiece
        } else if has_pair(before)
            && piece == Piece::Bishop
            && self.ply.taken?.piece == Piece::Knight
        {
            Trade::GivesUpBishopPair
        } else if height(self.reply.mv.from, !side) == 0
            && height(self.reply.mv.to, !side) > 0
            && self.reply.left.worth() == 3
            && !is_ending(before)
        {
            Trade::Develops(self.reply.left.piece)
        } else {
            return None;
        };
        Some(Flaw::Trades(piece, why))
    }

    fn pawns(&self) -> Option<Flaw> {
        let (side, after) = (self.side, &self.ply.after);
        if !self.ply.left.is_pawn() || self.reply.takes_mover_of(self.ply) {
            return None;
        }
        let is_freed = |pawn: &Square| {
            self.brings(|position| !passers(position, !side).is_disjoint(pawn.file().bitboard()))
        };
        let file = |holds: fn(&Position, Color, File) -> bool| {
            File::ALL
                .into_iter()
                .find(|&file| self.brings(|position| holds(position, side, file)))
        };
        let freed = passers(after, !side).into_iter().find(is_freed);
        (freed.and_then(|pawn| after.man(pawn)).map(Flaw::FreesPawn))
            .or(file(is_doubled).map(Flaw::Doubles))
            .or(file(is_isolated).map(Flaw::Isolates))
    }

    fn ending(&self) -> Option<Flaw> {
        let (side, ply) = (self.side, self.ply);
        let lacks_rook_behind = |position: &Position| {
            !(of_kind(position, side, Piece::Rook).into_iter())
                .any(|rook| is_behind_passer(position, rook))
        };
        let [now, then, best, end, best_end] = [
            &ply.before,
            &ply.after,
            &self.best.after,
            self.end,
            self.best_end,
        ]
        .map(|position| remoteness(position, side));
        match ply.left.piece {
            _ if !is_ending(&ply.before) || !ply.is_quiet() => None,
            Piece::Rook => self
                .brings(lacks_rook_behind)
                .then_some(Flaw::RookLeavesPasser),
            Piece::King => (then > now.max(best) && end > best_end).then_some(Flaw::KingRetreats),
            _ => None,
        }
    }

    fn activity(&self) -> Option<Flaw> {
        let (
            side,
            Ply {
                before,
                after,
                left,
                landed,
                ..
            },
        ) = (self.side, self.ply);
        if !self.ply.is_quiet() || mobility(self.end, side) + 3 > mobility(self.best_end, side) {
            return None;
        }
        let shrinks = |from: Man, to: Man| {
            is_far_freer(scope(before, from), scope(after, to))
                && self.end.man(to.square) == Some(to)
        };
        if !left.is_pawn() && !left.is_king() && shrinks(*left, *landed) {
            return Some(Flaw::Retreats(*landed));
        }
        let bishops = after.men(of_kind(after, side, Piece::Bishop)).into_iter();
        let mut others = bishops.filter(|bishop| bishop != landed);
        others
            .find(|&bishop| shrinks(bishop, bishop))
            .map(Flaw::ShutsIn)
    }
}
