//! All of Rukh's words. The other crates deal in typed values, which become sentences here,
//! from the catalogue in `assets/text`.

mod catalogue;
mod chess;
pub mod coach;
mod ending;
mod fen;
mod moves;
mod pgn;
mod puzzles;

use catalogue::Catalogue;
use std::{fmt::Display, sync::LazyLock};

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::parse(include_str!(concat!(env!("OUT_DIR"), "/en.txt"))));

/// A value that can be told to a person.
pub trait Describe {
    fn describe(&self) -> String;
}

/// The catalogue's text for a key: `t!("play.level", level = 3)`.
///
/// The key is a literal so that a test can hold every use against the catalogue.
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::lookup($key, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

#[doc(hidden)]
pub fn lookup(key: &str, values: &[(&str, &dyn Display)]) -> String {
    ENGLISH
        .format(key, values)
        .unwrap_or_else(|| key.to_owned())
}
