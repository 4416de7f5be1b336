//! What is kept on the device.

pub(crate) mod batches;
pub(crate) mod changes;
mod database;
pub(crate) mod games;
mod local;
pub(crate) mod persistence;
mod record;
mod stored;
pub(crate) mod unsaved;

pub(crate) use local::Shelf;
pub(crate) use record::{Draft, Record, Unreadable};
pub(crate) use stored::Stored;

/// Whether a name on [`Shelf::Device`] is worth a backup, and not this module's own bookkeeping.
pub(crate) fn is_lasting(name: &str) -> bool {
    !name.starts_with(games::JOURNAL) && name != changes::STAMP
}

/// Storage belongs to a whole origin, so each copy of the app names its own by its folder.
fn scope() -> String {
    let path = web_sys::window().and_then(|window| window.location().pathname().ok());
    let path = path.unwrap_or_default();
    format!(
        "rukh:{}/",
        path.rsplit_once('/').map_or("", |(folder, _)| folder)
    )
}
