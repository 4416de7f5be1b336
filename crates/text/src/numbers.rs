//! Numbers as the reader's language writes them.

use crate::t;
use std::fmt::Display;

/// A count with its thousands parted.
pub fn grouped(count: impl Display) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert_str(at, &t!("app.thousands-mark"));
    }
    digits
}

#[test]
fn thousands_are_parted() {
    assert_eq!(
        [1, 999, 1000, 30_000, 1_234_567].map(grouped),
        ["1", "999", "1,000", "30,000", "1,234,567"]
    );
}
