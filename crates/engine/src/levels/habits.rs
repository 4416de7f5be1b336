//! What people tend to play, and what they tend to miss, whatever its merit.

use crate::{
    exchange::{Threats, worth},
    moves::Play,
    position::Position,
};
use cozy_chess::{
    Board, Piece, Rank, Square, get_bishop_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

const CASTLING: f32 = 2.1;
const STEP_TO_THE_MIDDLE: f32 = 0.08;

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

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file() as i32) + inward(square.rank() as i32)
}

/// Whether the man that has moved now attacks a dearer one.
fn threatens(after: &Board, play: Play) -> bool {
    let (to, them) = (play.mv.to(), after.side_to_move());
    let reach = match play.piece {
        Piece::Pawn => get_pawn_attacks(to, !them),
        Piece::Knight => get_knight_moves(to),
        Piece::Bishop => get_bishop_moves(to, after.occupied()),
        Piece::Rook => get_rook_moves(to, after.occupied()),
        Piece::Queen | Piece::King => return false,
    };
    let mut dearer = Piece::ALL
        .into_iter()
        .filter(|&piece| worth(piece) > worth(play.piece));
    dearer.any(|piece| !reach.is_disjoint(after.colored_pieces(them, piece)))
}

/// The logarithm of how much likelier a person is to play this than another move as good. All
/// weights but the last are fitted to rated games; see `docs/levels.md`.
pub(super) fn attraction(position: &Position, threats: &Threats, play: Play) -> f32 {
    let (board, from, to) = (&position.board, play.mv.from(), play.mv.to());
    if play.is_castling(board) {
        return CASTLING;
    }
    let after = play.made_on(board);
    let home = Rank::First.relative_to(board.side_to_move());
    let is_minor = matches!(play.piece, Piece::Knight | Piece::Bishop);
    let traits = [
        (play.victim.is_some(), 1.0),
        (position.last_capture == Some(to), 2.1),
        (!after.checkers().is_empty(), 1.0),
        (threatens(&after, play), 0.9),
        (is_minor && from.rank() == home, 0.9),
        (threats.all.has(from), 0.5),
        (threats.to(play.piece).has(from), 1.0),
        (
            threats.to(play.piece).has(to) && play.victim.is_none(),
            -1.4,
        ),
        (advance(board, play) < 0, -0.3),
        (
            play.piece == Piece::King && board.occupied().len() > 16,
            -0.3,
        ),
        (
            play.mv
                .promotion()
                .is_some_and(|piece| piece != Piece::Queen),
            -6.0,
        ),
    ];
    let weights = traits
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, weight)| weight);
    weights.sum::<f32>() + STEP_TO_THE_MIDDLE * (centrality(to) - centrality(from)) as f32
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
