//! Handing a link on. Plain http has neither the clipboard API nor the share sheet.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, ShareData};

/// Copies what the field holds, and says whether that worked. The text is left selected either way.
pub(crate) async fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    if navigator_has("clipboard") {
        let written = window().navigator().clipboard().write_text(&field.value());
        if JsFuture::from(written).await.is_ok() {
            return true;
        }
    }
    let command = js_sys::Reflect::get(&document(), &"execCommand".into());
    let copied = command.and_then(|command| {
        command.dyn_into::<js_sys::Function>()?.call1(&document(), &"copy".into())
    });
    copied.is_ok_and(|copied| copied.is_truthy())
}

pub(crate) fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub(crate) async fn open_share_sheet(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // Closing the sheet counts as a failure, and needs no comment.
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}

fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &JsValue::from(name)).unwrap_or(false)
}
