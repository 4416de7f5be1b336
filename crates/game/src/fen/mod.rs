//! Forsyth-Edwards Notation: read as people paste it, written as X-FEN.

mod read;
mod unwrap;

use crate::{Position, Setup, SetupError, Wing};
use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};
use std::fmt::Write;

/// Why a text is not the FEN of a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FenError {
    Empty,
    NoBoard,
    RankCount(usize),
    RankLength {
        rank: Rank,
        squares: usize,
    },
    UnknownPiece {
        rank: Rank,
        letter: char,
    },
    Turn(String),
    Castling(String),
    EnPassant(String),
    Counter(String),
    /// Moves follow the position, and would be lost.
    MovesFollow,
    Illegal(SetupError),
}

impl Position {
    /// Reads a FEN or EPD, also from inside quotes, a PGN tag or a web address.
    ///
    /// It is Chess960 if it names castling rooks by file where standard chess has none, or has
    /// castling rights on a Chess960 starting array.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Setup::from_fen(text)?.validate().map_err(FenError::Illegal)
    }

    /// Reads a FEN that is known to be Chess960, so that `KQkq` mean the outermost rooks.
    pub fn from_fen_chess960(text: &str) -> Result<Self, FenError> {
        read::setup(text, true)?
            .validate()
            .map_err(FenError::Illegal)
    }

    pub fn fen(&self) -> String {
        self.setup().fen()
    }
}

impl Setup {
    /// Reads a FEN without asking whether the position is legal.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        read::setup(text, false)
    }

    pub fn fen(&self) -> String {
        let mut fen = String::new();
        for rank in Rank::ALL.into_iter().rev() {
            let mut gap = 0;
            for file in File::ALL {
                match self.pieces[Square::new(file, rank) as usize] {
                    Some((color, piece)) => {
                        fen.extend(char::from_digit(gap, 10).filter(|_| gap > 0));
                        fen.push(cased(piece.into(), color));
                        gap = 0;
                    }
                    None => gap += 1,
                }
            }
            fen.extend(char::from_digit(gap, 10).filter(|_| gap > 0));
            fen.push(if rank == Rank::First { ' ' } else { '/' });
        }
        let en_passant = self
            .en_passant
            .map_or("-".into(), |square| square.to_string());
        let (turn, castling) = (self.turn, self.castling_field());
        let _ = write!(
            fen,
            "{turn} {castling} {en_passant} {} {}",
            self.halfmove_clock, self.fullmove
        );
        fen
    }

    fn castling_field(&self) -> String {
        let mut field = String::new();
        for color in Color::ALL {
            for (wing, letter) in [(Wing::King, Piece::King), (Wing::Queen, Piece::Queen)] {
                let rooks = self.castling_rooks(color, wing);
                if let Some(rook) = (rooks & self.castling).next_square() {
                    let is_outermost = outermost(rooks, wing) == Some(rook);
                    field.push(cased(
                        if is_outermost {
                            letter.into()
                        } else {
                            rook.file().into()
                        },
                        color,
                    ));
                }
            }
        }
        if field.is_empty() { "-".into() } else { field }
    }
}

fn outermost(rooks: BitBoard, wing: Wing) -> Option<Square> {
    match wing {
        Wing::King => rooks.iter().last(),
        Wing::Queen => rooks.next_square(),
    }
}

fn cased(letter: char, color: Color) -> char {
    match color {
        Color::White => letter.to_ascii_uppercase(),
        Color::Black => letter,
    }
}
