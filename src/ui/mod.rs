//! Small controls that know nothing of chess.

mod button;
mod dialog;
mod fields;
mod messages;

pub(crate) use button::{Button, Look, menu_item, tool};
pub(crate) use dialog::Dialog;
pub(crate) use fields::{TextField, Toggle, choice, noted, typed_text};
pub(crate) use messages::{MessageProvider, Messages, use_messages};
