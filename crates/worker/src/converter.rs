//! The worker that reads a file of KataGo's. It is apart, so that only those who pick one download a
//! reader, and so that its memory goes with it.

use tengen_weights::Model;
use wasm_bindgen::prelude::*;

use crate::listener::{listen, reply};

/// A request is the file. The reply is a `Result<Label, Refusal>`, and after it the compact form.
#[wasm_bindgen(start)]
fn start() {
    listen(|file| {
        let (label, compact) = match Model::from_katago(file).map(|model| model.to_compact()) {
            Ok((label, compact)) => (Ok(label), compact),
            Err(refusal) => (Err(refusal), Vec::new()),
        };
        Ok([reply(label)?, compact].concat())
    });
}
