//! Pieces on a board, which may or may not be a legal position.

use crate::{Position, Wing, attacks};
use cozy_chess::{
    BitBoard, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves, get_pawn_attacks,
};

/// A position as a FEN or an editor describes it, before the laws are applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Indexed by `Square as usize`.
    pub pieces: [Option<(Color, Piece)>; Square::NUM],
    pub turn: Color,
    /// The squares of the rooks that may castle.
    pub castling: BitBoard,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u32,
    pub fullmove: u32,
    pub chess960: bool,
}

/// Why a setup is not a legal position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NoKing(Color),
    TooManyKings(Color),
    TooManyPawns(Color),
    TooManyPieces(Color),
    PawnOnBackRank(Square),
    KingsTouch,
    /// This side is in check, though it is not to move.
    WaitingSideInCheck(Color),
    /// The double step that the square implies cannot have given the check on the board.
    ImpossibleEnPassant(Square),
}

impl Setup {
    pub fn empty() -> Self {
        Self {
            pieces: [None; Square::NUM],
            turn: Color::White,
            castling: BitBoard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove: 1,
            chess960: false,
        }
    }

    /// The legal position. Castling and en passant rights that the pieces rule out are dropped.
    pub fn validate(&self) -> Result<Position, SetupError> {
        self.check_material()?;
        self.check_kings()?;
        let mut builder = BoardBuilder::empty();
        builder.board = self
            .pieces
            .map(|piece| piece.map(|(color, piece)| (piece, color)));
        builder.side_to_move = self.turn;
        for color in Color::ALL {
            let file = |wing| {
                (self.castling_rooks(color, wing) & self.castling)
                    .next_square()
                    .map(Square::file)
            };
            let rights = builder.castle_rights_mut(color);
            (rights.short, rights.long) = (file(Wing::King), file(Wing::Queen));
        }
        builder.en_passant = self
            .en_passant
            .filter(|&square| self.can_take_en_passant(square));
        let board = builder.build().map_err(|_| match builder.en_passant {
            Some(square) => SetupError::ImpossibleEnPassant(square),
            None => SetupError::WaitingSideInCheck(!self.turn),
        })?;
        Ok(Position {
            board,
            halfmove_clock: self.halfmove_clock,
            fullmove: self.fullmove.max(1),
            chess960: self.chess960,
        })
    }

    /// The rooks that stand where a side could castle with them on this wing.
    pub fn castling_rooks(&self, color: Color, wing: Wing) -> BitBoard {
        let home = Rank::First.relative_to(color).bitboard();
        let (king_files, rook_files) = match self.chess960 {
            true => (BitBoard::FULL, BitBoard::FULL),
            false => (File::E.bitboard(), File::A.bitboard() | File::H.bitboard()),
        };
        let Some(king) = (self.squares(color, Piece::King) & home & king_files).next_square()
        else {
            return BitBoard::EMPTY;
        };
        let rooks = self.squares(color, Piece::Rook) & home & rook_files;
        rooks
            .iter()
            .filter(|&rook| Wing::of(king, rook) == wing)
            .collect()
    }

    pub(crate) fn squares(&self, color: Color, piece: Piece) -> BitBoard {
        self.squares_where(|standing| standing == (color, piece))
    }

    fn squares_where(&self, wanted: impl Fn((Color, Piece)) -> bool) -> BitBoard {
        let squares = Square::ALL.into_iter();
        squares
            .filter(|&square| self.pieces[square as usize].is_some_and(&wanted))
            .collect()
    }

    pub(crate) fn attacks(&self, by: Color, square: Square) -> bool {
        let occupied = self.squares_where(|_| true);
        Piece::ALL.into_iter().any(|piece| {
            !(attacks(piece, !by, square, occupied) & self.squares(by, piece)).is_empty()
        })
    }

    fn in_check(&self, color: Color) -> bool {
        self.squares(color, Piece::King)
            .iter()
            .any(|king| self.attacks(!color, king))
    }

    fn check_material(&self) -> Result<(), SetupError> {
        for color in Color::ALL {
            match self.squares(color, Piece::King).len() {
                0 => return Err(SetupError::NoKing(color)),
                1 => {}
                _ => return Err(SetupError::TooManyKings(color)),
            }
            let pawns = self.squares(color, Piece::Pawn);
            let back_ranks = Rank::First.bitboard() | Rank::Eighth.bitboard();
            if let Some(square) = (pawns & back_ranks).next_square() {
                return Err(SetupError::PawnOnBackRank(square));
            }
            if pawns.len() > 8 {
                return Err(SetupError::TooManyPawns(color));
            }
            if self.squares_where(|(owner, _)| owner == color).len() > 16 {
                return Err(SetupError::TooManyPieces(color));
            }
        }
        Ok(())
    }

    // cozy-chess accepts touching kings, and panics once one has taken the other.
    fn check_kings(&self) -> Result<(), SetupError> {
        let kings = self.squares_where(|(_, piece)| piece == Piece::King);
        if kings
            .iter()
            .any(|king| !get_king_moves(king).is_disjoint(kings))
        {
            return Err(SetupError::KingsTouch);
        }
        if self.in_check(!self.turn) {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        Ok(())
    }

    fn can_take_en_passant(&self, target: Square) -> bool {
        let us = self.turn;
        let on = |rank: Rank| Square::new(target.file(), rank.relative_to(us)) as usize;
        let just_stepped = target as usize == on(Rank::Sixth)
            && self.pieces[on(Rank::Fifth)] == Some((!us, Piece::Pawn))
            && self.pieces[on(Rank::Sixth)].is_none()
            && self.pieces[on(Rank::Seventh)].is_none();
        let takers = get_pawn_attacks(target, !us) & self.squares(us, Piece::Pawn);
        just_stepped
            && takers.iter().any(|from| {
                let mut after = self.clone();
                after.pieces[target as usize] = after.pieces[from as usize].take();
                after.pieces[on(Rank::Fifth)] = None;
                !after.in_check(us)
            })
    }
}

impl Position {
    pub fn setup(&self) -> Setup {
        let rights = Color::ALL
            .into_iter()
            .flat_map(|color| Wing::ALL.map(|wing| self.castling_right(color, wing)));
        Setup {
            pieces: Square::ALL.map(|square| self.piece_at(square)),
            turn: self.turn(),
            castling: rights
                .flatten()
                .map(|castling| castling.rook_from)
                .collect(),
            en_passant: self.en_passant(),
            halfmove_clock: self.halfmove_clock,
            fullmove: self.fullmove,
            chess960: self.chess960,
        }
    }
}
