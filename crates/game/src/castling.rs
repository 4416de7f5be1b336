//! Castling (article 3.8.2, and guideline II.3 for Chess960).

use crate::Position;
use cozy_chess::{Color, File, Move, Piece, Rank, Square, get_between_rays};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

/// Where king and rook stand before and after castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub(crate) wing: Wing,
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

/// Why castling is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingFault {
    RightLost,
    InCheck,
    Blocked(Square),
    Attacked(Square),
}

impl Wing {
    pub(crate) const ALL: [Self; 2] = [Self::King, Self::Queen];

    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook.file() > king.file() {
            Self::King
        } else {
            Self::Queen
        }
    }
}

impl Castling {
    fn new(king_from: Square, rook_from: Square) -> Self {
        let wing = Wing::of(king_from, rook_from);
        let (king_file, rook_file) = match wing {
            Wing::King => (File::G, File::F),
            Wing::Queen => (File::C, File::D),
        };
        Self {
            wing,
            king_from,
            king_to: Square::new(king_file, king_from.rank()),
            rook_from,
            rook_to: Square::new(rook_file, king_from.rank()),
        }
    }
}

impl Position {
    /// The squares involved, if the move is castling.
    pub fn castling(&self, mv: Move) -> Option<Castling> {
        let rooks = self.board.colored_pieces(self.turn(), Piece::Rook);
        (rooks.has(mv.to) && mv.from == self.king(self.turn()))
            .then(|| Castling::new(mv.from, mv.to))
    }

    /// The castling that a side still has the right to, whether or not it can be played now.
    pub fn castling_right(&self, color: Color, wing: Wing) -> Option<Castling> {
        let rights = self.board.castle_rights(color);
        let file = match wing {
            Wing::King => rights.short,
            Wing::Queen => rights.long,
        }?;
        let rook = Square::new(file, Rank::First.relative_to(color));
        Some(Castling::new(self.king(color), rook))
    }

    pub(crate) fn castle(&self, wing: Wing) -> Result<Move, CastlingFault> {
        let castling = self
            .castling_right(self.turn(), wing)
            .ok_or(CastlingFault::RightLost)?;
        let Castling {
            king_from,
            king_to,
            rook_from,
            rook_to,
            ..
        } = castling;
        let mv = Move {
            from: king_from,
            to: rook_from,
            promotion: None,
        };
        if self.is_legal(mv) {
            return Ok(mv);
        }
        if self.in_check() {
            return Err(CastlingFault::InCheck);
        }
        let king_path = get_between_rays(king_from, king_to) | king_to.bitboard();
        let rook_path = get_between_rays(rook_from, rook_to) | rook_to.bitboard();
        let others = self.board.occupied() - king_from.bitboard() - rook_from.bitboard();
        if let Some(square) = ((king_path | rook_path) & others).next_square() {
            return Err(CastlingFault::Blocked(square));
        }
        let setup = self.setup();
        let attacked = king_path
            .iter()
            .find(|&square| setup.attacks(!self.turn(), square));
        // Failing that, the rook was shielding the king's last square.
        Err(CastlingFault::Attacked(attacked.unwrap_or(king_to)))
    }
}
