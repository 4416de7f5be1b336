//! Why a FEN or a setup is refused.

use crate::{Describe, t};
use rukh_game::{FenError, Piece, SetupError};

impl Describe for FenError {
    fn describe(&self) -> String {
        match self {
            Self::Empty => t!("fen.empty"),
            Self::NoBoard => t!("fen.no-board"),
            Self::RankCount(count) => t!("fen.rank-count", count = count),
            Self::RankLength { rank, squares } => {
                t!("fen.rank-length", rank = rank, count = squares)
            }
            Self::UnknownPiece { rank, letter } => t!(
                "fen.unknown-piece",
                rank = rank,
                letter = letter.escape_debug()
            ),
            Self::Turn(field) => t!("fen.turn", field = field),
            Self::Castling(field) => t!("fen.castling", field = field),
            Self::EnPassant(field) => t!("fen.en-passant", field = field),
            Self::Counter(field) => t!("fen.counter", field = field),
            Self::MovesFollow => t!("fen.moves-follow"),
            Self::Illegal(error) => error.describe(),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self) -> String {
        match *self {
            Self::NoKing(side) => t!("setup.no-king", king = (side, Piece::King).describe()),
            Self::TooManyKings(side) => t!("setup.too-many-kings", side = side.describe()),
            Self::TooManyPawns(side) => t!("setup.too-many-pawns", side = side.describe()),
            Self::TooManyPieces(side) => t!("setup.too-many-pieces", side = side.describe()),
            Self::PawnOnBackRank(square) => t!("setup.pawn-on-back-rank", square = square),
            Self::KingsTouch => t!("setup.kings-touch"),
            Self::WaitingSideInCheck(side) => {
                t!("setup.waiting-side-in-check", side = side.describe())
            }
            Self::ImpossibleEnPassant(square) => t!("setup.impossible-en-passant", square = square),
        }
    }
}
