//! What people tend to play, and what they tend to miss, whatever its merit.

use crate::{moves::Play, position::Position};
use cozy_chess::{Board, Piece, Rank, Square};

/// How many ranks a move advances.
fn advance(board: &Board, play: Play) -> i32 {
    let rank = |square: Square| square.rank().relative_to(board.side_to_move()) as i32;
    rank(play.mv.to()) - rank(play.mv.from())
}

fn length(play: Play) -> i32 {
    let (from, to) = (play.mv.from(), play.mv.to());
    let files = (from.file() as i32 - to.file() as i32).abs();
    files.max((from.rank() as i32 - to.rank() as i32).abs())
}

/// The logarithm of how much likelier a person is to play this than another move as good.
pub(super) fn attraction(position: &Position, play: Play) -> f32 {
    let board = &position.board;
    let home = Rank::First.relative_to(board.side_to_move());
    let is_minor = matches!(play.piece, Piece::Knight | Piece::Bishop);
    let castles = play.is_castling(board);
    let traits = [
        (play.victim.is_some(), 1.2),
        (position.last_capture == Some(play.mv.to()), 1.5),
        (!play.made_on(board).checkers().is_empty(), 1.0),
        (castles, 1.8),
        (is_minor && play.mv.from().rank() == home, 1.0),
        (advance(board, play) < 0, -0.7),
        (
            play.piece == Piece::King && !castles && board.occupied().len() > 16,
            -1.0,
        ),
        (
            play.mv
                .promotion()
                .is_some_and(|piece| piece != Piece::Queen),
            -6.0,
        ),
    ];
    traits
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, weight)| weight)
        .sum()
}

/// How hard a move is to notice, where an ordinary capture is 1. `last` is the square to which the
/// other side has just moved, where the eye already rests.
pub(super) fn obscurity(board: &Board, play: Play, last: Square) -> f32 {
    let traits = [
        (play.mv.to() == last, 0.4),
        (play.is_quiet(), 2.0),
        (advance(board, play) < 0, 1.6),
        (length(play) >= 4, 1.6),
        (play.piece == Piece::Pawn, 0.7),
    ];
    traits
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, factor)| factor)
        .product()
}
