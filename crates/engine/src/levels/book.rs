//! The levels' openings: the first moves of the named lines, packed by `build.rs`.

use crate::moves::Play;
use cozy_chess::Board;
use fastrand::Rng;

struct Entry {
    /// The low half of the position's hash.
    key: u32,
    from: u8,
    to: u8,
    /// How many named lines go through this move, which stands in for how often it is played.
    lines: u16,
}

const BOOK: &[Entry] = include!(concat!(env!("OUT_DIR"), "/book.rs"));

/// One of `plays` that the book has in this position, the better known the likelier.
pub(super) fn draw(board: &Board, plays: &[Play], rng: &mut Rng) -> Option<Play> {
    let key = board.hash_without_ep() as u32;
    let mut tickets = Vec::new();
    for entry in BOOK.iter().filter(|entry| entry.key == key) {
        let is_entry =
            |play: &&Play| (play.mv.from() as u8, play.mv.to() as u8) == (entry.from, entry.to);
        if let Some(&play) = plays.iter().find(is_entry) {
            tickets.extend(std::iter::repeat_n(play, entry.lines.into()));
        }
    }
    // An index of a fixed width, so that a seed draws alike natively and in wasm.
    (!tickets.is_empty()).then(|| tickets[rng.u32(..tickets.len() as u32) as usize])
}
