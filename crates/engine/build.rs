//! Packs the levels' opening book from the named lines in `assets/openings`.

use cozy_chess::{Board, util::parse_san_move};
use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

const PLIES: usize = 12;
/// A move that fewer named lines share is a curiosity or a trap.
const FEWEST_LINES: u16 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines_through = BTreeMap::new();
    for volume in ["a", "b", "c", "d", "e"] {
        let path = format!("../../assets/openings/{volume}.tsv");
        println!("cargo::rerun-if-changed={path}");
        for record in fs::read_to_string(&path)?.lines().skip(1) {
            let words = record.rsplit('\t').next().unwrap_or_default().split(' ');
            let mut board = Board::default();
            for san in words.filter(|word| !word.ends_with('.')).take(PLIES) {
                let mv = parse_san_move(&board, san)
                    .map_err(|_| format!("{path}: {san} in {record}"))?;
                let entry = (board.hash_without_ep() as u32, mv.from as u8, mv.to as u8);
                *lines_through.entry(entry).or_insert(0) += 1;
                board.play(mv);
            }
        }
    }

    let mut book = String::new();
    for ((key, from, to), lines) in lines_through {
        if lines >= FEWEST_LINES {
            writeln!(
                book,
                "Entry {{ key: {key}, from: {from}, to: {to}, lines: {lines} }},"
            )?;
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("book.rs"),
        format!("&[{book}]"),
    )?)
}
