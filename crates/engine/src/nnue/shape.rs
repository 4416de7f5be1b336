//! A network's shape and file format, on which the engine and the trainer must agree.
//!
//! Each side sees the board through the same first layer. Its values are clipped to 0..=1, and each
//! in the first half is multiplied by its twin in the second. Both sides' products, the mover's
//! first, go to one of the `HEADS`, chosen by the pieces left. Nearly all products are zero, and a
//! head spends no time on those.

pub use super::tail::{Activations, Layer, Tail};
use cozy_chess::{Color, File, Piece, Square};

/// One input for each colour, piece and square.
pub const FEATURES: usize = Color::NUM * Piece::NUM * Square::NUM;
pub const HEADS: usize = 4;
/// In each of a head's two layers.
pub const NEURONS: usize = 16;
/// The first layer is summed in blocks of this many values, which fit the vector registers.
pub const BLOCK: usize = 64;

/// The integers that stand for 1.0: in the first layer, in a product of two of its values, in the
/// products' weights, and in the numbers of a [`Tail`].
pub const HIDDEN_ONE: i16 = 255;
pub const PRODUCT_ONE: i16 = ((HIDDEN_ONE as i32 * HIDDEN_ONE as i32) >> PRODUCT_SHIFT) as i16;
pub const HEAD_ONE: i16 = 64;
pub const TAIL_ONE: i16 = 128;
/// A product loses this many bits, so that the many tiny ones are zero.
pub const PRODUCT_SHIFT: u32 = 7;
/// An output of 1.0 is this many centipawns.
pub const CENTIPAWNS: i32 = 150;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error("this is not a network of Rukh's")]
    Format,
    #[error("the width must be a multiple of 128, up to 2048")]
    Width,
    #[error("there must be 1, 2, 4 or 8 king buckets")]
    KingBuckets,
    #[error("the step must be from 1 to 32")]
    Step,
    #[error("the weights do not fill the shape exactly")]
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Of the first layer, for each side.
    pub width: usize,
    /// With more than one, a feature's weights are shared ones plus those for where its king is.
    pub king_buckets: usize,
    /// The features' weights are multiples of this, so doubling it saves about a bit of each.
    pub step: usize,
}

const MAGIC: &[u8; 4] = b"RUKH";
/// In a file, this byte says that a number too large for one byte follows in two.
const WIDE: u8 = 0x80;

impl Shape {
    pub fn check(self) -> Result<Self, NetworkError> {
        match self {
            _ if !(1..=2048).contains(&self.width) || !self.width.is_multiple_of(2 * BLOCK) => {
                Err(NetworkError::Width)
            }
            _ if !matches!(self.king_buckets, 1 | 2 | 4 | 8) => Err(NetworkError::KingBuckets),
            _ if !(1..=32).contains(&self.step) => Err(NetworkError::Step),
            _ => Ok(self),
        }
    }

    /// The sets of `FEATURES` rows in a file: the shared one, and then any for king buckets.
    pub fn feature_sets(self) -> usize {
        if self.king_buckets == 1 {
            1
        } else {
            1 + self.king_buckets
        }
    }

    /// `numbers` are in this order: the features' rows in steps, the first layer's biases, each head's
    /// `NEURONS` weights for each product, and each head's [`Tail`].
    pub fn encode(self, numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        let header = [self.width / BLOCK, self.king_buckets, self.step];
        let mut bytes = [&MAGIC[..], &header.map(|number| number as u8)].concat();
        for number in numbers {
            let [low, high] = number.to_le_bytes();
            if (-127..=127).contains(&number) {
                bytes.push(low);
            } else {
                bytes.extend([WIDE, low, high]);
            }
        }
        bytes
    }

    pub fn decode(file: &[u8]) -> Result<(Self, impl Iterator<Item = i16>), NetworkError> {
        let parts = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let (header, bytes) = parts.ok_or(NetworkError::Format)?;
        let [blocks, king_buckets, step] = header.map(usize::from);
        let shape = Self {
            width: blocks * BLOCK,
            king_buckets,
            step,
        };
        let mut bytes = bytes.iter().copied();
        let numbers = std::iter::from_fn(move || match bytes.next()? {
            WIDE => Some(i16::from_le_bytes([bytes.next()?, bytes.next()?])),
            narrow => Some(narrow.cast_signed().into()),
        });
        Ok((shape.check()?, numbers))
    }

    /// The buckets are finest at home, where a king spends most of a game.
    #[inline]
    pub fn perspective(self, side: Color, king: Square) -> Perspective {
        let ranks = if side == Color::Black { 0b111_000 } else { 0 };
        let files = if king.file() >= File::E { 0b111 } else { 0 };
        let seen = king as u8 ^ (ranks | files);
        let king_bucket = match (self.king_buckets, seen / 8, seen % 8) {
            (1, ..) => 0,
            (2, rank, _) => u8::from(rank >= 2),
            (4, 0, file) => file / 2,
            (4, rank, _) => 2 + u8::from(rank >= 2),
            (_, 0, file) => file,
            (_, 1, file) => 4 + file / 2,
            (_, rank, _) => 6 + u8::from(rank >= 4),
        };
        Perspective {
            side,
            square_flip: ranks | files,
            king_bucket,
        }
    }
}

/// How one side sees the board: from its own first rank, with its king on the queen's side.
#[derive(Clone, Copy, PartialEq)]
pub struct Perspective {
    side: Color,
    square_flip: u8,
    king_bucket: u8,
}

impl Perspective {
    /// Below `FEATURES` times the number of king buckets.
    #[inline]
    pub fn feature(self, color: Color, piece: Piece, square: Square) -> usize {
        let kind = usize::from(color != self.side) * Piece::NUM + piece as usize;
        usize::from(self.king_bucket) * FEATURES
            + kind * Square::NUM
            + usize::from((square as u8 ^ self.square_flip) & 63)
    }

    /// Tells one side's perspectives apart, below twice the number of king buckets.
    pub(super) fn index(self) -> usize {
        usize::from(2 * self.king_bucket + (self.square_flip & 1))
    }
}

/// The head for a board with this many pieces, kings included.
pub fn head(pieces: usize) -> usize {
    (pieces.saturating_sub(4) / 7).min(HEADS - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shape_and_every_number_survive_the_file() {
        let shape = Shape {
            width: 768,
            king_buckets: 4,
            step: 3,
        };
        let file = shape.encode(i16::MIN..=i16::MAX);
        let (read, numbers) = Shape::decode(&file).unwrap();
        assert!(read == shape && numbers.eq(i16::MIN..=i16::MAX));
    }
}
