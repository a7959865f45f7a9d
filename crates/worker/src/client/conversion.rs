//! Has a file of KataGo's read, by a worker that lasts only as long as that.

use std::rc::Rc;

use js_sys::Uint8Array;
use tengen_weights::{Label, Refusal};

use super::lease::Unavailable;
use super::link::Link;

/// The largest file takes a phone many seconds.
const PATIENCE_MILLIS: i32 = 90_000;

/// Gives the network's label and its compact form.
pub async fn convert(
    script_url: &str,
    file: &Uint8Array,
) -> Result<Result<(Label, Uint8Array), Refusal>, Unavailable> {
    let link = Link::start(script_url, Rc::new(drop)).ok_or(Unavailable)?;
    let reply = link.ask(file, PATIENCE_MILLIS).await.ok_or(Unavailable)?;
    let (label, compact): (Result<Label, Refusal>, _) =
        postcard::take_from_bytes(&reply).map_err(|_| Unavailable)?;
    Ok(label.map(|label| (label, compact.into())))
}
