//! A worker's side of the conversation: bytes in, and bytes out.

use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(crate) type Reply = Result<Vec<u8>, &'static str>;

#[wasm_bindgen]
extern "C" {
    type Message;

    #[wasm_bindgen(method, getter)]
    fn data(message: &Message) -> Vec<u8>;

    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

pub(crate) fn listen(mut answer: impl FnMut(&[u8]) -> Reply + 'static) {
    // An error thrown here reaches the page, which starts another worker.
    let listener =
        Closure::<dyn FnMut(Message) -> Result<(), JsError>>::new(move |message: Message| {
            post_message(answer(&message.data()).map_err(JsError::new)?);
            Ok(())
        });
    add_event_listener("message", &listener.into_js_value());
}

pub(crate) fn reply(value: impl Serialize) -> Reply {
    postcard::to_allocvec(&value).map_err(|_| "the reply cannot be encoded")
}
