//! One Web Worker, seen as a question that gets an answer or does not.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::oneshot;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

/// Hears what share of a worker's download has arrived.
pub(super) type OnDownload = Rc<dyn Fn(f64)>;

#[derive(Default)]
struct State {
    /// One for each request still unanswered, even if its asker has gone.
    askers: RefCell<VecDeque<oneshot::Sender<Vec<u8>>>>,
    has_answered: Cell<bool>,
    is_dead: Cell<bool>,
    /// Whether its download has advanced since the last timeout.
    has_advanced: Cell<bool>,
}

pub(super) struct Link {
    worker: Worker,
    state: Rc<State>,
    /// The serial number of the guest that it holds, or zero.
    pub(super) guest: Cell<u32>,
    /// Takes the worker's messages and errors, and with no event, the call of a timer.
    listener: Closure<dyn Fn(Option<Event>)>,
}

impl Link {
    pub(super) fn start(script_url: &str, on_download: OnDownload) -> Option<Self> {
        let worker = Worker::new(script_url).ok()?;
        let state = Rc::<State>::default();
        let listener = Closure::<dyn Fn(Option<Event>)>::new({
            let state = Rc::clone(&state);
            move |event: Option<Event>| state.receive(event, &*on_download)
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, state, guest: Cell::new(0), listener })
    }

    pub(super) fn is_alive(&self) -> bool {
        !self.state.is_dead.get()
    }

    pub(super) fn has_answered(&self) -> bool {
        self.state.has_answered.get()
    }

    pub(super) async fn ask(&self, request: &Uint8Array, patience_millis: i32) -> Option<Vec<u8>> {
        if !self.is_alive() || self.worker.post_message(request).is_err() {
            return None;
        }
        let (asker, reply) = oneshot::channel();
        self.state.askers.borrow_mut().push_back(asker);
        let give_up = self.listener.as_ref().unchecked_ref();
        let timer = web_sys::window()?
            .set_interval_with_callback_and_timeout_and_arguments_0(give_up, patience_millis);
        let _timer = timer.map(Timer);
        reply.await.ok()
    }
}

impl State {
    fn receive(&self, event: Option<Event>, on_download: &dyn Fn(f64)) {
        if event.is_none() && self.has_advanced.take() {
            return;
        }
        // Handled here, so it need not be reported as the page's own error.
        event.iter().for_each(Event::prevent_default);
        let data = event.and_then(|event| Some(event.dyn_into::<MessageEvent>().ok()?.data()));
        if let Some(share) = data.as_ref().and_then(JsValue::as_f64) {
            self.has_advanced.set(true);
            return on_download(share);
        }
        self.has_advanced.set(false);
        let Some(reply) = data.and_then(|data| data.dyn_into::<Uint8Array>().ok()) else {
            self.is_dead.set(true);
            self.askers.take();
            return;
        };
        self.has_answered.set(true);
        let asker = self.askers.borrow_mut().pop_front();
        if let Some(asker) = asker {
            _ = asker.send(reply.to_vec());
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// An interval that is cleared when dropped.
struct Timer(i32);

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some(window) = web_sys::window() {
            window.clear_interval_with_handle(self.0);
        }
    }
}
