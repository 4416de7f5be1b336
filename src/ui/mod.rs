//! Small controls that know nothing of chess.

mod button;
mod dialog;
mod fields;
mod messages;

pub(crate) use button::{Button, Look};
pub(crate) use dialog::Dialog;
pub(crate) use fields::{TextField, Toggle, choice, typed_text};
pub(crate) use messages::{MessageProvider, Messages, use_messages};
