//! The letters that stand for the pieces where a person reads or types a move.
//!
//! Files and the game tree know only the English ones.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Letters {
    #[default]
    English,
    Vietnamese,
    Figurines,
}

thread_local! {
    static IN_USE: Cell<Letters> = const { Cell::new(Letters::English) };
}

impl Letters {
    /// King, queen, rook, bishop and knight.
    pub fn signs(self) -> [char; 5] {
        match self {
            Self::English => ['K', 'Q', 'R', 'B', 'N'],
            Self::Vietnamese => ['V', 'H', 'X', 'T', 'M'],
            Self::Figurines => ['♔', '♕', '♖', '♗', '♘'],
        }
    }

    /// Makes these the letters that [`lettered`] writes.
    pub fn select(self) {
        IN_USE.set(self);
    }

    fn convert(self, sign: char, into: Self) -> Option<char> {
        let piece = self.signs().iter().position(|&own| own == sign)?;
        Some(into.signs()[piece])
    }
}

/// Text with each move in it written in the reader's letters. Other words stay as they are.
pub fn lettered(text: &str) -> String {
    let mut written = String::with_capacity(text.len());
    let mut before = ' ';
    for (index, sign) in text.char_indices() {
        let rest = &text[index + sign.len_utf8()..];
        let is_piece = before == '=' || (!before.is_alphanumeric() && ends_a_move(rest));
        let own = Letters::English.convert(sign, IN_USE.get());
        written.push(own.filter(|_| is_piece).unwrap_or(sign));
        before = sign;
    }
    written
}

/// Whether text begins with what follows a piece's letter, such as `f3` or `1xe4`.
fn ends_a_move(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphanumeric()).next();
    match word.unwrap_or_default().as_bytes() {
        [origin @ .., b'a'..=b'h', b'1'..=b'8'] => {
            origin.len() <= 3
                && origin
                    .iter()
                    .all(|c| matches!(c, b'a'..=b'h' | b'1'..=b'8' | b'x'))
        }
        _ => false,
    }
}

/// A piece's letter in English, whichever letters it was typed in. Its case is kept.
pub fn english_letter(sign: char) -> char {
    let capital = sign.to_ascii_uppercase();
    match Letters::Vietnamese.convert(capital, Letters::English) {
        Some(letter) if capital == sign => letter,
        Some(letter) => letter.to_ascii_lowercase(),
        None => sign,
    }
}

/// A typed move in English letters. Vietnamese ones are always understood, as figurines are.
pub fn in_english_letters(typed: &str) -> String {
    let mut signs: Vec<char> = typed
        .trim_end_matches(['+', '#', '!', '?'])
        .chars()
        .collect();
    let is_number = |sign: &&char| matches!(sign, '0'..='9' | '.' | '…' | ' ');
    let start = signs.iter().take_while(is_number).count();
    if let [first, rest @ ..] = &mut signs[start..] {
        // H is a file too, and then a rank follows it, or a capture on the g-file.
        let may_be_file = matches!(
            rest,
            ['1'..='8' | 'g' | 'G', ..] | ['x' | 'X', 'g' | 'G', ..]
        );
        let is_queen = *first == 'H' && rest.len() > 1 && IN_USE.get() == Letters::Vietnamese;
        if !first.eq_ignore_ascii_case(&'h') || !may_be_file || is_queen {
            *first = english_letter(*first);
        }
        if let [.., '=' | '1' | '8', promotion] = rest {
            *promotion = english_letter(*promotion);
        }
    }
    signs.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rukh_game::Position;

    #[test]
    fn only_the_moves_in_a_text_change() {
        let text = "Black's Bad Rabe2 and (Nf3, 2.R1xe4+ exd8=Q# O-O) in B12";
        assert_eq!(lettered(text), text);
        Letters::Vietnamese.select();
        assert_eq!(
            lettered("Be Bad: Kh1 Qxa8 Rad1 Bb5"),
            "Be Bad: Vh1 Hxa8 Xad1 Tb5"
        );
        Letters::Figurines.select();
        assert_eq!(
            lettered("(Nf3, 2.R1xe4+ exd8=Q# O-O) in B12"),
            "(♘f3, 2.♖1xe4+ exd8=♕# O-O) in B12"
        );
    }

    #[test]
    fn every_move_can_be_typed_as_it_is_shown() {
        let fen = "r3k1n1/1P5P/6p1/7P/7Q/2NB1Q2/7P/R3K1NR w KQ - 0 1";
        let position = Position::from_fen(fen).unwrap();
        for letters in [Letters::English, Letters::Vietnamese, Letters::Figurines] {
            letters.select();
            for play in position.legal_moves() {
                for typed in [lettered(&position.san(play)), position.uci(play)] {
                    assert_eq!(
                        position.parse_move(&in_english_letters(&typed)),
                        Ok(play),
                        "{typed}"
                    );
                }
            }
        }
    }

    #[test]
    fn small_letters_are_understood_and_the_h_pawn_stays_a_pawn() {
        for (typed, english) in [
            ("mf3", "nf3"),
            ("he2", "qe2"),
            ("1. Tc4", "1. Bc4"),
            ("a8h", "a8q"),
        ] {
            assert_eq!(in_english_letters(typed), english);
        }
        for typed in ["h4", "H4", "hxg5", "h2h4", "gh", "", "é"] {
            assert_eq!(in_english_letters(typed), typed);
        }
    }
}
