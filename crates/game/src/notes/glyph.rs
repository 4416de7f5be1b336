//! Numeric annotation glyphs, and the signs that stand for them in print.

/// A numeric annotation glyph: `$1` is a good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glyph(pub u8);

/// Each glyph's sign in print, then the other ways in which it is typed.
const SIGNS: &[(u8, &[&str])] = &[
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼", "!!!"]),
    (4, &["??", "⁇", "???"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□", "[]", "◻"]),
    (10, &["=", "=="]),
    (13, &["∞", "~", "~~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+", "-/=", "=/-"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+−", "+-"]),
    (19, &["−+", "-+"]),
    (20, &["+−−", "+--"]),
    (21, &["−−+", "--+"]),
    (22, &["⨀", "⊙", "ʘ"]),
    (26, &["○"]),
    (32, &["⟳", "↻"]),
    (36, &["↑", "|^"]),
    (40, &["→", "->"]),
    (44, &["=∞", "=/∞", "∞/=", "∞=", "~=", "=/~", "~/=", "⯹"]),
    (132, &["⇆", "⇄", "<=>"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ", "△"]),
    (141, &["∇"]),
    (142, &["⌓", ">=", "≥"]),
    (143, &["≤", "<="]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
];

impl Glyph {
    pub const GOOD: Self = Self(1);
    pub const MISTAKE: Self = Self(2);
    pub const BRILLIANT: Self = Self(3);
    pub const BLUNDER: Self = Self(4);
    pub const INTERESTING: Self = Self(5);
    pub const DUBIOUS: Self = Self(6);

    /// The sign used in print, where there is one.
    pub fn sign(self) -> Option<&'static str> {
        let number = match self.0 {
            8 => 7,
            11 | 12 => 10,
            // These come in pairs, for White and for Black, under one sign.
            23 | 27 | 33 | 37 | 41 | 45 | 133 | 139 => self.0 - 1,
            number => number,
        };
        SIGNS
            .iter()
            .find(|&&(own, _)| own == number)
            .map(|(_, signs)| signs[0])
    }

    pub fn from_sign(sign: &str) -> Option<Self> {
        SIGNS
            .iter()
            .find(|(_, signs)| signs.contains(&sign))
            .map(|&(number, _)| Self(number))
    }

    /// Whether it judges the move, as `!` does, and so is printed tight against it.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    pub(super) fn excludes(self, other: Self) -> bool {
        let judges_position = |glyph: Self| (10..=21).contains(&glyph.0);
        (self.judges_move() && other.judges_move())
            || (judges_position(self) && judges_position(other))
    }
}
