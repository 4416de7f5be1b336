//! The coach's sentences for the ear. A screen reader would spell `2.Nc7+` out sign by sign.

use rukh_game::{Check, Piece, San, Square, Wing};
use rukh_text::{Describe, Letters};

/// The text with each written move in words. A bare `e4` is a square, unless it is in a line of moves.
pub(crate) fn aloud(text: &str) -> String {
    let (mut said, mut is_in_line) = (String::new(), false);
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        let unnumbered = word.trim_start_matches(|sign| matches!(sign, '0'..='9' | '.' | '…'));
        let written = unnumbered.trim_end_matches(['.', ',', ':', ';', '!', '?']);
        let ending = &unnumbered[written.len()..];
        let is_square = word.starts_with(written) && written.len() == 2 && !is_in_line;
        let san = read(written).filter(|_| !is_square);
        // In "Nxd4 takes it", the sentence has the verb already.
        let san = san.map(|mut san| {
            let is_said = |next: &&str| san.describe().split(' ').any(|own| own == *next);
            san.captures &= !(ending.is_empty() && words.peek().is_some_and(is_said));
            san
        });
        if !said.is_empty() {
            said += if is_in_line && san.is_some() {
                "; "
            } else {
                " "
            };
        }
        match san {
            // A glyph's meaning is given beside it, so a pause does for it.
            Some(san) if ending.starts_with(['!', '?']) => said += &(san.describe() + ","),
            Some(san) => said += &(san.describe() + ending),
            None => said += word,
        }
        is_in_line = san.is_some() && ending.is_empty();
    }
    said
}

/// Standard notation in any of the reader's letters. It takes no position, so en passant is not known.
fn read(written: &str) -> Option<San> {
    let text = written.trim_end_matches(['+', '#']);
    let (text, promotion) = match text.split_once('=') {
        Some((text, letter)) => (text, Some(piece_of(letter.parse().ok()?)?)),
        None => (text, None),
    };
    let mut san = San {
        piece: Piece::King,
        from_file: None,
        from_rank: None,
        to: Square::A1,
        captures: text.contains('x'),
        en_passant: false,
        promotion,
        castles: None,
        check: match written.chars().last()? {
            '+' => Some(Check::Check),
            '#' => Some(Check::Mate),
            _ => None,
        },
    };
    match text {
        "O-O" => san.castles = Some(Wing::King),
        "O-O-O" => san.castles = Some(Wing::Queen),
        _ => {
            let (before, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
            let mut signs = before.trim_end_matches('x').chars().peekable();
            san.to = to.parse().ok()?;
            san.piece = signs
                .next_if_map(|sign| piece_of(sign).ok_or(sign))
                .unwrap_or(Piece::Pawn);
            san.from_file = signs.next_if_map(|sign| sign.try_into().or(Err(sign)));
            san.from_rank = signs.next_if_map(|sign| sign.try_into().or(Err(sign)));
            signs.next().is_none().then_some(())?;
        }
    }
    Some(san)
}

fn piece_of(sign: char) -> Option<Piece> {
    let alphabets = [Letters::English, Letters::Vietnamese, Letters::Figurines];
    let place = |letters: Letters| letters.signs().iter().position(|&own| own == sign);
    Piece::ALL
        .into_iter()
        .rev()
        .nth(alphabets.into_iter().find_map(place)?)
}

#[test]
fn moves_become_words_and_squares_stay() {
    for (written, said) in [
        (
            "This allows 2.Nc7+. The rook on a8 falls.",
            "This allows knight c7, check. The rook on a8 falls.",
        ),
        ("3...Nf6?? Blunder", "knight f6, Blunder"),
        (
            "Play 9.e4 e5 10.O-O-O now",
            "Play pawn e4; pawn e5; castles queenside now",
        ),
        (
            "gxf8=N# and R1a3",
            "pawn g takes f8, promotes to knight, checkmate and rook 1 to a3",
        ),
        (
            "9.Nxd4 takes it, and 10.Bxf7 wins",
            "knight d4 takes it, and bishop takes f7 wins",
        ),
        ("Mbd2, ♕xh7", "knight b to d2, queen takes h7"),
        ("Rabe2 wins 17 pawns… é1 ở", "Rabe2 wins 17 pawns… é1 ở"),
    ] {
        assert_eq!(aloud(written), said);
    }
}
