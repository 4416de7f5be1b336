//! Proofs that a side can never mate (articles 5.2.2 and 6.9). Each may miss a case, but none
//! claims a false one.

use crate::{CannotMate, Position, attacks};
use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_between_rays, get_pawn_attacks};

/// How far forced play is followed, and how many positions that may take.
const FORCED_PLIES: u32 = 8;
const FORCED_POSITIONS: usize = 200;

pub(crate) fn by_material(board: &Board, side: Color) -> Option<CannotMate> {
    let men = board.colors(side) - board.pieces(Piece::King);
    let (knights, bishops) = (board.pieces(Piece::Knight), board.pieces(Piece::Bishop));
    if men.is_empty() {
        return Some(CannotMate::LoneKing);
    }
    // A queen beside its king can always take the checking knight; any other piece may not.
    let blockers = board.colors(!side) - board.pieces(Piece::King) - board.pieces(Piece::Queen);
    if men.len() == 1 && men.is_subset(knights) && blockers.is_empty() {
        return Some(CannotMate::LoneKnight);
    }
    // Likewise, a rook or queen beside its king can always take a bishop or step in its way.
    let one_color =
        bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
    (men.is_subset(bishops) && one_color && (knights | board.pieces(Piece::Pawn)).is_empty())
        .then_some(CannotMate::BishopsOfOneColor)
}

/// By material, or because the pawns keep all of the side's men from the other king.
pub(crate) fn as_it_stands(position: &Position, side: Color) -> Option<CannotMate> {
    by_material(position.board(), side).or_else(|| {
        Blockade::of(position)
            .filter(|blockade| !blockade.lets_check(side))
            .map(|_| CannotMate::LockedPawns)
    })
}

/// Also where every line soon comes to such a position, or to the end of the game.
pub(crate) fn with_forced_play(position: &Position, side: Color) -> Option<CannotMate> {
    if let Some(reason) = as_it_stands(position, side) {
        return Some(reason);
    }
    let mut open = vec![(position.clone(), 0)];
    for _ in 0..FORCED_POSITIONS {
        let Some((position, plies)) = open.pop() else {
            return Some(CannotMate::ForcedPlay);
        };
        let moves = position.legal_moves();
        if moves.is_empty() && position.in_check() && position.turn() != side {
            return None;
        }
        if as_it_stands(&position, side).is_none() {
            if plies == FORCED_PLIES {
                return None;
            }
            open.extend(
                moves
                    .into_iter()
                    .filter_map(|mv| Some((position.after(mv)?, plies + 1))),
            );
        }
    }
    None
}

/// A pawn structure in which no pawn can ever capture, be captured or promote. Each field holds,
/// by colour, at least every square that could ever be concerned.
struct Blockade {
    king_range: [BitBoard; 2],
    checks: [BitBoard; 2],
}

impl Blockade {
    fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        if position.en_passant().is_some() {
            return None;
        }
        let pawn_range = [
            pawn_range(board, Color::White)?,
            pawn_range(board, Color::Black)?,
        ];
        let fixed = Color::ALL.map(|color| fixed_pawns(board, color));
        let walls = fixed[0] | fixed[1];
        let mut blockade = Self {
            king_range: [BitBoard::EMPTY; 2],
            checks: [BitBoard::EMPTY; 2],
        };
        for color in Color::ALL {
            let (us, them) = (color as usize, !color as usize);
            let their_guard = pawn_attacks(pawn_range[them], !color);
            let king_range = range(
                board,
                color,
                Piece::King,
                fixed[us] | pawn_attacks(fixed[them], !color),
            );
            let piece_range = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen]
                .into_iter()
                .fold(BitBoard::EMPTY, |all, piece| {
                    all | range(board, color, piece, fixed[us])
                });
            let can_take_pawn = !(king_range | piece_range).is_disjoint(pawn_range[them]);
            let pawn_can_take = !their_guard.is_disjoint(pawn_range[us] | piece_range);
            if can_take_pawn || pawn_can_take {
                return None;
            }
            blockade.king_range[us] = king_range;
            // A fixed pawn gives no new check, as no king may step into its reach.
            blockade.checks[us] = piece_range | pawn_attacks(pawn_range[us] - walls, color);
        }
        Some(blockade)
    }

    fn lets_check(&self, side: Color) -> bool {
        !self.checks[side as usize].is_disjoint(self.king_range[!side as usize])
    }
}

/// The squares that a side's pawns can reach, if each has an enemy pawn ahead of it.
fn pawn_range(board: &Board, color: Color) -> Option<BitBoard> {
    let theirs = board.colored_pieces(!color, Piece::Pawn);
    board
        .colored_pieces(color, Piece::Pawn)
        .iter()
        .try_fold(BitBoard::EMPTY, |range, pawn| {
            let stop = ahead(pawn, color).find(|&square| theirs.has(square))?;
            Some(range | pawn.bitboard() | get_between_rays(pawn, stop))
        })
}

/// The pawns that stand against an enemy pawn, or in a queue behind one that does.
fn fixed_pawns(board: &Board, color: Color) -> BitBoard {
    let (ours, theirs) = (
        board.colored_pieces(color, Piece::Pawn),
        board.colored_pieces(!color, Piece::Pawn),
    );
    let is_fixed = |&pawn: &Square| {
        ahead(pawn, color)
            .find(|&s| !ours.has(s))
            .is_some_and(|s| theirs.has(s))
    };
    ours.iter().filter(is_fixed).collect()
}

fn ahead(square: Square, color: Color) -> impl Iterator<Item = Square> {
    let forward = if color == Color::White { 1 } else { -1 };
    (1..8).map_while(move |steps| square.try_offset(0, steps * forward))
}

fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    pawns.iter().fold(BitBoard::EMPTY, |all, pawn| {
        all | get_pawn_attacks(pawn, color)
    })
}

/// Everywhere that a side's pieces of one kind can walk without entering `barred`.
fn range(board: &Board, color: Color, piece: Piece, barred: BitBoard) -> BitBoard {
    let mut reached = board.colored_pieces(color, piece);
    let mut frontier = reached;
    while let Some(square) = frontier.next_square() {
        let new = attacks(piece, color, square, BitBoard::FULL) - barred - reached;
        reached |= new;
        frontier = (frontier | new) - square.bitboard();
    }
    reached
}
