//! The coach: what happens on the board and why, as typed values.
//!
//! Nothing here knows a browser, a clock, a disk, a language or an engine. Analysis and time come
//! in as arguments, and `rukh-text` puts the findings into words.

mod openings;

pub use openings::{Continuation, Opening, Openings};
