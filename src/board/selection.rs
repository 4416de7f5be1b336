//! From chosen squares to a move, the same for mouse, touch and keyboard.

use super::{Placement, Target};
use rukh_game::{Move, Piece, Square};

/// What the board was handed to choose from.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub(super) placement: &'a Placement,
    pub(super) targets: &'a [Target],
    pub(super) auto_queen: bool,
}

impl Offer<'_> {
    /// Any piece of a side that can move, so that a pinned one can be lifted and seen to be stuck.
    pub(super) fn can_lift(&self, square: Square) -> bool {
        let side = |square: Square| self.placement[square as usize].map(|(color, _)| color);
        side(square).is_some()
            && self
                .targets
                .iter()
                .any(|t| side(t.play.from) == side(square))
    }

    pub(super) fn target(&self, from: Square, to: Square) -> Option<Target> {
        self.targets
            .iter()
            .copied()
            .find(|target| target.play.from == from && target.square == to)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    Piece(Square),
    Promoting(Target),
}

impl Selection {
    pub(super) fn square(self) -> Option<Square> {
        match self {
            Self::Nothing => None,
            Self::Piece(square) => Some(square),
            Self::Promoting(target) => Some(target.play.from),
        }
    }

    /// A click on a square: it moves the selected piece there, or selects, or lets go.
    pub(super) fn choose(&mut self, square: Square, offer: Offer) -> Option<Move> {
        match *self {
            Self::Piece(from) if from == square || offer.target(from, square).is_some() => {
                return self.drop_on(Some(square), offer);
            }
            _ if offer.can_lift(square) => *self = Self::Piece(square),
            _ => *self = Self::Nothing,
        }
        None
    }

    /// The end of a drag, which never selects another piece.
    pub(super) fn drop_on(&mut self, square: Option<Square>, offer: Offer) -> Option<Move> {
        let target = offer.target(std::mem::take(self).square()?, square?)?;
        if !target.promotes {
            return Some(target.play);
        }
        *self = Self::Promoting(target);
        if offer.auto_queen {
            self.promote(Piece::Queen)
        } else {
            None
        }
    }

    pub(super) fn promote(&mut self, piece: Piece) -> Option<Move> {
        match std::mem::take(self) {
            Self::Promoting(target) => Some(Move {
                promotion: Some(piece),
                ..target.play
            }),
            _ => None,
        }
    }

    /// The position changed under the player's hand: keep what still makes sense, and choose nothing.
    pub(super) fn revise(&mut self, before: &Placement, offer: Offer) {
        let is_there = |at: Square| before[at as usize] == offer.placement[at as usize];
        let holds = match *self {
            Self::Nothing => true,
            Self::Piece(square) => is_there(square) && offer.can_lift(square),
            Self::Promoting(target) => {
                is_there(target.play.from) && offer.targets.contains(&target)
            }
        };
        if !holds {
            *self = Self::Nothing;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rukh_game::Color;

    const PUSH: Move = Move {
        from: Square::A7,
        to: Square::A8,
        promotion: None,
    };
    const TARGETS: [Target; 1] = [Target {
        square: Square::A8,
        play: PUSH,
        promotes: true,
    }];

    fn pawn_on_a7() -> Placement {
        Square::ALL.map(|square| (square == Square::A7).then_some((Color::White, Piece::Pawn)))
    }

    #[test]
    fn a_second_click_lets_go() {
        let offer = Offer {
            placement: &pawn_on_a7(),
            targets: &TARGETS,
            auto_queen: false,
        };
        let mut selection = Selection::Nothing;
        selection.choose(Square::A7, offer);
        assert_eq!(selection, Selection::Piece(Square::A7));
        assert_eq!(selection.choose(Square::A7, offer), None);
        assert_eq!(selection, Selection::Nothing);
    }

    #[test]
    fn a_promotion_waits_for_its_piece_unless_queens_are_automatic() {
        let offer = Offer {
            placement: &pawn_on_a7(),
            targets: &TARGETS,
            auto_queen: false,
        };
        let mut selection = Selection::Piece(Square::A7);
        assert_eq!(selection.choose(Square::A8, offer), None);
        assert_eq!(
            selection.promote(Piece::Rook).unwrap().promotion,
            Some(Piece::Rook)
        );

        let automatic = Offer {
            auto_queen: true,
            ..offer
        };
        let played = Selection::Piece(Square::A7).choose(Square::A8, automatic);
        assert_eq!(played.unwrap().promotion, Some(Piece::Queen));
    }

    #[test]
    fn an_open_promotion_outlasts_a_reply_only_while_it_is_possible() {
        let placement = pawn_on_a7();
        let offer = Offer {
            placement: &placement,
            targets: &TARGETS,
            auto_queen: false,
        };
        let mut selection = Selection::Promoting(TARGETS[0]);
        selection.revise(&placement, offer);
        assert_eq!(selection, Selection::Promoting(TARGETS[0]));
        selection.revise(
            &placement,
            Offer {
                targets: &[],
                ..offer
            },
        );
        assert_eq!(selection, Selection::Nothing);
    }
}
