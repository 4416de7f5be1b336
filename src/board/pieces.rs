//! Follows each piece from one placement to the next, so that it keeps its node and can slide.

use super::{Man, Placement};
use rukh_game::{Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Stayed,
    Moved,
    /// Kept until the next placement, to fade out.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tracked {
    pub(super) id: u32,
    pub(super) man: Man,
    pub(super) square: Square,
    pub(super) change: Change,
}

/// Always in the order of arrival: a node that is moved in the DOM loses its transition.
#[derive(Default)]
pub(super) struct Pieces {
    pub(super) all: Vec<Tracked>,
    next_id: u32,
}

impl Pieces {
    pub(super) fn follow(&mut self, placement: &Placement) {
        self.all.retain(|piece| piece.change != Change::Left);
        let mut arrivals = *placement;
        for piece in &mut self.all {
            let stayed = arrivals[piece.square as usize].take_if(|man| *man == piece.man);
            piece.change = if stayed.is_some() {
                Change::Stayed
            } else {
                Change::Left
            };
        }
        let same: fn(Man, Man) -> bool = |old, new| old == new;
        let promoted: fn(Man, Man) -> bool =
            |old, new| old.0 == new.0 && (old.1 == Piece::Pawn || new.1 == Piece::Pawn);
        for matches in [same, promoted] {
            for square in Square::ALL {
                arrivals[square as usize].take_if(|man| self.slide(*man, square, matches));
            }
        }
        for (square, man) in Square::ALL.into_iter().zip(arrivals) {
            if let Some(man) = man {
                self.next_id += 1;
                self.all.push(Tracked {
                    id: self.next_id,
                    man,
                    square,
                    change: Change::Stayed,
                });
            }
        }
    }

    /// Brings the nearest matching piece that left its square, if there is one.
    fn slide(&mut self, man: Man, to: Square, matches: fn(Man, Man) -> bool) -> bool {
        let distance = |from: Square| {
            (from.file() as u8).abs_diff(to.file() as u8).pow(2)
                + (from.rank() as u8).abs_diff(to.rank() as u8).pow(2)
        };
        let free = self
            .all
            .iter_mut()
            .filter(|p| p.change == Change::Left && matches(p.man, man));
        let Some(piece) = free.min_by_key(|piece| distance(piece.square)) else {
            return false;
        };
        *piece = Tracked {
            id: piece.id,
            man,
            square: to,
            change: Change::Moved,
        };
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rukh_game::Color::{Black, White};

    fn placement(men: &[(Square, Man)]) -> Placement {
        Square::ALL.map(|square| {
            men.iter()
                .find(|(at, _)| *at == square)
                .map(|(_, man)| *man)
        })
    }

    #[test]
    fn a_pawn_that_captures_and_promotes_keeps_its_identity() {
        let mut pieces = Pieces::default();
        let (pawn, rook) = ((White, Piece::Pawn), (Black, Piece::Rook));
        pieces.follow(&placement(&[(Square::G7, pawn), (Square::H8, rook)]));
        let after = placement(&[(Square::H8, (White, Piece::Queen))]);
        pieces.follow(&after);
        let seen: Vec<_> = pieces
            .all
            .iter()
            .map(|p| (p.id, p.man.1, p.change))
            .collect();
        assert_eq!(
            seen,
            [
                (1, Piece::Queen, Change::Moved),
                (2, Piece::Rook, Change::Left)
            ]
        );
        pieces.follow(&after);
        assert_eq!(pieces.all.len(), 1);
    }

    #[test]
    fn of_two_knights_only_the_one_that_moved_slides() {
        let mut pieces = Pieces::default();
        let knight = (White, Piece::Knight);
        pieces.follow(&placement(&[(Square::B1, knight), (Square::E4, knight)]));
        pieces.follow(&placement(&[(Square::B1, knight), (Square::D2, knight)]));
        let seen: Vec<_> = pieces.all.iter().map(|p| (p.id, p.square)).collect();
        assert_eq!(seen, [(1, Square::B1), (2, Square::D2)]);
    }
}
