//! The words of positional play, each as something to count on a board.

use crate::sight::{Man, Sight};
use cozy_chess::{get_between_rays, get_king_moves, get_pawn_attacks};
use rukh_game::{BitBoard, Color, File, Piece, Position, Rank, Square};

pub(super) const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

pub(super) fn of_kind(position: &Position, side: Color, piece: Piece) -> BitBoard {
    position.board().colored_pieces(side, piece)
}

pub(super) fn pawns(position: &Position, side: Color) -> BitBoard {
    of_kind(position, side, Piece::Pawn)
}

/// A side's knights, bishops, rooks and queens.
pub(super) fn pieces(position: &Position, side: Color) -> Vec<Man> {
    let all = position.board().colors(side) - position.king(side).bitboard();
    position.men(all - pawns(position, side))
}

/// From 0 on a side's own back rank.
pub(super) fn height(square: Square, side: Color) -> i32 {
    square.rank().relative_to(side) as i32
}

fn ahead_of(square: Square, side: Color) -> BitBoard {
    let ranks = Rank::ALL
        .into_iter()
        .filter(|rank| rank.relative_to(side) as i32 > height(square, side));
    ranks.fold(BitBoard::EMPTY, |all, rank| all | rank.bitboard())
}

fn three_files(file: File) -> BitBoard {
    file.bitboard() | file.adjacent()
}

pub(super) fn distance(from: Square, to: Square) -> i32 {
    let files = (from.file() as i32 - to.file() as i32).abs();
    files.max((from.rank() as i32 - to.rank() as i32).abs())
}

/// Neither side has more than a rook and two minor pieces, or a queen and one.
pub(super) fn is_ending(position: &Position) -> bool {
    let force = |side| {
        pieces(position, side)
            .into_iter()
            .map(Man::worth)
            .sum::<i32>()
    };
    Color::ALL.into_iter().all(|side| force(side) <= 13)
}

pub(super) fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL
        .into_iter()
        .all(|side| pieces(position, side).is_empty())
}

/// Whether a side has the men to attack a king with.
pub(crate) fn can_attack(position: &Position, side: Color) -> bool {
    !of_kind(position, side, Piece::Queen).is_empty() && pieces(position, side).len() >= 2
}

pub(super) fn can_castle(position: &Position, side: Color) -> bool {
    let rights = position.board().castle_rights(side);
    rights.short.or(rights.long).is_some()
}

pub(super) fn is_king_central(position: &Position, side: Color) -> bool {
    matches!(position.king(side).file(), File::D | File::E)
}

/// The pawns just in front of a king that stands at home on a wing.
pub(super) fn shelter(position: &Position, side: Color) -> BitBoard {
    let king = position.king(side);
    if is_king_central(position, side) || height(king, side) > 1 {
        return BitBoard::EMPTY;
    }
    let near = [Rank::Second, Rank::Third].map(|rank| rank.relative_to(side).bitboard());
    pawns(position, side) & three_files(king.file()) & (near[0] | near[1])
}

/// A pawn of the shelter counts double until it has moved.
pub(super) fn cover(position: &Position, side: Color) -> i32 {
    let pawns = shelter(position, side).into_iter();
    pawns.map(|pawn| 3 - height(pawn, side)).sum()
}

/// The squares next to a side's king.
pub(crate) fn ring(position: &Position, side: Color) -> BitBoard {
    get_king_moves(position.king(side))
}

/// A side's pieces that bear on the squares next to the other king.
pub(crate) fn besiegers(position: &Position, side: Color) -> i32 {
    let bears = |man: &Man| !position.attacks(*man).is_disjoint(ring(position, !side));
    pieces(position, side).into_iter().filter(bears).count() as i32
}

/// Whether a side's queen and another piece bear on the other king, as fewer do on its own.
pub(super) fn leads_attack(position: &Position, side: Color) -> bool {
    let queens = position.men(of_kind(position, side, Piece::Queen));
    queens
        .iter()
        .any(|&queen| !position.attacks(queen).is_disjoint(ring(position, !side)))
        && besiegers(position, side) > besiegers(position, !side).max(1)
}

/// The knights and bishops on a side's back rank.
pub(super) fn undeveloped(position: &Position, side: Color) -> BitBoard {
    let minors = of_kind(position, side, Piece::Knight) | of_kind(position, side, Piece::Bishop);
    minors & Rank::First.relative_to(side).bitboard()
}

