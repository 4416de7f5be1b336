//! The shipped puzzles, at about 40 bytes each.
//!
//! After the signature, each puzzle is: its id's length and bytes; the rating (2 bytes); the number
//! of themes and one byte for each; the occupied squares (8 bytes) and half a byte for each man;
//! the side to move with the en passant file; the files of the rooks that may castle (a byte a
//! side); the halfmove clock; the move number; the number of moves and 2 bytes for each. Numbers
//! are little-endian.

use super::Puzzle;
use crate::theme::Theme;
use rukh_game::{BitBoard, Color, File, Move, Piece, Rank, Setup, Square};

const SIGNATURE: &[u8] = b"rukh-puzzles-1";

/// `None` if a puzzle is unrated, Chess960, or has a count that does not fit in a byte.
pub fn pack_puzzles(puzzles: &[Puzzle]) -> Option<Vec<u8>> {
    let mut out = SIGNATURE.to_vec();
    for puzzle in puzzles {
        let setup = Some(puzzle.start.setup()).filter(|setup| !setup.chess960)?;
        out.push(puzzle.id.len().try_into().ok()?);
        out.extend(puzzle.id.bytes());
        out.extend(puzzle.rating?.to_le_bytes());
        out.push(puzzle.themes.iter().count() as u8);
        out.extend(puzzle.themes.iter().map(|theme| theme as u8));

        out.extend(puzzle.start.board().occupied().0.to_le_bytes());
        let men = setup.pieces.iter().flatten();
        let men: Vec<_> = men
            .map(|&(color, piece)| (color as u8) << 3 | piece as u8)
            .collect();
        out.extend(
            men.chunks(2)
                .map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4),
        );
        let en_passant = setup.en_passant.map_or(0, |square| square.file() as u8 + 1);
        out.push(en_passant << 1 | setup.turn as u8);
        let [white, .., black] = setup.castling.0.to_le_bytes();
        out.extend([
            white,
            black,
            setup.halfmove_clock.try_into().ok()?,
            setup.fullmove.try_into().ok()?,
        ]);

        out.push(puzzle.moves.len().try_into().ok()?);
        for mv in &puzzle.moves {
            // A pawn is 0, and nothing promotes to one.
            let promotion = mv.promotion.map_or(0, |piece| piece as u8);
            out.extend([
                mv.from as u8 | promotion << 6,
                mv.to as u8 | promotion >> 2 << 6,
            ]);
        }
    }
    Some(out)
}

/// `None` if the bytes are not a whole pack of legal puzzles.
pub fn unpack_puzzles(bytes: &[u8]) -> Option<Vec<Puzzle>> {
    let mut reader = Reader(bytes.strip_prefix(SIGNATURE)?);
    let mut puzzles = Vec::new();
    while !reader.0.is_empty() {
        puzzles.push(reader.puzzle()?);
    }
    Some(puzzles)
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    /// A count, then that many items of this size.
    fn list(&mut self, size: usize) -> Option<&'a [u8]> {
        let [count] = self.array()?;
        self.take(usize::from(count) * size)
    }

    fn puzzle(&mut self) -> Option<Puzzle> {
        let id = str::from_utf8(self.list(1)?).ok()?;
        let rating = u16::from_le_bytes(self.array()?);
        let themes = self.list(1)?;
        let start = self.setup()?.validate().ok()?;
        let moves = self.list(2)?.as_chunks().0.iter().map(|&[from, to]| Move {
            from: Square::index(usize::from(from & 63)),
            to: Square::index(usize::from(to & 63)),
            promotion: Piece::try_index(usize::from(from >> 6 | to >> 6 << 2))
                .filter(|&piece| piece != Piece::Pawn),
        });
        let mut puzzle = Puzzle::new(id, start, moves.collect()).ok()?;
        puzzle.rating = Some(rating);
        for &theme in themes {
            puzzle.themes.add(*Theme::ALL.get(usize::from(theme))?);
        }
        Some(puzzle)
    }

    fn setup(&mut self) -> Option<Setup> {
        let mut setup = Setup::empty();
        let occupied = BitBoard(u64::from_le_bytes(self.array()?));
        let men = self.take(occupied.len().div_ceil(2) as usize)?;
        for (square, man) in occupied
            .iter()
            .zip(men.iter().flat_map(|pair| [pair & 15, pair >> 4]))
        {
            let man = usize::from(man);
            setup.pieces[square as usize] =
                Some((Color::index(man >> 3), Piece::try_index(man & 7)?));
        }
        let [flags, white, black, halfmove_clock, fullmove] = self.array()?;
        setup.turn = Color::index(usize::from(flags & 1));
        let file = usize::from(flags >> 1)
            .checked_sub(1)
            .and_then(File::try_index);
        setup.en_passant = file.map(|file| Square::new(file, Rank::Sixth.relative_to(setup.turn)));
        setup.castling = BitBoard(u64::from(white) | u64::from(black) << 56);
        (setup.halfmove_clock, setup.fullmove) = (halfmove_clock.into(), fullmove.into());
        Some(setup)
    }
}
