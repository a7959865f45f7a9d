//! What the host offers.

use std::time::Duration;

use js_sys::Uint8Array;
use leptos::prelude::window;
use tengen_weights::Label;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult, Response};

use crate::browser::page::{self, within};
use crate::browser::request;

/// A move may be waiting for the list, and can do without it.
const LIST_PATIENCE: Duration = Duration::from_secs(3);
/// A download is given up when nothing has arrived for so long.
const STALL: Duration = Duration::from_secs(15);

/// `None` if the server cannot be asked.
pub(super) async fn offers() -> Option<Vec<Label>> {
    page::is_online().then_some(())?;
    serde_json::from_str(&within(LIST_PATIENCE, request::text("/networks.json")).await??).ok()
}

/// The compact form. `on_progress` hears how much of it has arrived, in per cent.
pub(super) async fn download(label: &Label, on_progress: impl Fn(u8)) -> Option<Uint8Array> {
    let arrival = async |promise| within(STALL, JsFuture::from(promise)).await?.ok();
    let response = arrival(window().fetch_with_str(&format!("/networks/{}", label.id))).await?;
    let body = Some(response.unchecked_into::<Response>()).filter(Response::ok)?.body()?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (weights, mut done) = (Uint8Array::new_with_length(label.bytes), 0);
    while done < label.bytes {
        on_progress((100.0 * f64::from(done) / f64::from(label.bytes)) as u8);
        let read = arrival(reader.read()).await;
        let piece = read.map(|read| read.unchecked_into::<ReadableStreamReadResult>().get_value());
        let piece = piece.and_then(|piece| piece.dyn_into::<Uint8Array>().ok());
        let Some(piece) = piece.filter(|piece| piece.length() <= label.bytes - done) else {
            _ = reader.cancel();
            return None;
        };
        weights.set(&piece, done);
        done += piece.length();
    }
    Some(weights)
}
