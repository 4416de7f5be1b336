//! What is kept on the device.

pub(crate) mod games;
mod local;
mod record;

pub(crate) use local::Shelf;
pub(crate) use record::{Draft, Record};

/// Storage belongs to a whole origin, so each copy of the app names its own by its folder.
fn scope() -> String {
    let path = web_sys::window().and_then(|window| window.location().pathname().ok());
    let path = path.unwrap_or_default();
    format!(
        "rukh:{}/",
        path.rsplit_once('/').map_or("", |(folder, _)| folder)
    )
}
