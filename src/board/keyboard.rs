//! Where a key sends the focus.

use super::{Placement, geometry::Cell};
use rukh_game::{Color, Piece, Square};

/// Arrows step as the viewer sees the board. A piece's letter jumps to the next piece of that
/// kind, of either colour, and its capital to the previous one.
pub(super) fn destination(
    key: &str,
    from: Square,
    orientation: Color,
    placement: &Placement,
) -> Option<Square> {
    let Cell { column, row } = Cell::of(from, orientation);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => ((column + 1).min(7), row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, (row + 1).min(7)),
        "Home" => (0, row),
        "End" => (7, row),
        _ => return next_piece(key.parse().ok()?, from, placement),
    };
    Some(Cell { column, row }.square(orientation))
}

fn next_piece(letter: char, from: Square, placement: &Placement) -> Option<Square> {
    let wanted = Piece::try_from(letter.to_ascii_lowercase()).ok()?;
    let stride = if letter.is_ascii_uppercase() { 63 } else { 1 };
    (1..=64)
        .map(|steps| (from as usize + steps * stride) % 64)
        .find(|&index| placement[index].is_some_and(|(_, piece)| piece == wanted))
        .map(Square::index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_follow_the_view_and_stop_at_the_edge() {
        let go = |key, from, side| destination(key, from, side, &[None; 64]);
        assert_eq!(go("ArrowUp", Square::E2, Color::White), Some(Square::E3));
        assert_eq!(go("ArrowUp", Square::E2, Color::Black), Some(Square::E1));
        assert_eq!(go("ArrowRight", Square::H4, Color::White), Some(Square::H4));
    }

    #[test]
    fn a_letter_goes_round_the_pieces_of_its_kind() {
        let mut placement = [None; 64];
        for square in [Square::B1, Square::G1, Square::B8] {
            placement[square as usize] = Some((Color::White, Piece::Knight));
        }
        let go = |key, from| destination(key, from, Color::White, &placement);
        assert_eq!(go("n", Square::G1), Some(Square::B8));
        assert_eq!(go("n", Square::B8), Some(Square::B1));
        assert_eq!(go("N", Square::G1), Some(Square::B1));
        assert_eq!(go("q", Square::G1), None);
    }
}
