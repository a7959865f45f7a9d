//! The networks that are kept on this device. IndexedDB holds them, since plain http has no caches.

use std::cell::Cell;

use futures_channel::oneshot;
use idb::{KeyRange, ObjectStore, Transaction, TransactionMode};
use js_sys::Uint8Array;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};

use super::entry::Entry;
use crate::browser::indexed::{self, Unusable};
use crate::browser::storage::envelope;

/// Each is followed by a network's id.
const ENTRY: &str = "entry.";
const WEIGHTS: &str = "weights.";

thread_local! {
    /// It is read before every move, and one that does not answer costs ten seconds.
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

pub(super) async fn entries() -> Vec<Entry> {
    let texts = to_its_end(async {
        let (_, store) = begin(TransactionMode::ReadOnly).await?;
        let all = KeyRange::bound(&ENTRY.into(), &format!("{ENTRY}\u{ffff}").into(), None, None)?;
        Ok(store.get_all(Some(all.into()), None)?.await?)
    });
    let entry = |text: JsValue| envelope::open(&text.as_string()?).ok();
    let entries = texts.await.unwrap_or_default().into_iter().filter_map(entry);
    entries.map(|entry| Entry { is_kept: true, ..entry }).collect()
}

/// In the compact form.
pub(super) async fn weights(id: &str) -> Option<Uint8Array> {
    let key = key(WEIGHTS, id);
    let read = async { Ok(begin(TransactionMode::ReadOnly).await?.1.get(key)?.await?) };
    to_its_end(read).await.ok()??.dyn_into().ok()
}

pub(super) async fn keep(entry: &Entry, weights: &Uint8Array) -> Result<(), Unusable> {
    change(&entry.label.id, Some([envelope::seal(entry).into(), weights.into()])).await
}

pub(super) async fn remove(id: &str) -> Result<(), Unusable> {
    change(id, None).await
}

/// Stores a network's entry and weights together, or deletes both.
async fn change(id: &str, values: Option<[JsValue; 2]>) -> Result<(), Unusable> {
    let keys = [key(ENTRY, id), key(WEIGHTS, id)];
    let write = async move {
        let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
        for (index, key) in keys.into_iter().enumerate() {
            match &values {
                Some(values) => _ = store.put(&values[index], Some(&key))?,
                None => _ = store.delete(key)?,
            }
        }
        transaction.commit()?.await?.is_committed().then_some(()).ok_or(Unusable)
    };
    to_its_end(write).await
}

/// A search that is cancelled drops its futures, and a request must outlive them to take its answer.
async fn to_its_end<T: 'static>(
    work: impl Future<Output = Result<T, Unusable>> + 'static,
) -> Result<T, Unusable> {
    let (sender, answer) = oneshot::channel();
    spawn_local(async move { _ = sender.send(work.await) });
    answer.await.unwrap_or(Err(Unusable))
}

fn key(kind: &str, id: &str) -> JsValue {
    format!("{kind}{id}").into()
}

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Unusable> {
    if HAS_FAILED.get() && mode == TransactionMode::ReadOnly {
        return Err(Unusable);
    }
    let begun = indexed::begin("tengen-networks", "networks", mode).await;
    HAS_FAILED.set(begun.is_err());
    begun
}
