//! The connection to IndexedDB.

use super::{games::StorageError, scope};
use idb::{Database, KeyPath, ObjectStore, Transaction, TransactionMode};
use std::{cell::RefCell, rc::Rc};

const GAMES: &str = "games";

thread_local! {
    static DATABASE: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

async fn connect() -> Result<Rc<Database>, StorageError> {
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
    // Another task may have connected meanwhile.
    Ok(DATABASE.with_borrow_mut(|kept| match kept {
        Some(first) => {
            database.close();
            Rc::clone(first)
        }
        None => Rc::clone(kept.insert(database)),
    }))
}

pub(super) async fn begin(
    mode: TransactionMode,
) -> Result<(Transaction, ObjectStore), StorageError> {
    let open = DATABASE.with_borrow(|database| database.as_ref()?.transaction(&[GAMES], mode).ok());
    let transaction = match open {
        Some(transaction) => transaction,
        // The browser closes a connection when the site's data is cleared.
        None => {
            DATABASE.take();
            connect().await?.transaction(&[GAMES], mode)?
        }
    };
    let games = transaction.object_store(GAMES)?;
    Ok((transaction, games))
}

pub(super) async fn finish(transaction: Transaction) -> Result<(), StorageError> {
    transaction
        .await?
        .is_committed()
        .then_some(())
        .ok_or(StorageError::Refused)
}
