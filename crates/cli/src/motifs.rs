//! `rukh motifs`: the tactics of each puzzle, from its position and moves alone.

use crate::{Verdict, input, refuse};
use rukh_coach::read_puzzles;
use rukh_text::{Describe, t};
use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The puzzles, or - to read them from standard input
    #[arg(value_name = "FILE.csv")]
    file: PathBuf,
}

pub(crate) fn run(args: &Args) -> io::Result<Verdict> {
    let name = args.file.display();
    let bytes = match input::read(&args.file, usize::MAX) {
        Ok(bytes) => bytes,
        Err(refused) => return Ok(refused),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut verdict = None;
    for row in read_puzzles(&bytes) {
        match row {
            Ok(puzzle) => {
                writeln!(out, "{},{}", cell(&puzzle.id), puzzle.motifs().names())?;
                verdict.get_or_insert(Verdict::Done);
            }
            Err(error) => {
                verdict = Some(refuse(format!(
                    "{name}:{}: {}",
                    error.row,
                    error.fault.describe()
                )))
            }
        }
    }
    out.flush()?;
    Ok(verdict.unwrap_or_else(|| refuse(format!("{name}: {}", t!("puzzles.file-empty")))))
}

fn cell(text: &str) -> String {
    match text.contains([',', '"', '\r', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.to_owned(),
    }
}
