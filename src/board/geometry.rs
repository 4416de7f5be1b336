//! Where each square is on the screen.

use rukh_game::{Color, File, Rank, Square};

/// A square's place as the viewer sees it, from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub(crate) column: usize,
    pub(crate) row: usize,
}

impl Cell {
    pub(crate) fn of(square: Square, orientation: Color) -> Self {
        let (file, rank) = (square.file() as usize, square.rank() as usize);
        match orientation {
            Color::White => Self {
                column: file,
                row: 7 - rank,
            },
            Color::Black => Self {
                column: 7 - file,
                row: rank,
            },
        }
    }

    pub(super) fn square(self, orientation: Color) -> Square {
        let square = Square::new(File::index(self.column), Rank::index(7 - self.row));
        match orientation {
            Color::White => square,
            Color::Black => square.flip_file().flip_rank(),
        }
    }

    /// A strict Content-Security-Policy forbids `style` attributes, so classes carry the place.
    pub(super) fn classes(self) -> String {
        format!("column-{} row-{}", self.column, self.row)
    }
}

/// A pointer's place, measured in squares from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) fn square(self, orientation: Color) -> Option<Square> {
        let index = |at: f64| (0.0..8.0).contains(&at).then_some(at as usize);
        Some(
            Cell {
                column: index(self.x)?,
                row: index(self.y)?,
            }
            .square(orientation),
        )
    }

    pub(super) fn distance(self, other: Self) -> f64 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_sees_their_own_side_at_the_bottom() {
        let bottom_left = Point { x: 0.1, y: 7.9 };
        assert_eq!(bottom_left.square(Color::White), Some(Square::A1));
        assert_eq!(bottom_left.square(Color::Black), Some(Square::H8));
        for (square, side) in Square::ALL
            .into_iter()
            .flat_map(|s| Color::ALL.map(|c| (s, c)))
        {
            assert_eq!(Cell::of(square, side).square(side), square);
        }
    }

    #[test]
    fn a_point_off_the_board_is_on_no_square() {
        for x in [-0.01, 8.0, f64::NAN] {
            assert_eq!(Point { x, y: 1.0 }.square(Color::White), None);
        }
    }
}