pub(super) fn is_doubled(position: &Position, side: Color, file: File) -> bool {
    (pawns(position, side) & file.bitboard()).len() > 1
}

/// Whether a file has one pawn, with none on the files beside it.
pub(super) fn is_isolated(position: &Position, side: Color, file: File) -> bool {
    let pawns = pawns(position, side);
    (pawns & file.bitboard()).len() == 1 && pawns.is_disjoint(file.adjacent())
}

pub(super) fn passers(position: &Position, side: Color) -> BitBoard {
    let is_free = |&pawn: &Square| {
        let rivals = pawns(position, !side) & three_files(pawn.file());
        let own = pawns(position, side) & pawn.file().bitboard();
        ahead_of(pawn, side).is_disjoint(rivals | own)
    };
    let free = pawns(position, side).into_iter().filter(is_free);
    free.fold(BitBoard::EMPTY, |all, pawn| all | pawn.bitboard())
}

/// Whether the other king is outside the square of a passed pawn whose way is clear.
pub(super) fn outruns_king(position: &Position, side: Color, pawn: Square) -> bool {
    let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(side));
    let way = ahead_of(pawn, side) & pawn.file().bitboard();
    let steps = (7 - height(pawn, side)).min(5);
    let head_start = i32::from(position.turn() != side);
    passers(position, side).has(pawn)
        && way.is_disjoint(position.board().occupied())
        && distance(position.king(!side), goal) - head_start > steps
}

/// The kings face each other across one square, and the other side must move.
pub(super) fn has_opposition(position: &Position, side: Color) -> bool {
    let (own, other) = (position.king(side), position.king(!side));
    let in_line = own.file() == other.file() || own.rank() == other.rank();
    position.turn() != side && in_line && distance(own, other) == 2
}

/// The files and ranks between a side's king and the centre, and the nearest enemy pawn, all added.
pub(super) fn remoteness(position: &Position, side: Color) -> i32 {
    let nearest = |squares: BitBoard| {
        let king = position.king(side);
        let apart = |to: Square| {
            (king.file() as i32 - to.file() as i32).abs()
                + (king.rank() as i32 - to.rank() as i32).abs()
        };
        let steps = squares.into_iter().map(apart);
        steps.min().unwrap_or(0)
    };
    nearest(CENTRE) + nearest(pawns(position, !side))
}

pub(super) fn is_open(position: &Position, file: File) -> bool {
    position
        .board()
        .pieces(Piece::Pawn)
        .is_disjoint(file.bitboard())
}

/// A square in the enemy's half that a pawn guards, and no enemy pawn can ever attack.
pub(super) fn is_outpost(position: &Position, side: Color, square: Square) -> bool {
    let rivals = pawns(position, !side) & square.file().adjacent();
    (4..=5).contains(&height(square, side))
        && ahead_of(square, side).is_disjoint(rivals)
        && !get_pawn_attacks(square, !side).is_disjoint(pawns(position, side))
}

/// Whether a rook stands behind a passed pawn of either side, with nothing between them.
pub(super) fn is_behind_passer(position: &Position, rook: Square) -> bool {
    Color::ALL.into_iter().any(|side| {
        let on_file = passers(position, side) & rook.file().bitboard();
        on_file.into_iter().any(|pawn| {
            height(pawn, side) > height(rook, side).max(2)
                && get_between_rays(rook, pawn).is_disjoint(position.board().occupied())
        })
    })
}

/// The squares that a piece attacks, less those of its own men.
pub(super) fn scope(position: &Position, man: Man) -> i32 {
    (position.attacks(man) - position.board().colors(position.owner(man))).len() as i32
}

/// The scope of all of a side's pieces but the queen, whose own would drown the rest.
pub(super) fn mobility(position: &Position, side: Color) -> i32 {
    let men = pieces(position, side)
        .into_iter()
        .filter(|man| man.piece != Piece::Queen);
    men.map(|man| scope(position, man)).sum()
}

/// Whether one scope exceeds another by enough to remark on.
pub(super) fn is_far_freer(scope: i32, other: i32) -> bool {
    scope >= (2 * other).max(other + 3)
}
