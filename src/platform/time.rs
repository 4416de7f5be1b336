//! The time of day and chance, which the other crates take as arguments.

use js_sys::{Date, Math};

/// Milliseconds since 1970. `performance.now` stands still while some devices sleep.
pub(crate) fn now() -> u64 {
    Date::now() as u64
}

/// The local date as PGN writes it.
pub(crate) fn today() -> String {
    let date = Date::new_0();
    format!(
        "{:04}.{:02}.{:02}",
        date.get_full_year(),
        date.get_month() + 1,
        date.get_date()
    )
}

pub(crate) fn random_below(bound: u32) -> u32 {
    (Math::random() * f64::from(bound)) as u32
}

/// A name that no other tab or device will choose.
pub(crate) fn unique_id() -> String {
    format!("{:011x}{:08x}", now(), random_below(u32::MAX))
}
