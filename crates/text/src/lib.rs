//! All of Rukh's words. The other crates deal in typed values, which become sentences here,
//! from the catalogue in `assets/text`.

mod catalogue;
mod chess;
pub mod coach;
mod ending;
mod fen;
mod letters;
mod moves;
mod numbers;
mod pgn;
mod puzzles;

pub use catalogue::Catalogue;
pub use letters::{Letters, english_letter, in_english_letters, lettered};
pub use numbers::grouped;

use std::{cell::Cell, fmt::Display, sync::LazyLock};

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::parse(include_str!(concat!(env!("OUT_DIR"), "/en.txt"))));

thread_local! {
    static TRANSLATION: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// Takes all words from this catalogue from now on. English stands in for none, and for any key
/// that it lacks.
pub fn translate_with(catalogue: Option<&'static Catalogue>) {
    TRANSLATION.set(catalogue);
}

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
    (TRANSLATION.get())
        .and_then(|translation| translation.format(key, values))
        .or_else(|| ENGLISH.format(key, values))
        .unwrap_or_else(|| key.to_owned())
}
