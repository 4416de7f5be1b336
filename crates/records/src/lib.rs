//! What is kept on a device, without the browser that keeps it. `docs/maintainers/formats.md` has the formats.
//!
//! Each kind of record has one rule for merging two copies, and tabs, backups and migrations all
//! write through it. To add a kind, implement [`Kind`] in a file under `kinds`, and list it there.

pub mod backup;
mod choices;
mod envelope;
mod game;
mod kinds;
pub mod legacy;

pub use choices::Choices;
pub use envelope::{Codec, Envelope, Kind, Unreadable};
pub use game::{Draft, GAME_VERSION, Play, Remote, SavedGame, Verdict, event};
pub use kinds::{
    Body, CODECS, DeletedGame, Document, GameResult, HandedIn, ImportedPuzzles, LessonStep,
    OwnMistake, Prepared, Recalls, SetHomework, Sprint, Tries,
};
