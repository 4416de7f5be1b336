//! Finds a FEN inside whatever was pasted with it.

use crate::written::{is_dash, is_invisible};

/// The text from the board field on, with plain spaces between its fields.
pub(super) fn fields(pasted: &str) -> String {
    let decoded = percent_decoded(pasted);
    let text = from_address(&decoded).unwrap_or(&decoded);
    let mut plain = String::with_capacity(text.len());
    for c in text
        .replace("&nbsp;", " ")
        .replace("&quot;", " ")
        .replace("[/", " ")
        .replace("</", " ")
        .chars()
    {
        let c = match c {
            '_' | '+' | '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '«' | '»' => {
                ' '
            }
            '\\' => '/',
            _ if c.is_whitespace() => ' ',
            _ if is_dash(c) => '-',
            _ if is_invisible(c) => continue,
            _ => c,
        };
        // A narrow page wraps the board at its slashes.
        if c == '/' {
            plain.truncate(plain.trim_end_matches([' ', '/']).len());
        }
        if !(c == ' ' && plain.ends_with('/') && !board_is_whole(&plain)) {
            plain.push(c);
        }
    }
    let start = plain.find('/').map_or(0, |slash| {
        plain[..slash]
            .rfind([' ', ':', '=', '[', '(', '{', '<', '>', ']', '*'])
            .map_or(0, |at| at + 1)
    });
    plain[start..]
        .trim_end_matches([' ', ']', ')', '}', '>', '.', ',', '*'])
        .trim()
        .to_owned()
}

/// Whether the text ends with eight ranks and a slash, after which a space is a real one.
fn board_is_whole(text: &str) -> bool {
    text.bytes()
        .rev()
        .take(80)
        .take_while(|&b| b != b' ')
        .filter(|&b| b == b'/')
        .count()
        >= 8
}

/// The FEN in a web address: its `fen` parameter, or the end of its path.
fn from_address(text: &str) -> Option<&str> {
    if let Some(at) = text.to_ascii_lowercase().find("fen=") {
        return text[at + 4..].split(['&', '#']).next();
    }
    let path = text
        .split(['?', '#'])
        .next()?
        .trim_end()
        .trim_end_matches('/');
    let (before_board, _) = path.rmatch_indices('/').nth(7)?;
    path[..before_board]
        .contains('.')
        .then(|| &path[before_board + 1..])
}

fn percent_decoded(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let digits = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escaped.unwrap_or(byte));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
