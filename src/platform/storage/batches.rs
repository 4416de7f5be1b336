//! Reading and writing many games, a batch at a time.

use super::{
    Stored, changes, database,
    games::{self, StorageError},
    unsaved,
};
use idb::{KeyRange, Query, Request, TransactionMode};
use wasm_bindgen::JsValue;

/// The browser hands a batch over in one task, so it must be small.
pub(crate) const BATCH: usize = 200;

/// Goes through every record, saved or not.
pub(crate) struct Scan {
    /// The last key read from the database, until that has been read to its end.
    after: Option<Option<JsValue>>,
    unsaved: Vec<Stored>,
    /// Whether the database failed to answer, so that games may have been missed.
    pub(crate) failed: bool,
}

impl Scan {
    pub(crate) async fn begin() -> Self {
        games::finish_journal().await;
        Self {
            after: Some(None),
            unsaved: unsaved::all(),
            failed: false,
        }
    }

    pub(crate) async fn next(&mut self) -> Option<Vec<Stored>> {
        let Some(after) = self.after.take() else {
            let batch = self
                .unsaved
                .split_off(self.unsaved.len().saturating_sub(BATCH));
            return (!batch.is_empty()).then_some(batch);
        };
        let mut batch = page(after)
            .await
            .inspect_err(|_| self.failed = true)
            .unwrap_or_default();
        self.after = batch.get(BATCH - 1).map(|last| Some(last.key()));
        if !self.unsaved.is_empty() {
            batch.retain(|stored| !unsaved::has(&stored.id()));
        }
        Some(batch)
    }
}

async fn page(after: Option<JsValue>) -> Result<Vec<Stored>, StorageError> {
    let (_, games) = database::begin(TransactionMode::ReadOnly).await?;
    let range = after
        .map(|key| KeyRange::lower_bound(&key, Some(true)))
        .transpose()?;
    let values = games
        .get_all(range.map(Query::from), Some(BATCH as u32))?
        .await?;
    Ok(values.into_iter().map(Stored).collect())
}

/// Those of the games that exist, in the order asked.
pub(crate) async fn get(ids: &[String]) -> Result<Vec<Stored>, StorageError> {
    if let Some(held) = ids.iter().map(|id| unsaved::get(id)).collect() {
        return Ok(held);
    }
    let (transaction, games) = database::begin(TransactionMode::ReadOnly).await?;
    let requests: Result<Vec<_>, _> = ids.iter().map(|id| games.get(JsValue::from(id))).collect();
    database::finish(transaction).await?;
    let found = requests?.into_iter().zip(ids).filter_map(|(request, id)| {
        unsaved::get(id).or_else(|| request.result().ok().filter(JsValue::is_object).map(Stored))
    });
    Ok(found.collect())
}

/// Adds games whose ids are new, and never overwrites one. If storage refuses them, they are held
/// until the page is closed.
pub(crate) async fn add(batch: Vec<Stored>) -> Result<(), StorageError> {
    let added = async {
        let (transaction, games) = database::begin(TransactionMode::ReadWrite).await?;
        for stored in &batch {
            games.add(&stored.0, None)?;
        }
        database::finish(transaction).await
    }
    .await;
    let ids: Vec<_> = batch.iter().map(Stored::id).collect();
    match added {
        Ok(()) => ids.iter().for_each(|id| _ = unsaved::release(id)),
        Err(_) => batch.into_iter().for_each(unsaved::hold),
    }
    changes::note(ids);
    added
}

pub(crate) async fn delete(batch: &[Stored]) -> Result<(), StorageError> {
    let ids: Vec<_> = batch.iter().map(Stored::id).collect();
    let deleted = async {
        let (transaction, games) = database::begin(TransactionMode::ReadWrite).await?;
        for stored in batch {
            games.delete(stored.key())?;
        }
        database::finish(transaction).await
    }
    .await;
    deleted.or_else(|error| {
        ids.iter()
            .all(|id| unsaved::has(id))
            .then_some(())
            .ok_or(error)
    })?;
    games::strike_from_journal(|id| ids.iter().any(|own| own == id));
    ids.iter().for_each(|id| _ = unsaved::release(id));
    changes::note(ids);
    Ok(())
}
