//! Reads the fields of a FEN. All but the board may be missing.

use super::{FenError, outermost, unwrap};
use crate::{Position, Setup, Wing, written::figurine};
use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};

/// No FEN is near this long, whatever it is wrapped in.
const LONGEST: usize = 4096;

pub(super) fn setup(text: &str, chess960: bool) -> Result<Setup, FenError> {
    let text = text.trim();
    let text = unwrap::fields(&text[..text.floor_char_boundary(LONGEST)]);
    let (text, operations) = text.split_once(';').unwrap_or((&text, ""));
    let mut fields = text.split_whitespace();
    let mut setup = Setup {
        chess960,
        ..Setup::empty()
    };
    place_pieces(&mut setup, fields.next().ok_or(FenError::Empty)?)?;
    if let Some(field) = fields.next() {
        setup.turn = match field.to_ascii_lowercase().as_str() {
            "w" | "white" => Color::White,
            "b" | "black" => Color::Black,
            _ => return Err(FenError::Turn(brief(field))),
        };
    }
    let mut fields = fields.peekable();
    // Counters may come early, where the fields before them were left out.
    let is_word = |field: &&str| !field.starts_with(|c: char| c.is_ascii_digit());
    if let Some(field) = fields.next_if(|field| is_word(field) && square(field).is_none()) {
        grant_castling(&mut setup, field).ok_or_else(|| FenError::Castling(brief(field)))?;
    }
    if let Some(field) = fields.next_if(is_word).filter(|&field| field != "-") {
        setup.en_passant = Some(square(field).ok_or_else(|| FenError::EnPassant(brief(field)))?);
    }
    for counter in [&mut setup.halfmove_clock, &mut setup.fullmove] {
        // EPD has operations, such as `bm Rd7`, where FEN has counters.
        let is_operation = |field: &str| field.len() > 1 && field.starts_with(char::is_alphabetic);
        if let Some(field) = fields
            .next_if(|field| !is_operation(field))
            .filter(|&f| f != "-")
        {
            *counter = field.parse().map_err(|_| FenError::Counter(brief(field)))?;
        }
    }
    let rest: Vec<_> = fields.chain(operations.split([' ', ';'])).collect();
    for pair in rest.windows(2) {
        match (pair[0], pair[1].parse()) {
            ("hmvc", Ok(count)) => setup.halfmove_clock = count,
            ("fmvn", Ok(count)) => setup.fullmove = count,
            ("moves", _) if operations.is_empty() && !pair[1].is_empty() => {
                return Err(FenError::MovesFollow);
            }
            _ => {}
        }
    }
    Ok(setup)
}

fn brief(field: &str) -> String {
    field.chars().take(20).collect()
}

fn square(field: &str) -> Option<Square> {
    field.to_ascii_lowercase().parse().ok()
}

fn place_pieces(setup: &mut Setup, board: &str) -> Result<(), FenError> {
    let rows = board.trim_end_matches('/').split('/');
    match rows.clone().count() {
        8 => {}
        1 => return Err(FenError::NoBoard),
        count => return Err(FenError::RankCount(count)),
    }
    for (row, rank) in rows.zip(Rank::ALL.into_iter().rev()) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(gap) = letter.to_digit(10) {
                squares += gap as usize;
                continue;
            }
            let piece = piece(letter).ok_or(FenError::UnknownPiece { rank, letter })?;
            if let Some(file) = File::try_index(squares) {
                setup.pieces[Square::new(file, rank) as usize] = Some(piece);
            }
            squares += 1;
        }
        if squares != File::NUM {
            return Err(FenError::RankLength { rank, squares });
        }
    }
    Ok(())
}

fn piece(letter: char) -> Option<(Color, Piece)> {
    figurine(letter).or_else(|| Some((owner(letter), letter.to_ascii_lowercase().try_into().ok()?)))
}

fn owner(letter: char) -> Color {
    if letter.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    }
}

fn grant_castling(setup: &mut Setup, field: &str) -> Option<()> {
    let known_chess960 = setup.chess960;
    let mut wings = Vec::new();
    let mut named = BitBoard::EMPTY;
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = owner(letter);
        match letter.to_ascii_lowercase() {
            'k' => wings.push((color, Wing::King)),
            'q' => wings.push((color, Wing::Queen)),
            file => {
                named |=
                    Square::new(file.try_into().ok()?, Rank::First.relative_to(color)).bitboard()
            }
        }
    }
    let mut possible = |chess960| {
        setup.chess960 = chess960;
        let each = Color::ALL.map(|color| Wing::ALL.map(|wing| setup.castling_rooks(color, wing)));
        each.into_iter()
            .flatten()
            .fold(BitBoard::EMPTY, |all, rooks| all | rooks)
    };
    let (standard, shuffled) = (possible(false), possible(true));
    let only_shuffled = shuffled - standard;
    setup.chess960 = known_chess960
        || !named.is_disjoint(only_shuffled)
        || ((!wings.is_empty() || !named.is_empty()) && is_shuffled_array(setup));
    let by_wing = wings
        .iter()
        .filter_map(|&(color, wing)| outermost(setup.castling_rooks(color, wing), wing));
    setup.castling = (named & shuffled) | by_wing.collect();
    Some(())
}

/// Whether the pieces stand in a Chess960 starting array other than the usual one.
fn is_shuffled_array(setup: &Setup) -> bool {
    let white = |piece| setup.squares(Color::White, piece);
    let at_home = |piece, count| {
        white(piece).len() == count && white(piece).is_subset(Rank::First.bitboard())
    };
    Piece::ALL
        .into_iter()
        .all(|piece| white(piece).flip_ranks() == setup.squares(Color::Black, piece))
        && white(Piece::Pawn) == Rank::Second.bitboard()
        && [Piece::Knight, Piece::Bishop, Piece::Rook]
            .into_iter()
            .all(|piece| at_home(piece, 2))
        && at_home(Piece::Queen, 1)
        && setup.pieces != Position::standard().setup().pieces
        && (white(Piece::Bishop) & BitBoard::DARK_SQUARES).len() == 1
        && Wing::ALL
            .into_iter()
            .all(|wing| setup.castling_rooks(Color::White, wing).len() == 1)
}
