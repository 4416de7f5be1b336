//! The `Event` tags of the games that Rukh itself begins. They are English, for other programs.

pub const CASUAL: &str = "Casual game";
pub const BY_LINK: &str = "Correspondence game";
pub const LIVE: &str = "Live game";
