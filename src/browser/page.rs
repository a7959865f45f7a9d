//! The document, its address, and the machine's clock and dice.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Tells people's tools and our own scripts that the board responds.
pub(crate) fn mark_ready() {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-ready", "");
    }
}

pub(crate) fn go_to(address: &str) {
    let _ = location().assign(address);
}

pub(crate) fn reload() {
    let _ = location().reload();
}

pub(crate) fn path() -> String {
    location().pathname().unwrap_or_default()
}

pub(crate) fn set_title(title: &str) {
    document().set_title(title);
}

/// `false` only where the browser is sure.
pub(crate) fn is_online() -> bool {
    window().navigator().on_line()
}

/// Asks the browser not to clear this site's storage when space runs short.
pub(crate) fn ask_for_lasting_storage() {
    let storage = window().navigator().storage();
    // Plain http has none.
    if !storage.is_undefined() {
        let _ = storage.persist();
    }
}

/// The value of `#name=value` in the page's address.
pub(crate) fn fragment(name: &str) -> Option<String> {
    let hash = location().hash().ok()?;
    Some(hash.strip_prefix('#')?.strip_prefix(name)?.strip_prefix('=')?.to_owned())
}

/// Takes the fragment out of the address bar and of this entry in the history.
pub(crate) fn forget_fragment() {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path()));
    }
}

/// Milliseconds since 1970.
pub(crate) fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// A number below 2⁵³, which JSON keeps exactly. It is for telling things apart, not for secrets.
pub(crate) fn random_id() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

/// The time runs from this call, not from the first poll.
pub(crate) fn sleep(duration: Duration) -> impl Future<Output = ()> {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            &wake,
            duration.as_millis() as i32,
        );
    });
    async { drop(wasm_bindgen_futures::JsFuture::from(timer).await) }
}

/// Calls `wake` when the page is seen again or the network returns, since a phone that slept has
/// missed whatever happened meanwhile.
pub(crate) fn on_wake(wake: impl Fn() + Clone + 'static) {
    for event in ["visibilitychange", "online", "pageshow"] {
        let wake = wake.clone();
        window_event_listener_untyped(event, move |_| {
            if !document().hidden() {
                wake();
            }
        });
    }
}

/// `None` if the `work` takes longer than the `limit`. It is then dropped.
pub(crate) async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(sleep(limit))).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}
