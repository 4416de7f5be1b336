//! The coach: what happens on the board and why, as typed values.
//!
//! Nothing here knows a browser, a clock, a disk, a language or an engine. Analysis and time come
//! in as arguments, and `rukh-text` puts the findings into words.

mod exchange;
mod idea;
mod line;
mod material;
mod mistake;
mod openings;
mod puzzles;
mod quiet;
mod reason;
mod review;
mod score;
mod sight;
mod tactics;
mod theme;
mod timing;

pub use idea::Idea;
pub use material::{Gain, Loss};
pub use mistake::{Finding, Mistake};
pub use openings::{Continuation, Opening, Openings};
pub use puzzles::{
    Choice, Listing, MAX_BAD_ROWS, MAX_PUZZLE_PLIES, Outcome, Pool, Practice, Progress, Puzzle,
    PuzzleFault, PuzzleRow, Record, RowError, Try, pack_puzzles, performance, read_puzzles,
    unpack_puzzles,
};
pub use quiet::{Aim, Flaw, Trade};
pub use reason::{Draw, Exposure, Hint, HintStep, Point, Reason};
pub use review::{Departure, Merit, Planner, Praise, Review, Search, Summary, Wording};
pub use score::{Analysis, Severity, Standing};
pub use sight::Man;
pub use tactics::{MatePattern, PinEffect, Tactic};
pub use theme::{Theme, Themes};
pub use timing::{time_control, time_spent};
