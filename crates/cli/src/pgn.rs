//! `rukh pgn`: games as people save them in, standard PGN out.

use crate::{Verdict, refuse};
use rukh_game::{Game, MAX_PGN_BYTES, PgnError, PgnFault, PgnReader};
use rukh_text::{Describe, t};
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// Output is written in pieces of about this size.
const BUFFER: usize = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// PGN files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> io::Result<Verdict> {
    let mut verdict = Verdict::Done;
    for path in &args.files {
        if rewrite(path, |_| {})? == Verdict::Refused {
            verdict = Verdict::Refused;
        }
    }
    Ok(verdict)
}

/// Prints each game of a file as `change` leaves it, and each refusal on standard error.
pub(crate) fn rewrite(path: &Path, mut change: impl FnMut(&mut Game)) -> io::Result<Verdict> {
    let input = match load(path) {
        Ok(Some(input)) => input,
        Ok(None) => return Ok(report(path, &PgnError::of_input(PgnFault::TooLarge))),
        Err(cause) => {
            return Ok(refuse(t!(
                "command.unreadable",
                file = path.display(),
                cause = cause
            )));
        }
    };
    let mut verdict = Verdict::Done;
    let mut stdout = io::stdout().lock();
    let mut text = String::new();
    for game in PgnReader::new(&input) {
        match game {
            Ok(mut game) => {
                change(&mut game);
                game.write_pgn(&mut text);
            }
            Err(error) => verdict = report(path, &error),
        }
        if text.len() >= BUFFER {
            stdout.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    stdout.write_all(text.as_bytes())?;
    Ok(verdict)
}

/// The file's bytes, or `None` if there are too many.
fn load(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let limit = MAX_PGN_BYTES as u64;
    let mut input = Vec::new();
    if path == "-" {
        io::stdin().take(limit + 1).read_to_end(&mut input)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit {
            return Ok(None);
        }
        input.reserve(size as usize);
        file.take(limit + 1).read_to_end(&mut input)?;
    }
    Ok((input.len() <= MAX_PGN_BYTES).then_some(input))
}

fn report(path: &Path, error: &PgnError) -> Verdict {
    let cause = match error.game {
        Some(game) => t!(
            "pgn.in-game",
            game = game,
            token = error.token,
            cause = error.fault.describe()
        ),
        None => error.fault.describe(),
    };
    refuse(format!(
        "{}:{}:{}: {cause}",
        path.display(),
        error.line,
        error.column
    ))
}
