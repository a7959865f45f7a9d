//! IndexedDB as one ordered map from text to text.

use idb::{Error, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use tengen_record::hash;
use wasm_bindgen::JsValue;

use crate::browser::indexed;
pub(crate) use crate::browser::indexed::Unusable;
use crate::browser::storage::Records;

const NAME: &str = "tengen";
const STORE: &str = "library";
/// About so much is moved at a time, in an export or an import.
pub(super) const BATCH_BYTES: usize = 8_000_000;

/// A key and its new text. With none, the key goes.
pub(crate) type Write<'a> = (&'a str, Option<&'a str>);

/// Tells one text from another, and from none, without keeping it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp(pub(super) u64);

pub(crate) enum Condition {
    Exists(String),
    Holds(String, Stamp),
}

impl Stamp {
    pub(super) fn of(text: Option<&str>) -> Self {
        Self(text.map_or(0, |text| hash(text).max(1)))
    }
}

/// The texts of the first of these keys: at least one, and no more once they make a batch.
pub(super) async fn get(keys: &[String]) -> Result<Vec<Option<String>>, Unusable> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let (mut texts, mut bytes) = (Vec::new(), 0);
    for key in keys {
        let text = text_of(&store, key).await?;
        bytes += text.as_ref().map_or(0, String::len);
        texts.push(text);
        if bytes >= BATCH_BYTES {
            break;
        }
    }
    Ok(texts)
}

/// Without reading what they hold.
pub(super) async fn keys_under(prefix: &str) -> Result<Vec<String>, Unusable> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    Ok(texts(store.get_all_keys(range(prefix)?, None)?.await?).collect())
}

/// The first so many, in the order of their keys.
pub(super) async fn under(prefix: &str, most: Option<u32>) -> Result<Records, Unusable> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(range(prefix)?, most)?.await?;
    Ok(texts(keys).zip(texts(store.get_all(range(prefix)?, most)?.await?)).collect())
}

/// Makes all of the writes or none, and says which.
pub(super) async fn commit(writes: &[Write<'_>], only_if: &[Condition]) -> Result<bool, Unusable> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    for condition in only_if {
        let holds = match condition {
            Condition::Exists(key) => store.get_key(JsValue::from(key))?.await?.is_some(),
            Condition::Holds(key, it) => Stamp::of(text_of(&store, key).await?.as_deref()) == *it,
        };
        if !holds {
            return Ok(false);
        }
    }
    let asked = writes.iter().try_for_each(|&(key, text)| match text {
        Some(text) => store.put(&text.into(), Some(&key.into())).map(drop),
        None => store.delete(JsValue::from(key)).map(drop),
    });
    // Committing now, and not when the page is next idle, lets it outlive the page.
    let ended = if asked.is_ok() { transaction.commit() } else { transaction.abort() };
    ended?.await?.is_committed().then_some(true).ok_or(Unusable)
}

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Unusable> {
    indexed::begin(NAME, STORE, mode).await
}

async fn text_of(store: &ObjectStore, key: &str) -> Result<Option<String>, Error> {
    Ok(store.get(JsValue::from(key))?.await?.and_then(|text| text.as_string()))
}

fn range(prefix: &str) -> Result<Option<Query>, Error> {
    let (from, to) = (prefix.into(), format!("{prefix}\u{ffff}").into());
    Ok(Some(KeyRange::bound(&from, &to, None, None)?.into()))
}

fn texts(values: Vec<JsValue>) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| value.as_string().unwrap_or_default())
}
