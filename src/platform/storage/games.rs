//! Opening and saving one game.
//!
//! A closing tab abandons its transactions. So each save is first written to a journal in Web
//! Storage, which is done at once, and the next start finishes what it finds there.

use super::{
    Draft, Record, Shelf, Stored, changes, database, persistence,
    record::{Unreadable, Verdict},
    unsaved,
};
use idb::{ObjectStore, TransactionMode};
use wasm_bindgen::JsValue;

pub(super) const JOURNAL: &str = "unsaved:";
/// Some browsers put the question to the user, so it waits until a game is well under way.
const ASK_TO_PERSIST_AT: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StorageError {
    /// Storage is denied, or full.
    Refused,
    Missing,
    Unreadable(Unreadable),
}

impl From<idb::Error> for StorageError {
    fn from(_: idb::Error) -> Self {
        Self::Refused
    }
}

pub(crate) async fn load(id: &str) -> Result<Record, StorageError> {
    finish_journal().await;
    let stored = match unsaved::get(id) {
        Some(stored) => Some(stored.record()),
        None => read(&database::begin(TransactionMode::ReadOnly).await?.1, id).await?,
    };
    stored
        .ok_or(StorageError::Missing)?
        .map_err(StorageError::Unreadable)
}

/// Gives the id that the game was saved under: another, if a second tab changed the original.
/// A game that cannot be saved is still held for as long as the page is open.
pub(crate) fn save(draft: Draft) -> impl Future<Output = Result<String, StorageError>> {
    let name = format!("{JOURNAL}{}", draft.writer());
    Shelf::Device.write(&name, &serde_json::to_string(&draft).unwrap_or_default());
    // If that was refused, this is an older entry, which is worth keeping until the save is done.
    let entry = Shelf::Device.read(&name).unwrap_or_default();
    if draft.revision() == ASK_TO_PERSIST_AT {
        wasm_bindgen_futures::spawn_local(async { _ = persistence::ask().await });
    }
    async move { settle(&name, &entry, draft).await }
}

fn journal() -> impl Iterator<Item = (String, String, Draft)> {
    Shelf::Device
        .names_starting(JOURNAL)
        .into_iter()
        .filter_map(|name| {
            let entry = Shelf::Device.read(&name)?;
            let draft = serde_json::from_str::<Draft>(&entry)
                .ok()
                .filter(Draft::is_current)?;
            Some((name, entry, draft))
        })
}

pub(super) async fn finish_journal() {
    for (name, entry, draft) in journal() {
        // On failure the entry stays, for the next start.
        let _ = settle(&name, &entry, draft).await;
    }
}

/// Keeps a deleted game from coming back.
pub(super) fn strike_from_journal(is_deleted: impl Fn(&str) -> bool) {
    for (name, ..) in journal().filter(|(.., draft)| is_deleted(draft.id())) {
        Shelf::Device.remove(&name);
    }
}

async fn settle(name: &str, entry: &str, draft: Draft) -> Result<String, StorageError> {
    let saved = commit(draft.clone()).await;
    match &saved {
        Ok(id) => {
            if Shelf::Device.read(name).as_deref() == Some(entry) {
                Shelf::Device.remove(name);
            }
            if unsaved::release(draft.id()) && id != draft.id() {
                changes::note(vec![draft.id().to_owned()]);
            }
        }
        Err(_) => {
            let held = unsaved::get(draft.id()).map(|held| held.record());
            if draft.against(held) != Verdict::AlreadyWritten
                && let Some(stored) = stored(&draft)
            {
                unsaved::hold(stored);
                changes::note(vec![draft.id().to_owned()]);
            }
        }
    }
    saved
}

async fn commit(mut draft: Draft) -> Result<String, StorageError> {
    let (transaction, games) = database::begin(TransactionMode::ReadWrite).await?;
    let mut verdict = draft.against(read(&games, draft.id()).await?);
    while verdict == Verdict::Conflict {
        draft = draft.forked();
        verdict = draft.against(read(&games, draft.id()).await?);
    }
    if verdict == Verdict::Write {
        games.put(&stored(&draft).ok_or(StorageError::Refused)?.0, None)?;
    }
    database::finish(transaction).await?;
    changes::note(vec![draft.id().to_owned()]);
    Ok(draft.id().to_owned())
}

fn stored(draft: &Draft) -> Option<Stored> {
    Stored::from_json(&serde_json::to_string(&draft.record).ok()?)
}

async fn read(
    games: &ObjectStore,
    id: &str,
) -> Result<Option<Result<Record, Unreadable>>, StorageError> {
    Ok(games
        .get(JsValue::from(id))?
        .await?
        .map(|value| Stored(value).record()))
}
