//! A WebSocket to this page's own server.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket};

/// Short, because a browser holds the next handshake back until the last one has ended.
const HANDSHAKE_GRACE: Duration = Duration::from_secs(1);

/// Dropping it closes the socket, and no handler runs afterwards.
pub(crate) struct Socket {
    socket: WebSocket,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_close: Closure<dyn Fn()>,
}

impl Socket {
    pub(crate) fn open(
        path: &str,
        on_text: impl Fn(String) + 'static,
        on_close: impl Fn() + 'static,
    ) -> Result<Self, JsValue> {
        let origin = location().origin()?.replacen("http", "ws", 1);
        let socket = WebSocket::new(&format!("{origin}{path}"))?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            event.data().as_string().into_iter().for_each(&on_text);
        });
        let on_close = Closure::<dyn Fn()>::new(on_close);
        socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        socket.set_onclose(Some(on_close.as_ref().unchecked_ref()));
        Ok(Self { socket, _on_message: on_message, _on_close: on_close })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        let socket = self.socket.clone();
        let close = move || drop(socket.close());
        // Browsers complain of a handshake that is cut short.
        match self.socket.ready_state() {
            WebSocket::CONNECTING => set_timeout(close, HANDSHAKE_GRACE),
            _ => close(),
        }
    }
}
