//! What one tab remembers through a reload or a change of language, in `sessionStorage`.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&window().session_storage().ok()??.get_item(key).ok()??).ok()
}

/// Where there is no room, it forgets what it had under this key.
pub(crate) fn remember(key: &str, value: &impl Serialize) {
    if let (Ok(Some(storage)), Ok(text)) =
        (window().session_storage(), serde_json::to_string(value))
    {
        _ = storage.set_item(key, &text).or_else(|_| storage.remove_item(key));
    }
}
