//! `rukh position`: what the laws say about a position.

use crate::{Verdict, input, refuse};
use rukh_game::{Color, Ending, Game, NodeId, Position};
use rukh_text::{Describe, t};
use serde_json::json;
use std::io::{self, Write};

const LONGEST_INPUT: usize = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Read the castling rights as Chess960's
    #[arg(long)]
    chess960: bool,
    /// Give the result if this side's time has run out
    #[arg(long, value_name = "SIDE")]
    flagged: Option<Side>,
    /// The position, or - to read it from standard input
    fen: String,
    /// Moves to play from it
    #[arg(value_name = "UCI")]
    moves: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

pub(crate) fn run(args: &Args) -> io::Result<Verdict> {
    let fen = match args.fen.as_str() {
        "-" => match input::read("-".as_ref(), LONGEST_INPUT) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(refused) => return Ok(refused),
        },
        fen => fen.to_owned(),
    };
    let game = match play(&fen, args) {
        Ok(game) => game,
        Err(cause) => return Ok(refuse(cause)),
    };
    let (position, status) = (game.position(game.end()), game.status(game.end()));
    let ending = match args.flagged {
        // A draw that nobody claimed is no defence against the clock.
        Some(side) if status.is_none_or(Ending::needs_claim) => {
            Some(position.flag_fall(match side {
                Side::White => Color::White,
                Side::Black => Color::Black,
            }))
        }
        _ => status,
    };
    let answer = json!({
        "fen": position.fen(),
        "status": status_name(status),
        "legal_moves": position.legal_moves().len(),
        "result": ending.map_or("*", |ending| ending.outcome().as_str()),
    });
    writeln!(io::stdout(), "{answer}")?;
    Ok(Verdict::Done)
}

fn play(fen: &str, args: &Args) -> Result<Game, String> {
    let start = if args.chess960 {
        Position::from_fen_chess960(fen)
    } else {
        Position::from_fen(fen)
    };
    let mut game = Game::new(start.map_err(|error| error.describe())?);
    let mut node = NodeId::ROOT;
    for (text, number) in args
        .moves
        .iter()
        .flat_map(|moves| moves.split_whitespace())
        .zip(1..)
    {
        let refusal = |cause: &dyn Describe| {
            t!(
                "command.bad-move",
                number = number,
                text = text,
                cause = cause.describe()
            )
        };
        let mv = game
            .position(node)
            .parse_move(text)
            .map_err(|error| refusal(&error))?;
        node = game.play(node, mv).map_err(|error| refusal(&error))?;
    }
    Ok(game)
}

fn status_name(status: Option<Ending>) -> &'static str {
    match status {
        Some(Ending::Checkmate { .. }) => "checkmate",
        Some(Ending::Stalemate) => "stalemate",
        Some(Ending::InsufficientMaterial) => "insufficient-material",
        Some(Ending::DeadPosition) => "dead-position",
        Some(Ending::Threefold) => "threefold",
        Some(Ending::FiftyMoves) => "fifty-moves",
        Some(Ending::Fivefold) => "fivefold",
        Some(Ending::SeventyFiveMoves) => "seventy-five-moves",
        // No position brings the other endings about.
        _ => "ongoing",
    }
}
