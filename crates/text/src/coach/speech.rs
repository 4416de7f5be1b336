//! Sentences that know which moves they quote, and to whom they are said.

use crate::{Describe, lettered, t};
use rukh_coach::{Man, Reason};
use rukh_game::{Color, Piece};
use std::ops::Range;

/// No sentence quotes more.
pub(super) const QUOTED_PLIES: usize = 3;

/// Where a quoted line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// In the position before the move that is remarked on.
    Instead,
    /// In the position after it.
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Words(String),
    /// As it is written, with its index in its line.
    Move(String, Branch, usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    pub text: String,
    /// Runs of moves as they are written, each with its line and the index of its first.
    quotes: Vec<(String, Branch, usize)>,
    /// The side that is "you".
    reader: Option<Color>,
}

impl From<String> for Speech {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Speech {
    pub(super) fn to(reader: Option<Color>) -> Self {
        Self {
            reader,
            ..Self::default()
        }
    }

    /// The text, cut around each move that can be played out.
    pub fn spans(&self) -> Vec<Span> {
        let (mut spans, mut rest) = (Vec::new(), &*self.text);
        for (quote, branch, first) in &self.quotes {
            let Some((before, after)) = rest.split_once(quote) else {
                continue;
            };
            let mut gap = before;
            for (index, written) in (*first..).zip(quote.split(' ')) {
                spans.extend([
                    Span::Words(gap.to_owned()),
                    Span::Move(written.to_owned(), *branch, index),
                ]);
                gap = " ";
            }
            rest = after;
        }
        spans.push(Span::Words(rest.to_owned()));
        spans
    }

    pub(super) fn say(&mut self, mut sentence: String) {
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        if !self.text.is_empty() && !sentence.is_empty() {
            self.text.push(' ');
        }
        self.text += &sentence;
    }

    /// For the next sentence.
    pub(super) fn quote(&mut self, reason: &Reason, branch: Branch, plies: Range<usize>) -> String {
        let (first, moves) = (plies.start, reason.numbered(plies).join(" "));
        self.quotes.push((lettered(&moves), branch, first));
        moves
    }

    /// "you", or "Black".
    pub(super) fn side(&self, side: Color) -> String {
        match self.reader == Some(side) {
            true => t!("coach.you"),
            false => side.describe(),
        }
    }

    /// "your rook", or "the rook".
    pub(super) fn piece(&self, side: Color, piece: Piece) -> String {
        self.owned(side, piece.describe())
    }

    /// "your rook on a8". Only for a man that the reader can see there.
    pub(super) fn man(&self, side: Color, man: Man) -> String {
        match man.piece {
            Piece::King => self.piece(side, man.piece),
            piece if self.reader == Some(side) => t!(
                "coach.your-man",
                piece = piece.describe(),
                square = man.square
            ),
            piece => t!("coach.man", piece = piece.describe(), square = man.square),
        }
    }

    /// A man of a line's point, with its square only if the reader's board has it there.
    pub(super) fn seen(&self, reason: &Reason, side: Color, man: Man) -> String {
        match reason.is_in_view(man) {
            true => self.man(side, man),
            false => self.unplaced(side, man),
        }
    }

    /// "your rook", or "the d-pawn".
    pub(super) fn unplaced(&self, side: Color, man: Man) -> String {
        match man.piece {
            Piece::Pawn => self.owned(side, t!("coach.pawn", file = man.square.file())),
            piece => self.piece(side, piece),
        }
    }

    fn owned(&self, side: Color, man: String) -> String {
        match self.reader == Some(side) {
            true => t!("coach.your", man = man),
            false => t!("coach.the", man = man),
        }
    }
}
