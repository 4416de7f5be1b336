//! Lichess's puzzle table, also as a spreadsheet saves it again.

use super::{
    Puzzle,
    cells::{Rows, decode, looks_like_fen},
};
use crate::theme::Theme;
use rukh_game::{FenError, MoveError, Position};

/// A row that is no puzzle. Rows count from 1, as a spreadsheet shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowError {
    pub row: usize,
    pub fault: PuzzleFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleFault {
    /// The file is a workbook or an archive, not text.
    Compressed,
    NoFen,
    Fen(FenError),
    Move {
        number: usize,
        text: String,
        cause: MoveError,
    },
    /// The moves do not come in pairs of the opponent's and the solver's.
    NoAnswer,
    TooLong,
    Rating(String),
}

/// The most moves in a row of the table, counting both sides'.
pub const MAX_PUZZLE_PLIES: usize = 1_000;
const RATINGS: std::ops::RangeInclusive<u16> = 100..=4000;
/// Rows above a header are its title, if the header comes this early.
const TITLE_ROWS: usize = 20;
/// Zip (so Excel and OpenDocument), old Excel, Zstandard with and without a skippable frame, gzip, bzip2.
const SIGNATURES: [&[u8]; 6] = [
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"\x28\xb5\x2f\xfd",
    b"\x50\x2a\x4d\x18",
    b"\x1f\x8b",
    b"BZh9",
];

#[derive(Clone, Copy)]
struct Columns {
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

impl Columns {
    fn named(header: &[String]) -> Option<Self> {
        let find = |names: &[&str]| {
            header.iter().position(|cell| {
                let letters = cell
                    .bytes()
                    .filter(u8::is_ascii_alphabetic)
                    .map(|byte| byte.to_ascii_lowercase());
                names.iter().any(|name| letters.clone().eq(name.bytes()))
            })
        };
        Some(Self {
            fen: find(&["fen"])?,
            moves: find(&["moves"])?,
            id: find(&["puzzleid", "id"]),
            rating: find(&["rating"]),
            themes: find(&["themes"]),
        })
    }

    /// Lichess's order, around the cell that holds a position.
    fn guessed(cells: &[String]) -> Self {
        let fen = cells
            .iter()
            .position(|cell| looks_like_fen(cell))
            .unwrap_or(1);
        Self {
            id: fen.checked_sub(1),
            fen,
            moves: fen + 1,
            rating: Some(fen + 2),
            themes: Some(fen + 6),
        }
    }
}

/// Each puzzle of a file, or what is wrong with its row.
pub fn read_puzzles(bytes: &[u8]) -> impl Iterator<Item = Result<Puzzle, RowError>> {
    let is_compressed = SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature));
    let refusal = is_compressed.then_some(Err(RowError {
        row: 1,
        fault: PuzzleFault::Compressed,
    }));
    let mut rows = Rows::new(decode(if is_compressed { &[] } else { bytes }));
    let head: Vec<_> = rows.by_ref().take(TITLE_ROWS).collect();
    let title = head
        .iter()
        .take_while(|cells| !cells.iter().any(|cell| looks_like_fen(cell)))
        .position(|cells| Columns::named(cells).is_some());

    let mut columns = None;
    let numbered = head
        .into_iter()
        .chain(rows)
        .zip(1..)
        .skip(title.unwrap_or(0));
    refusal
        .into_iter()
        .chain(numbered.filter_map(move |(cells, row)| {
            // Files that were joined repeat their header.
            if let Some(named) = Columns::named(&cells) {
                columns = Some(named);
                return None;
            }
            let is_remark = ["sep=", "# ", "```"]
                .iter()
                .any(|mark| cells[0].starts_with(mark));
            if is_remark || cells.iter().all(String::is_empty) {
                return None;
            }
            let columns = columns.unwrap_or_else(|| Columns::guessed(&cells));
            Some(puzzle(&cells, columns, row).map_err(|fault| RowError { row, fault }))
        }))
}

fn puzzle(cells: &[String], columns: Columns, row: usize) -> Result<Puzzle, PuzzleFault> {
    let cell = |column: Option<usize>| {
        cells
            .get(column?)
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    };
    let words = |column| {
        cell(column)
            .unwrap_or("")
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
    };

    let fen = cell(Some(columns.fen)).ok_or(PuzzleFault::NoFen)?;
    let start = Position::from_fen(fen).map_err(PuzzleFault::Fen)?;
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for (text, number) in words(Some(columns.moves)).zip(1..) {
        if number > MAX_PUZZLE_PLIES {
            return Err(PuzzleFault::TooLong);
        }
        let fault = |cause| PuzzleFault::Move {
            number,
            text: brief(text),
            cause,
        };
        let mv = position.parse_move(text).map_err(fault)?;
        position.play(mv).map_err(|_| fault(MoveError::NotAMove))?;
        moves.push(mv);
    }
    let id = cell(columns.id).map_or_else(|| row.to_string(), str::to_owned);
    let mut puzzle = Puzzle::new(&id, start, moves)?;
    if let Some(text) = cell(columns.rating) {
        puzzle.rating = Some(rating(text).ok_or_else(|| PuzzleFault::Rating(brief(text)))?);
    }
    for theme in words(columns.themes).filter_map(Theme::from_name) {
        puzzle.themes.add(theme);
    }
    Ok(puzzle)
}

/// As much of a cell as a message can quote.
fn brief(text: &str) -> String {
    text.chars().take(20).collect()
}

/// Reads `1784`, `1,784`, `1.784`, `1 784`, `1784.0`, `1.784,00` and `1.784E+03`. The range of
/// ratings tells a mark between thousands from a decimal one.
fn rating(text: &str) -> Option<u16> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
    let groups: Vec<_> = mantissa
        .split(|c: char| c.is_whitespace() || ",.'’".contains(c))
        .collect();
    if !groups
        .iter()
        .all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return None;
    }
    let digits = match groups[..] {
        [_, ..] if !exponent.is_empty() => {
            let length = groups[0].len() + usize::from(exponent.parse::<u8>().ok()?);
            groups
                .concat()
                .chars()
                .chain(['0'; 3])
                .take(length)
                .collect()
        }
        [thousands, units, ..] if thousands.len() == 1 && units.len() == 3 => {
            [thousands, units].concat()
        }
        [whole] | [whole, _] => whole.to_owned(),
        _ => return None,
    };
    digits
        .parse()
        .ok()
        .filter(|rating| RATINGS.contains(rating))
}

impl Puzzle {
    /// The puzzle as a row in Lichess's order of columns, without a line ending.
    pub fn to_row(&self) -> String {
        let mut position = self.start.clone();
        let mut moves = Vec::new();
        for &mv in &self.moves {
            moves.push(position.uci(mv));
            position = position.after(mv).unwrap_or(position);
        }
        format!(
            "{},{},{},{},,,,{}",
            self.id.replace(|c: char| !c.is_ascii_alphanumeric(), "-"),
            self.start.fen(),
            moves.join(" "),
            self.rating
                .map_or_else(String::new, |rating| rating.to_string()),
            self.themes.names(),
        )
    }
}
