//! Rukh's engine. It knows no clock, thread or stream: a [`Host`] supplies them to [`serve`],
//! which speaks UCI. [`Engine`] searches without a host, by a count of nodes.

mod basic_mates;
mod bench;
mod endgame;
mod exchange;
mod levels;
mod moves;
mod nnue;
mod position;
mod score;
mod search;
mod uci;

pub use exchange::is_quiet;
pub use nnue::shape;
pub use position::{Position, PositionError};
pub use score::Score;
pub use search::{Engine, Line};
pub use uci::{Host, serve};
