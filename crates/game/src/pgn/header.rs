//! Reads a game's tag pairs.

use super::{MAX_TAGS, PgnFault, cursor::Cursor, error::Flaw, lexer::Kind, markup, result};
use crate::{Game, Position, tags::ROSTER};
use std::{borrow::Cow, ops::Range};

/// Only so many tags are searched for a repeat, which keeps the time linear.
const SEARCHED: usize = 64;
const LONGEST_LOOSE_VALUE: usize = 1024;
const QUOTES: [char; 10] = ['"', '“', '”', '„', '″', '«', '»', '\'', '‘', '’'];

struct Pair<'a> {
    name: Cow<'a, str>,
    value: String,
    name_span: Range<usize>,
    value_span: Range<usize>,
}

#[derive(Default)]
pub(super) struct Header<'a> {
    pairs: Vec<Pair<'a>>,
    /// The first thing wrong. Reading goes on past it, to find where the tags end.
    flaw: Option<Flaw>,
}

/// Whether a tag pair begins here: a bracket, a name and a quote, or a name of the standard's.
pub(super) fn starts_tag(mut cursor: Cursor) -> bool {
    cursor.eat('[')
        && name(&mut cursor).is_some_and(|name| {
            let is_apart = cursor.peek() == Some(' ');
            cursor.skip_blanks();
            cursor
                .peek()
                .is_some_and(|c| QUOTES[..7].contains(&c) || (is_apart && is_standard(name)))
        })
}

fn is_standard(name: &str) -> bool {
    name == "FEN" || ROSTER.iter().any(|&(known, _)| known == name)
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.skip_blanks();
    let rest = cursor.rest();
    let length = rest
        .bytes()
        .take(255)
        .take_while(|&byte| byte.is_ascii_alphanumeric() || b"_-:+#=.".contains(&byte))
        .count();
    cursor.at += length;
    rest.starts_with(|c: char| c.is_ascii_alphabetic())
        .then(|| &rest[..length])
}

/// The name in the standard's own case, and in the characters that all readers take.
fn canonical(name: &str) -> Cow<'_, str> {
    let name = name.trim_end_matches([':', '=']);
    let known = ROSTER
        .iter()
        .map(|&(known, _)| known)
        .chain(["FEN", "SetUp", "Variant"]);
    let is_odd = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    match known
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
    {
        Some(known) => known.into(),
        None if name.contains(is_odd) => name.replace(is_odd, "_").into(),
        None => name.into(),
    }
}

impl<'a> Header<'a> {
    /// Reads tags up to the movetext, or up to the next game's if this one has none.
    pub(super) fn read(cursor: &mut Cursor<'a>) -> Self {
        let mut header = Self::default();
        // Where the last paragraph of tags began, and how many tags came before it.
        let mut paragraph = (*cursor, 0);
        loop {
            let mut next = *cursor;
            let mut token = next.token();
            let breaks = token.breaks;
            let is_remark = matches!(token.kind, Kind::Comment(_));
            if is_remark {
                token = next.token();
            }
            let mut start = next.moved_to(token.span.start);
            let is_loose_tag = token.kind == Kind::Open
                && !is_remark
                && !header.pairs.is_empty()
                && is_loose_tag(start);
            if token.kind != Kind::Tag && !is_loose_tag {
                return header;
            }
            let Some(pair) = pair(&mut start) else {
                start = start.moved_to(token.span.start);
                start.skip_line();
                header
                    .flaw
                    .get_or_insert(PgnFault::BadTag.at(token.span.start..start.at));
                *cursor = start;
                continue;
            };
            if breaks > 1 || is_remark || pair.name == "Event" {
                paragraph = (*cursor, header.pairs.len());
            }
            match header
                .pairs
                .iter()
                .take(SEARCHED)
                .position(|own| own.name == pair.name)
            {
                Some(place) if place < paragraph.1 => {
                    header.pairs.truncate(paragraph.1);
                    *cursor = paragraph.0;
                    return header;
                }
                Some(place) => header.repeat(place, pair),
                None if header.pairs.len() == MAX_TAGS => {
                    header
                        .flaw
                        .get_or_insert(PgnFault::TooManyTags.at(pair.name_span));
                }
                None => header.pairs.push(pair),
            }
            *cursor = start;
        }
    }

    fn repeat(&mut self, place: usize, pair: Pair<'a>) {
        let earlier = &mut self.pairs[place];
        let is_known = |pair: &Pair| !matches!(pair.value.as_str(), "" | "?" | "*");
        if matches!(&*pair.name, "FEN" | "Variant" | "Result")
            && is_known(earlier)
            && is_known(&pair)
            && earlier.value != pair.value
        {
            self.flaw
                .get_or_insert(PgnFault::TagConflict.at(pair.name_span));
        } else if is_known(&pair) {
            *earlier = pair;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pairs.is_empty() && self.flaw.is_none()
    }

    /// Whether any tag shows this to be chess, and not some other file with brackets in it.
    pub(super) fn is_chess(&self) -> bool {
        self.pairs.iter().any(|pair| is_standard(&pair.name))
    }

    fn get(&self, name: &str) -> Option<&Pair<'a>> {
        self.pairs
            .iter()
            .find(|pair| pair.name == name && !matches!(pair.value.trim(), "" | "?" | "-"))
    }

