//! Plays shallow games with the teacher, and keeps the quiet end of each line that it reports.

use crate::{
    sample::Sample,
    teacher::{Line, Teacher},
};
use anyhow::Result;
use cozy_chess::{Board, BoardBuilder, Color, GameStatus};
use fastrand::Rng;
use std::{fs, path::PathBuf, time::Instant};

const SAMPLES_PER_SHARD: usize = 500_000;
const GAMES_AT_ONCE: usize = 48;
/// Beyond this, in centipawns, a score says nothing more than "won".
const LARGEST_SCORE: i16 = 2500;
/// A game this lopsided is soon evened out, so that most samples come from open fights.
const DECIDED: i16 = 450;
/// A line this close to the best may be played instead, which keeps games from repeating.
const PLAYABLE_LOSS: i16 = 12;
/// Shuffling for this many plies without a capture or pawn move ends a game.
const LONGEST_SHUFFLE: u8 = 24;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder for the shards. Those already there are kept.
    folder: PathBuf,
    /// The first shard's number, which is also its seed
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// How many shards of half a million positions to make
    #[arg(long, default_value_t = 400)]
    shards: u64,
    /// How many lines to ask for in each position
    #[arg(long, default_value_t = 12)]
    lines: usize,
    #[arg(long, default_value = "/usr/games/stockfish")]
    teacher: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    fs::create_dir_all(&options.folder)?;
    for number in options.first..options.first + options.shards {
        let path = options.folder.join(format!("{number:05}.shard"));
        if path.exists() {
            continue;
        }
        let start = Instant::now();
        let mut teacher = Teacher::start(&options.teacher, options.lines)?;
        let samples = play_games(&mut teacher, &mut Rng::with_seed(number))?;
        let bytes: Vec<u8> = samples.iter().flat_map(Sample::bytes).copied().collect();
        // A shard gets its name only when whole, so a stop at any moment leaves none torn.
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, bytes)?;
        fs::rename(&unfinished, &path)?;
        let rate = samples.len() as f64 / start.elapsed().as_secs_f64();
        println!("{}: {rate:.0} positions a second", path.display());
    }
    Ok(())
}

fn play_games(teacher: &mut Teacher, rng: &mut Rng) -> Result<Vec<Sample>> {
    let mut games: Vec<Board> = (0..GAMES_AT_ONCE).map(|_| random_opening(rng)).collect();
    let mut samples = Vec::new();
    while samples.len() < SAMPLES_PER_SHARD {
        let analyses = teacher.analyse(games.iter())?;
        for (board, lines) in games.iter_mut().zip(analyses) {
            samples.extend(lines.iter().filter_map(|line| quiet_end(board, line)));
            *board = advance(board, &lines, rng).unwrap_or_else(|| random_opening(rng));
        }
    }
    samples.truncate(SAMPLES_PER_SHARD);
    Ok(samples)
}

/// The position in which the teacher stood pat: the kind that a search asks the network about.
fn quiet_end(board: &Board, line: &Line) -> Option<Sample> {
    let mut score = line.score.filter(|score| score.abs() <= LARGEST_SCORE)?;
    let mut board = board.clone();
    for &mv in &line.moves {
        board.try_play(mv).ok()?;
        score = -score;
    }
    // A hash hit can cut a line short of the capture that its score counts on.
    let is_quiet = rukh_engine::is_quiet(&board) && board.status() == GameStatus::Ongoing;
    is_quiet.then(|| Sample::new(&board, score))
}

/// The game's next position, unless it is time for a new game.
fn advance(board: &Board, lines: &[Line], rng: &mut Rng) -> Option<Board> {
    let best = lines.first()?.score?;
    let is_stale = board.halfmove_clock() >= LONGEST_SHUFFLE || board.occupied().len() <= 3;
    if is_stale {
        return None;
    }
    if best.abs() > DECIDED && rng.u8(..5) == 0 {
        let us = board.side_to_move();
        return handicap(board, if best > 0 { us } else { !us }, rng);
    }
    let is_playable = |line: &&Line| line.score.is_some_and(|s| best - s <= PLAYABLE_LOSS);
    let playable = lines.iter().take_while(is_playable).count();
    let mut board = board.clone();
    let mv = *lines[rng.usize(..playable)].moves.first()?;
    board.try_play(mv).ok()?;
    Some(board)
}

/// Takes a man from the side that leads, so that the game goes on to an ending, often with an
/// unusual balance of material. Drawing the king ends the game.
fn handicap(board: &Board, leader: Color, rng: &mut Rng) -> Option<Board> {
    let mut builder = BoardBuilder::from_board(board);
    *builder.square_mut(rng.choice(board.colors(leader))?) = None;
    builder.build().ok()
}

/// A few random moves from the usual array or, one time in five, from a Chess960 array.
fn random_opening(rng: &mut Rng) -> Board {
    let mut board = match rng.u8(..5) {
        0 => Board::chess960_startpos(rng.u32(..960)),
        _ => Board::default(),
    };
    for _ in 0..rng.u8(2..=7) {
        let mut moves = Vec::new();
        board.generate_moves(|piece_moves| {
            moves.extend(piece_moves);
            false
        });
        if let Some(mv) = rng.choice(moves) {
            board.play_unchecked(mv);
        }
    }
    board
}
