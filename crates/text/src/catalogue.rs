//! One language's sentences, as `key = text with {placeholders}` lines.

use crate::lettered;
use std::{collections::BTreeMap, fmt::Display, fmt::Write};

/// These placeholders hold moves, which are shown in the reader's piece letters.
const MOVES: [&str; 3] = ["moves", "played", "san"];

pub struct Catalogue {
    entries: BTreeMap<&'static str, &'static str>,
}

impl Catalogue {
    pub fn parse(source: &'static str) -> Self {
        let entries = source
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split_once('='))
            .map(|(key, text)| (key.trim(), text.trim()))
            .collect();
        Self { entries }
    }

    /// The sentence for `key`. With a `count` of 1, `key.one` is preferred where it exists.
    pub(crate) fn format(&self, key: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let value = |name: &str| values.iter().find(|(n, _)| *n == name).map(|(_, v)| v);
        let singular = value("count")
            .filter(|count| count.to_string() == "1")
            .and_then(|_| self.entries.get(format!("{key}.one").as_str()));
        let mut rest = *singular.or_else(|| self.entries.get(key))?;

        // One pass over the template, so that braces in a user's text stay as they are.
        let mut sentence = String::with_capacity(rest.len());
        while let Some((before, after)) = rest.split_once('{') {
            sentence += before;
            match after
                .split_once('}')
                .and_then(|(name, tail)| Some((name, value(name)?, tail)))
            {
                Some((name, value, tail)) if MOVES.contains(&name) => {
                    sentence += &lettered(&value.to_string());
                    rest = tail;
                }
                Some((_, value, tail)) => {
                    write!(sentence, "{value}").ok()?;
                    rest = tail;
                }
                None => {
                    sentence.push('{');
                    rest = after;
                }
            }
        }
        Some(sentence + rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str =
        "# note = no\ngames = {count} games\ngames.one = one game\npair = {a} = {b} {";

    #[test]
    fn a_count_of_one_takes_the_singular() {
        let catalogue = Catalogue::parse(SOURCE);
        assert_eq!(
            catalogue.format("games", &[("count", &1)]).unwrap(),
            "one game"
        );
        assert_eq!(
            catalogue.format("games", &[("count", &11)]).unwrap(),
            "11 games"
        );
    }

    #[test]
    fn braces_in_a_value_are_not_placeholders() {
        let sentence = Catalogue::parse(SOURCE).format("pair", &[("a", &"{b}"), ("b", &2)]);
        assert_eq!(sentence.unwrap(), "{b} = 2 {");
    }

    #[test]
    fn moves_take_the_readers_letters_and_other_values_do_not() {
        crate::Letters::Vietnamese.select();
        let values: [(&str, &dyn Display); 2] = [("moves", &"9...Nf6 10.Qe2"), ("name", &"Nf6")];
        let sentence = Catalogue::parse("a = {name}: {moves}").format("a", &values);
        assert_eq!(sentence.unwrap(), "Nf6: 9...Mf6 10.He2");
    }

    #[test]
    fn a_comment_is_no_entry() {
        assert_eq!(Catalogue::parse(SOURCE).format("# note", &[]), None);
    }
}
