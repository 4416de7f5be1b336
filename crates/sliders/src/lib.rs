//! cozy-chess's table of sliding moves is 80 KB gzipped, and takes moments to compute. So the build
//! blanks it in each wasm file (see `xtask/src/slim`), and the program puts it back as it starts.

use cozy_chess_types::{
    BitBoard, SLIDING_MOVE_TABLE_SIZE, Square, get_bishop_moves_index, get_bishop_moves_slow,
    get_bishop_relevant_blockers, get_rook_moves_index, get_rook_moves_slow,
    get_rook_relevant_blockers,
};
use std::{
    hint::black_box,
    sync::atomic::{AtomicU32, Ordering},
};

/// The table's address, which the build writes here when it has blanked it.
/// Mutable in type only, so that the compiler keeps it as a place with a name.
static BLANKED_TABLE: AtomicU32 = AtomicU32::new(u32::MAX);

/// If the table was blanked, its address and what must be written there before any move is
/// generated. Only JavaScript may write it, since to Rust the table is a constant.
pub fn blanked_table() -> Option<(u32, Vec<u64>)> {
    let address = black_box(&BLANKED_TABLE).load(Ordering::Relaxed);
    (address != u32::MAX).then(|| (address, sliding_moves()))
}

fn sliding_moves() -> Vec<u64> {
    let mut table = vec![0; SLIDING_MOVE_TABLE_SIZE];
    for square in Square::ALL {
        let mut fill = |relevant: BitBoard,
                        index: fn(Square, BitBoard) -> usize,
                        moves: fn(Square, BitBoard) -> BitBoard| {
            relevant
                .iter_subsets()
                .for_each(|blockers| table[index(square, blockers)] = moves(square, blockers).0);
        };
        fill(
            get_rook_relevant_blockers(square),
            get_rook_moves_index,
            get_rook_moves_slow,
        );
        fill(
            get_bishop_relevant_blockers(square),
            get_bishop_moves_index,
            get_bishop_moves_slow,
        );
    }
    table
}

#[test]
fn the_table_is_the_one_that_cozy_chess_has() {
    let table = sliding_moves();
    for square in Square::ALL {
        for blockers in get_rook_relevant_blockers(square).iter_subsets() {
            let moves = cozy_chess::get_rook_moves(square, blockers);
            assert_eq!(table[get_rook_moves_index(square, blockers)], moves.0);
        }
        for blockers in get_bishop_relevant_blockers(square).iter_subsets() {
            let moves = cozy_chess::get_bishop_moves(square, blockers);
            assert_eq!(table[get_bishop_moves_index(square, blockers)], moves.0);
        }
    }
}