    /// A game with these tags and no moves yet.
    pub(super) fn game(
        &self,
        cursor: Cursor,
        start_without_fen: Option<&Position>,
    ) -> Result<Game, Flaw> {
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let mut game = Game::new(self.start(start_without_fen)?);
        for pair in &self.pairs {
            match &*pair.name {
                "FEN" | "SetUp" => {}
                "Variant"
                    if game.start().is_chess960()
                        || !STANDARD_NAMES.contains(&pair.value.as_str()) => {}
                "Result" => match result::figures(&mut cursor.moved_to(pair.value_span.start))
                    .or(result::of_remark(&pair.value))
                {
                    Some(outcome) => game.set_result(Some(outcome)),
                    None if matches!(pair.value.trim(), "" | "?" | "*") => {}
                    // Forfeits and the like have no standard spelling.
                    None => game.set_tag(ODD_RESULT, &pair.value),
                },
                name if cursor.source.habits.get().html => {
                    game.tags.add(name, tidy(&markup::plain(&pair.value)))
                }
                name => game.tags.add(name, pair.value.clone()),
            }
        }
        Ok(game)
    }

    fn start(&self, without_fen: Option<&Position>) -> Result<Position, Flaw> {
        let chess960 = match self.get("Variant") {
            Some(pair) => {
                is_chess960(&pair.value).ok_or(PgnFault::Variant.at(pair.value_span.clone()))?
            }
            None => false,
        };
        let Some(Pair {
            value, name_span, ..
        }) = self.get("FEN")
        else {
            return Ok(match without_fen {
                Some(position) => position.clone(),
                None if chess960 => Position::chess960(518),
                None => Position::standard(),
            });
        };
        let fen = markup::plain(value);
        let start = if chess960 {
            Position::from_fen_chess960(&fen)
        } else {
            Position::from_fen(&fen)
        };
        start.map_err(|error| PgnFault::Fen(error).at(name_span.clone()))
    }
}

/// The tag that keeps a result which is none of PGN's four.
pub(super) const ODD_RESULT: &str = "OriginalResult";

/// The names of standard chess that other readers know, and that are therefore kept.
const STANDARD_NAMES: [&str; 5] = ["Standard", "From Position", "Normal", "Chess", "Classical"];

/// `None` for a variant that we do not play.
fn is_chess960(variant: &str) -> Option<bool> {
    let name = variant
        .to_ascii_lowercase()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "");
    match name.as_str() {
        "standard" | "fromposition" | "normal" | "chess" | "classical" | "classic" | "orthodox"
        | "standardchess" | "odds" | "oddschess" | "thematic" | "blitz" | "rapid" | "bullet"
        | "lightning" => Some(false),
        "chess960" | "960" | "frc" | "dfrc" | "fischerandom" | "fischerrandom"
        | "fischerrandomchess" | "fischerandomchess" | "wildfr" | "schach960" | "freestyle"
        | "freestylechess" | "chess9lx" => Some(true),
        _ => None,
    }
}

/// Among other tags, `[Name value]` is one too.
fn is_loose_tag(mut cursor: Cursor) -> bool {
    cursor.eat('[') && name(&mut cursor).is_some_and(|name| name.len() > 2)
}

fn pair<'a>(cursor: &mut Cursor<'a>) -> Option<Pair<'a>> {
    cursor.bump();
    let name = name(cursor)?;
    let name_span = cursor.at - name.len()..cursor.at;
    cursor.skip_blanks();
    let is_quoted = cursor.bump_if(|c| QUOTES.contains(&c)).is_some();
    let value_span = if is_quoted {
        strict_value(cursor).or_else(|| loose_value(cursor))
    } else {
        bare_value(cursor)
    }?;
    let raw = &cursor.source.text[value_span.clone()];
    let value = match raw.contains('\\') {
        true => raw
            .split("\\\\")
            .map(|part| part.replace("\\\"", "\""))
            .collect::<Vec<_>>()
            .join("\\"),
        false => raw.to_owned(),
    };
    let value = if value.contains(char::is_control) {
        tidy(&value)
    } else {
        value
    };
    Some(Pair {
        name: canonical(name),
        value,
        name_span,
        value_span,
    })
}

fn tidy(value: &str) -> String {
    value.replace(char::is_control, " ")
}

/// A value as the standard has it: up to the first quote that is not escaped.
fn strict_value(cursor: &mut Cursor) -> Option<Range<usize>> {
    let mut length = 0;
    loop {
        match cursor.byte(length)? {
            b'"' => break,
            b'\n' => return None,
            // Another tag begins, so this one's quotes were not plain ones.
            b']' if cursor.source.text.as_bytes()[cursor.at - 1] != b'"' => return None,
            b'\\' if matches!(cursor.byte(length + 1)?, b'"' | b'\\') => length += 2,
            _ => length += 1,
        }
    }
    let span = cursor.at..cursor.at + length;
    let mut next = cursor.moved_to(span.end + 1);
    closes(&mut next).then(|| {
        *cursor = next;
        span
    })
}

/// A value in any quotes, or with quotes inside, or wrapped onto a second line.
fn loose_value(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.at;
    let mut is_wrapped = false;
    loop {
        let end = cursor.at;
        match cursor.bump()? {
            '\n' if is_wrapped || matches!(cursor.peek(), Some('[' | '\n')) => return None,
            '\n' => is_wrapped = true,
            _ if end - start > LONGEST_LOOSE_VALUE => return None,
            c if QUOTES.contains(&c) => {
                let mut next = *cursor;
                if closes(&mut next) && !next.peek().is_some_and(|c| QUOTES.contains(&c)) {
                    *cursor = next;
                    return Some(start..end);
                }
            }
            _ => {}
        }
    }
}

fn bare_value(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.at;
    while cursor
        .bump_if(|c| !matches!(c, ']' | '[' | '\n' | '"'))
        .is_some()
    {}
    let span = start..start + cursor.since(start).trim_end().len();
    cursor.eat(']').then_some(span)
}

fn closes(cursor: &mut Cursor) -> bool {
    cursor.skip_blanks();
    cursor.eat('\\');
    cursor.eat(']')
}
