//! A saved game, and the rule that keeps two tabs from overwriting each other.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u64,
    pub(crate) id: String,
    /// Rises with every save.
    revision: u32,
    /// Names the opening of the game, in one tab, that made this save.
    writer: String,
    /// Milliseconds since 1970.
    pub(crate) updated: u64,
    pub(crate) pgn: String,
    /// For a game played here: what PGN cannot say and resuming needs. The play screen reads it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) play: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

impl Record {
    pub(super) fn from_json(json: &str) -> Result<Self, Unreadable> {
        let value: Value = serde_json::from_str(json).map_err(|_| Unreadable::Damaged)?;
        match value["version"].as_u64() {
            Some(VERSION) => serde_json::from_str(json).map_err(|_| Unreadable::Damaged),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// A game as one tab has it, with the revision that the tab started from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub(super) record: Record,
    opened_at: u32,
}

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    Write,
    AlreadyWritten,
    /// Someone else changed the stored game, so both must be kept.
    Conflict,
}

impl Draft {
    /// `writer` is a fresh unique name, here and below.
    pub(crate) fn new(writer: String) -> Self {
        let id = writer.clone();
        let record = Record {
            version: VERSION,
            id,
            revision: 0,
            writer,
            updated: 0,
            pgn: String::new(),
            play: None,
        };
        Self {
            record,
            opened_at: 0,
        }
    }

    pub(crate) fn of(record: Record, writer: String) -> Self {
        Self {
            opened_at: record.revision,
            record: Record { writer, ..record },
        }
    }

    pub(crate) fn id(&self) -> &str {
        &self.record.id
    }

    /// False if that changes nothing.
    pub(crate) fn revise(&mut self, pgn: String, play: Option<Value>, now: u64) -> bool {
        let record = &mut self.record;
        let differs = record.pgn != pgn || record.play != play;
        if differs {
            (record.pgn, record.play, record.updated) = (pgn, play, now);
            record.revision = record.revision.saturating_add(1);
        }
        differs
    }

    /// The same game under a name of its own, which is the same for each of this tab's saves.
    pub(super) fn forked(mut self) -> Self {
        self.record.id = format!("{}.{}", self.record.id, self.record.writer);
        self
    }

    pub(super) fn revision(&self) -> u32 {
        self.record.revision
    }

    /// False for a journal entry that a later release left.
    pub(super) fn is_current(&self) -> bool {
        self.record.version == VERSION
    }

    pub(super) fn writer(&self) -> &str {
        &self.record.writer
    }

    pub(super) fn against(&self, stored: Option<Result<Record, Unreadable>>) -> Verdict {
        match stored {
            None => Verdict::Write,
            Some(Ok(stored)) if stored.writer == self.record.writer => {
                if stored.revision < self.record.revision {
                    Verdict::Write
                } else {
                    Verdict::AlreadyWritten
                }
            }
            Some(Ok(stored)) if stored.revision == self.opened_at => Verdict::Write,
            Some(_) => Verdict::Conflict,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn revised(mut draft: Draft, pgn: &str) -> Draft {
        assert!(draft.revise(pgn.to_owned(), None, 1));
        draft
    }

    #[test]
    fn the_second_tab_to_change_a_game_is_in_conflict() {
        let stored = revised(Draft::new("a".into()), "1. e4").record;
        let first = revised(Draft::of(stored.clone(), "b".into()), "1. e4 e5");
        let second = revised(Draft::of(stored.clone(), "c".into()), "1. e4 c5");
        assert_eq!(first.against(Some(Ok(stored))), Verdict::Write);
        assert_eq!(second.against(Some(Ok(first.record))), Verdict::Conflict);
        assert_eq!(second.forked().id(), "a.c");
    }

    #[test]
    fn a_late_save_does_not_undo_a_newer_one() {
        let early = revised(Draft::new("a".into()), "1. e4");
        let late = revised(early.clone(), "1. e4 e5");
        assert_eq!(
            early.against(Some(Ok(late.record.clone()))),
            Verdict::AlreadyWritten
        );
        assert_eq!(late.against(Some(Ok(early.record))), Verdict::Write);
    }

    #[test]
    fn a_later_releases_record_is_left_untouched() {
        let newer = Record::from_json(r#"{"version":2,"id":"a"}"#);
        assert_eq!(newer, Err(Unreadable::Newer));
        assert_eq!(
            Draft::new("a".into()).against(Some(newer)),
            Verdict::Conflict
        );
    }
}
