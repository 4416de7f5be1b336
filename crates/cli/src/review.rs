//! `rukh review`: games annotated as the app's review does it.

use crate::{Verdict, pgn::rewrite};
use rukh_coach::{Analysis, Departure, Openings, Planner, Review, Search};
use rukh_engine::{Engine, Score};
use rukh_game::{Color, Eval, Game};
use rukh_text::coach::annotate;
use std::{io, path::PathBuf};

const OPENINGS: [&str; 5] = [
    include_str!("../../../assets/openings/a.tsv"),
    include_str!("../../../assets/openings/b.tsv"),
    include_str!("../../../assets/openings/c.tsv"),
    include_str!("../../../assets/openings/d.tsv"),
    include_str!("../../../assets/openings/e.tsv"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PGN file, or - for standard input
    file: PathBuf,
}

pub(crate) fn run(args: &Args) -> io::Result<Verdict> {
    let mut openings = Openings::default();
    for row in OPENINGS.iter().flat_map(|table| table.lines()) {
        openings.add(row);
    }
    let mut engine = Engine::default();
    // Unbuffered, since a game takes seconds: each shows as it is done, and outlasts an interrupt.
    rewrite(&args.file, &mut io::stdout().lock(), |game| {
        let (review, departure) = (review(game, &mut engine), Departure::find(game, &openings));
        annotate(game, &review, departure.as_ref());
    })
}

fn review(game: &Game, engine: &mut Engine) -> Review {
    engine.new_game();
    let mut planner = Planner::new(game);
    while let Some(search) = planner.search() {
        planner.record(&analyse(engine, &search).unwrap_or_default());
    }
    planner.finish()
}

fn analyse(engine: &mut Engine, search: &Search) -> Option<Vec<Analysis>> {
    let mut position = rukh_engine::Position::from_fen(&search.start.fen()).ok()?;
    for mv in &search.moves {
        position.play(&mv.to_string()).ok()?;
    }
    let sign = if search.position.turn() == Color::White {
        1
    } else {
        -1
    };
    let lines = engine
        .analyse(&position, search.nodes, search.lines)
        .into_iter();
    let analyses = lines.map(|line| Analysis {
        eval: match line.score() {
            Score::Centipawns(score) => Eval::Centipawns(sign * score),
            Score::Mate(moves) => Eval::Mate(sign * moves),
        },
        line: line.moves().to_vec(),
    });
    Some(analyses.collect())
}
