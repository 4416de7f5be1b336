//! The saved games, in IndexedDB.
//!
//! A closing tab abandons its transactions. So each save is first written to a journal in Web
//! Storage, which is done at once, and the next start finishes what it finds there.

use super::{
    Draft, Record, Shelf,
    record::{Unreadable, Verdict},
    scope,
};
use idb::{Database, KeyPath, ObjectStore, TransactionMode};
use js_sys::JSON;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsValue;

const GAMES: &str = "games";
const JOURNAL: &str = "unsaved:";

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

thread_local! {
    static DATABASE: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

async fn database() -> Result<Rc<Database>, StorageError> {
    if let Some(database) = DATABASE.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let games = ObjectStore::builder(GAMES).key_path(Some(KeyPath::new_single("id")));
    let mut database = Database::builder(&scope())
        .version(1)
        .add_object_store(games)
        .build()
        .await?;
    // An open connection would block a later release's upgrade.
    database.on_version_change(|_| {
        if let Some(database) = DATABASE.take() {
            database.close();
        }
    });
    let database = Rc::new(database);
    DATABASE.set(Some(Rc::clone(&database)));
    Ok(database)
}

pub(crate) async fn load(id: &str) -> Result<Record, StorageError> {
    finish_journal().await;
    let transaction = database()
        .await?
        .transaction(&[GAMES], TransactionMode::ReadOnly)?;
    let stored = read(&transaction.object_store(GAMES)?, id).await?;
    stored
        .ok_or(StorageError::Missing)?
        .map_err(StorageError::Unreadable)
}

/// Gives the id that the game was saved under: another, if a second tab changed the original.
pub(crate) fn save(draft: Draft) -> impl Future<Output = Result<String, StorageError>> {
    let name = format!("{JOURNAL}{}", draft.writer());
    let entry = serde_json::to_string(&draft).unwrap_or_default();
    Shelf::Device.write(&name, &entry);
    async move { commit(&name, &entry, draft).await }
}

async fn finish_journal() {
    for name in Shelf::Device.names_starting(JOURNAL) {
        let entry = Shelf::Device.read(&name).unwrap_or_default();
        if let Ok(draft) = serde_json::from_str(&entry) {
            // On failure the entry stays, for the next start.
            let _ = commit(&name, &entry, draft).await;
        }
    }
}

async fn commit(name: &str, entry: &str, mut draft: Draft) -> Result<String, StorageError> {
    let transaction = database()
        .await?
        .transaction(&[GAMES], TransactionMode::ReadWrite)?;
    let games = transaction.object_store(GAMES)?;
    let mut verdict = draft.against(read(&games, draft.id()).await?);
    while verdict == Verdict::Conflict {
        draft = draft.forked();
        verdict = draft.against(read(&games, draft.id()).await?);
    }
    if verdict == Verdict::Write {
        let json = serde_json::to_string(&draft.record).map_err(|_| StorageError::Refused)?;
        games.put(
            &JSON::parse(&json).map_err(|_| StorageError::Refused)?,
            None,
        )?;
    }
    if !transaction.await?.is_committed() {
        return Err(StorageError::Refused);
    }
    if Shelf::Device.read(name).as_deref() == Some(entry) {
        Shelf::Device.remove(name);
    }
    Ok(draft.id().to_owned())
}

async fn read(
    games: &ObjectStore,
    id: &str,
) -> Result<Option<Result<Record, Unreadable>>, StorageError> {
    let stored = games.get(JsValue::from(id))?.await?;
    let json = |value| {
        JSON::stringify(&value)
            .ok()
            .and_then(|json| json.as_string())
    };
    Ok(stored.map(|value| Record::from_json(&json(value).unwrap_or_default())))
}
