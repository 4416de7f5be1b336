//! The rows and cells of a table, as spreadsheets save it.
//!
//! CSV libraries let one stray quote swallow the rest of a file, and do not count blank rows. Here
//! a bad row must cost only itself, and be named by the number that a spreadsheet shows.

use std::borrow::Cow;

const DELIMITERS: [char; 4] = ['|', '\t', ';', ','];
/// Cells further right are dropped, so that a row of junk costs no more memory than its text.
const MOST_CELLS: usize = 1_000;

/// UTF-16, with or without its mark, or else UTF-8. All that matters in a puzzle is ASCII.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

pub(super) struct Rows<'a> {
    text: Cow<'a, str>,
    at: usize,
    delimiter: char,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: Cow<'a, str>) -> Self {
        let count = |delimiter| {
            text.chars()
                .take(20_000)
                .filter(|&c| c == delimiter)
                .count()
        };
        let delimiter = DELIMITERS
            .into_iter()
            .max_by_key(|&delimiter| count(delimiter));
        let at = if text.starts_with('\u{feff}') { 3 } else { 0 };
        Self {
            text,
            at,
            delimiter: delimiter.unwrap_or(','),
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = Some(&self.text[self.at..]).filter(|text| !text.is_empty())?;
        let (cells, rest) = row(text, self.delimiter);
        self.at = self.text.len() - rest.len();
        // A spreadsheet that expects another delimiter keeps each whole row in its first column.
        Some(match cells.split_first() {
            Some((only, others)) if others.iter().all(String::is_empty) => row(only, ',').0,
            _ => cells,
        })
    }
}

fn row(mut text: &str, delimiter: char) -> (Vec<String>, &str) {
    let ends = [delimiter, '\r', '\n'];
    let mut cells = Vec::new();
    loop {
        let (cell, rest) = quoted(text, ends).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
            (cell.to_owned(), rest)
        });
        if cells.len() < MOST_CELLS {
            cells.push(tidy(&cell));
        }
        match rest.strip_prefix(delimiter) {
            Some(rest) => text = rest,
            None => {
                let rest = rest.strip_prefix('\r').unwrap_or(rest);
                return (cells, rest.strip_prefix('\n').unwrap_or(rest));
            }
        }
    }
}

/// A cell in quotes, if they close where a cell ends and hold no other puzzle's row.
fn quoted(text: &str, ends: [char; 3]) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        match after.strip_prefix('"') {
            Some(after) => {
                cell.push('"');
                rest = after;
            }
            None => {
                let after = after.trim_start_matches(' ');
                let swallows_row = cell.split(['\r', '\n']).skip(1).any(looks_like_fen);
                return ((after.is_empty() || after.starts_with(ends)) && !swallows_row)
                    .then_some((cell, after));
            }
        }
    }
}

pub(super) fn looks_like_fen(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'/').count() >= 7
}

/// Drops invisible characters, and the `'` or `="…"` that keeps a spreadsheet from reading a number.
fn tidy(cell: &str) -> String {
    let cell = cell.replace(['\u{feff}', '\u{200b}', '\u{1a}', '\0'], "");
    let cell = cell.trim();
    let formula = cell
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'));
    formula.unwrap_or(cell).trim_matches('\'').to_owned()
}
