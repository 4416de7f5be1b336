//! One player's view of a game by correspondence, and how it meets a letter that arrives.

use super::letter::{Letter, Word, short_name};
use rukh_game::{Color, Move};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Exchange {
    /// The latest, whoever wrote it.
    pub(super) letter: Letter,
    /// The side played on this device.
    pub(super) side: Color,
    /// The player's own letter has been shared or copied.
    pub(super) is_sent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Yours,
    /// The friend has yet to be sent a move, or the end of the game.
    Unsent,
    Theirs,
    Over,
}

/// What a letter is to the game that it continues.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Arrival {
    Known,
    Old,
    News(Box<Exchange>),
    Disputed(Dispute),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dispute {
    OtherStart,
    /// The move at this index differs.
    Changed(usize),
    /// The move at this index is the player's, and was not made here.
    MovedForYou(usize),
    /// It goes on after the end, or ends the game in a way that the player had no part in.
    OtherEnding,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deed {
    Move { play: Move, offers_draw: bool },
    OfferDraw,
    AcceptDraw,
    Resign,
    Rename(String),
    Sent,
}

impl Exchange {
    /// The first that this device hears of a game.
    pub(super) fn answering(letter: Letter) -> Self {
        Self {
            side: !letter.sender,
            letter,
            is_sent: false,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.letter.game().result().is_some()
    }

    pub(super) fn wrote_last(&self) -> bool {
        self.letter.sender == self.side
    }

    pub(super) fn turn(&self) -> Turn {
        let is_over = self.is_over();
        if !is_over && self.letter.turn() == self.side {
            Turn::Yours
        } else if self.wrote_last() && !self.is_sent {
            Turn::Unsent
        } else if is_over {
            Turn::Over
        } else {
            Turn::Theirs
        }
    }

    pub(super) fn is_offered_draw(&self) -> bool {
        !self.wrote_last() && self.letter.word == Word::OffersDraw
    }

    /// `None` if the game does not allow it now.
    pub(super) fn after(&self, deed: Deed) -> Option<Self> {
        let mut next = self.clone();
        next.letter.word = match deed {
            Deed::Sent => {
                return Some(Self {
                    is_sent: true,
                    ..next
                });
            }
            Deed::Rename(name) => {
                next.letter.names[self.side as usize] = short_name(&name);
                return Some(next);
            }
            _ if self.is_over() => return None,
            Deed::Move { play, offers_draw } if self.turn() == Turn::Yours => {
                next.letter.moves.push(play);
                if offers_draw {
                    Word::OffersDraw
                } else {
                    Word::Nothing
                }
            }
            Deed::OfferDraw if self.turn() != Turn::Yours => Word::OffersDraw,
            Deed::AcceptDraw if self.is_offered_draw() => Word::AcceptsDraw,
            Deed::Resign => Word::Resigns,
            _ => return None,
        };
        (next.letter.sender, next.is_sent) = (self.side, false);
        Some(next)
    }

    pub(super) fn meet(&self, letter: &Letter) -> Arrival {
        let own = &self.letter;
        if letter.start != own.start {
            return Arrival::Disputed(Dispute::OtherStart);
        }
        let mut pairs = own.moves.iter().zip(&letter.moves);
        if let Some(index) = pairs.position(|(ours, theirs)| ours != theirs) {
            return Arrival::Disputed(Dispute::Changed(index));
        }
        let (known, told) = (own.moves.len(), letter.moves.len());
        let is_friends = letter.sender != self.side;
        if (told, letter.sender, letter.word) == (known, own.sender, own.word) {
            return Arrival::Known;
        }
        if self.is_over() {
            let ends_otherwise = matches!(letter.word, Word::Resigns | Word::AcceptsDraw)
                && (letter.sender, letter.word) != (own.sender, own.word);
            return match told > known || ends_otherwise {
                true => Arrival::Disputed(Dispute::OtherEnding),
                false => Arrival::Old,
            };
        }
        if let Some(index) = (known..told).find(|&index| letter.mover_of(index) == self.side) {
            return Arrival::Disputed(Dispute::MovedForYou(index));
        }
        let has_offered = self.wrote_last() && own.word == Word::OffersDraw;
        match letter.word {
            // A resignation stands even if it crossed a move in the post.
            Word::Resigns if is_friends => {}
            Word::AcceptsDraw if is_friends && has_offered && told == known => {}
            Word::Resigns | Word::AcceptsDraw => return Arrival::Disputed(Dispute::OtherEnding),
            _ if told > known && !is_friends => {
                return Arrival::Disputed(Dispute::MovedForYou(known));
            }
            _ if told > known => {}
            // The friend sends the same move again, now with an offer.
            Word::OffersDraw if is_friends && told == known && !self.wrote_last() => {}
            Word::OffersDraw | Word::Nothing => return Arrival::Old,
        }
        let mut next = self.following(letter);
        if told < known {
            next.letter.moves = own.moves.clone();
        }
        Arrival::News(Box::new(next))
    }

    /// The game as a letter has it. Each player has the say over their own name.
    pub(super) fn following(&self, letter: &Letter) -> Self {
        let mut letter = letter.clone();
        for side in Color::ALL {
            let (known, told) = (
                &self.letter.names[side as usize],
                &mut letter.names[side as usize],
            );
            if !known.is_empty() && (side == self.side || told.is_empty()) {
                told.clone_from(known);
            }
        }
        Self {
            letter,
            side: self.side,
            is_sent: true,
        }
    }
}
