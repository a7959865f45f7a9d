//! IndexedDB databases of one store each.
//!
//! Each call opens one anew, so that no tab holds a connection that would block another release.

use std::time::Duration;

use idb::{
    Database, DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};

use super::page::within;

/// Safari has been known never to answer.
const PATIENCE: Duration = Duration::from_secs(10);

/// It is blocked or full.
#[derive(PartialEq)]
pub(crate) struct Unusable;

impl From<Error> for Unusable {
    fn from(_: Error) -> Self {
        Self
    }
}

pub(super) async fn begin(
    name: &str,
    store: &'static str,
    mode: TransactionMode,
) -> Result<(Transaction, ObjectStore), Unusable> {
    let database = within(PATIENCE, open(name, store)).await.ok_or(Unusable)??;
    let transaction = database.transaction(&[store], mode);
    // It closes once the transaction is over.
    database.close();
    let transaction = transaction?;
    let store = transaction.object_store(store)?;
    Ok((transaction, store))
}

async fn open(name: &str, store: &'static str) -> Result<Database, Error> {
    let mut request = Factory::new()?.open(name, Some(1))?;
    request.on_upgrade_needed(move |event| {
        _ = event.database().and_then(|it| it.create_object_store(store, ObjectStoreParams::new()));
    });
    request.await
}
