//! The reasons that cost no material.

use super::{Branch, Speech};
use crate::{Describe, t};
use rukh_coach::{Aim, Flaw, Mistake, Reason, Trade};
use rukh_game::Piece;

impl Speech {
    pub(super) fn aim(&self, reason: &Reason, aim: Aim) -> String {
        let side = reason.side;
        let theirs = |man| self.seen(reason, !side, man);
        let (own_king, king) = (
            self.piece(side, Piece::King),
            self.piece(!side, Piece::King),
        );
        match aim {
            Aim::TakesOpposition => t!("aim.opposition"),
            Aim::EntersSquare(pawn) => t!("aim.enters-square", king = own_king, man = theirs(pawn)),
            Aim::OutrunsKing(_) => t!("aim.outruns", king = king),
            Aim::PushesPasser(file) => t!("aim.pushes-passer", file = file),
            Aim::MakesPasser(file) => t!("aim.makes-passer", file = file),
            Aim::StopsPasser(pawn) => t!("aim.stops-passer", man = theirs(pawn)),
            Aim::RookBehindPasser => t!("aim.rook-behind"),
            Aim::OpensKing => t!("aim.opens-king", king = king),
            Aim::StopsCastling | Aim::DisplacesKing => t!("aim.stops-castling", king = king),
            Aim::JoinsAttack(piece) => {
                t!("aim.joins-attack", piece = piece.describe(), king = king)
            }
            Aim::Castles => t!("aim.castles", king = own_king),
            Aim::Pins { pinned, behind } => t!(
                "coach.pin",
                pinned = theirs(pinned),
                behind = theirs(behind)
            ),
            Aim::PilesOn { pinned, behind } => t!(
                "aim.piles-on",
                pinned = theirs(pinned),
                behind = theirs(behind)
            ),
            Aim::ReachesPawnEnding(_) => t!("aim.pawn-ending", you = self.side(!side)),
            Aim::HuntsBishop(man) => t!("aim.hunts-bishop", man = theirs(man)),
            Aim::KeepsOut(man, square) => t!("aim.keeps-out", man = theirs(man), square = square),
            Aim::Simplifies(piece) => t!("aim.simplifies", piece = piece.describe()),
            Aim::EndsAttack => t!("aim.ends-attack", king = own_king),
            Aim::WinsBishopPair => t!("aim.bishop-pair", you = self.side(side)),
            Aim::Doubles(file) => t!("aim.doubles", you = self.side(!side), file = file),
            Aim::Isolates(file) => t!("aim.isolates", you = self.side(!side), file = file),
            Aim::ReachesSeventh => t!(
                "aim.seventh",
                rank = rukh_game::Rank::Seventh.relative_to(side)
            ),
            Aim::ReachesOutpost(square) => t!("aim.outpost", square = square),
            Aim::KingAdvances => t!("aim.king-advances", king = own_king),
            Aim::GainsTime(man) => t!("aim.gains-time", man = theirs(man)),
            Aim::TakesCentre => t!("aim.centre"),
            Aim::StrikesCentre(pawn) => t!("aim.strikes-centre", man = theirs(pawn)),
            Aim::Develops(piece) => t!("aim.develops", piece = piece.describe()),
            Aim::TakesOpenFile(file) => t!("aim.open-file", file = file),
            Aim::Activates(piece) => t!("aim.activates", piece = piece.describe()),
        }
    }

    /// Empty for a flaw that is told together with the capture that it allows.
    pub(super) fn flaw(&mut self, mistake: &Mistake, flaw: Flaw) -> String {
        let side = mistake.side();
        let (you, king) = (self.side(side), self.piece(side, Piece::King));
        match flaw {
            Flaw::Draws(rule) => t!("coach.draws", rule = rule.describe()),
            Flaw::IgnoresThreat => t!("coach.was-threat"),
            Flaw::Abandons(_) | Flaw::OpensLine | Flaw::LosingCapture(_) => String::new(),
            Flaw::KingInCentre => t!("flaw.king-in-centre", king = king),
            Flaw::WrongTaker(man) => t!("flaw.wrong-taker", man = self.man(side, man)),
            Flaw::LeavesSquare(pawn) => t!(
                "flaw.leaves-square",
                king = king,
                man = self.man(!side, pawn)
            ),
            Flaw::LoosensKing => t!("flaw.loosens-king", king = king),
            Flaw::GivesUpCastling => t!("flaw.gives-up-castling", king = king),
            Flaw::Trades(_, Trade::IntoPawnEnding) => t!("flaw.pawn-ending", you = you),
            Flaw::Trades(piece, Trade::WhileBehind) => {
                t!("flaw.trades-behind", piece = piece.describe())
            }
            Flaw::Trades(_, Trade::EndsAttack) => {
                t!("flaw.ends-attack", king = self.piece(!side, Piece::King))
            }
            Flaw::Trades(_, Trade::GivesUpBishopPair) => t!("flaw.bishop-pair"),
            Flaw::Trades(piece, Trade::ForPassivePiece) => {
                t!("flaw.trades-active", piece = piece.describe())
            }
            Flaw::Trades(_, Trade::Develops(piece)) => {
                let moves = (mistake.answer.as_ref())
                    .map(|answer| self.quote(answer, Branch::Answer, 0..1));
                t!(
                    "flaw.trade-develops",
                    moves = moves.unwrap_or_default(),
                    piece = piece.describe()
                )
            }
            Flaw::FreesPawn(pawn) => t!("flaw.frees-pawn", man = self.man(!side, pawn)),
            Flaw::Doubles(file) => t!("flaw.doubles", you = you, file = file),
            Flaw::Isolates(file) => t!("flaw.isolates", you = you, file = file),
            Flaw::RookLeavesPasser => t!("flaw.rook-leaves", man = self.piece(side, Piece::Rook)),
            Flaw::KingRetreats => t!("flaw.king-retreats", king = king),
            Flaw::Retreats(man) => t!("flaw.retreats", man = self.man(side, man)),
            Flaw::ShutsIn(man) => t!("flaw.shuts-in", man = self.man(side, man)),
        }
    }
}
