//! A network of KataGo's, as the page hands it to its workers.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use js_sys::Uint8Array;

use crate::protocol::Request;

/// About so many weights take as long to run as the built-in network.
const LIKE_BUILT_IN: u32 = 500_000;

/// Clones share the weights, which stay outside the page's own memory, since that never shrinks.
#[derive(Clone)]
pub struct Guest {
    /// From 1.
    pub(super) serial: u32,
    /// The whole request that gives it to a worker.
    pub(super) welcome: Uint8Array,
    pub(super) is_damaged: Rc<Cell<bool>>,
    weights: u32,
}

impl Guest {
    pub fn new(compact: &Uint8Array, weights: u32) -> Self {
        static SERIAL: AtomicU32 = AtomicU32::new(1);
        let request = postcard::to_allocvec(&Request::Welcome).expect("a vector takes any bytes");
        let welcome = Uint8Array::new_with_length(request.len() as u32 + compact.length());
        welcome.set(&Uint8Array::from(&request[..]), 0);
        welcome.set(compact, request.len() as u32);
        Self {
            serial: SERIAL.fetch_add(1, Ordering::Relaxed),
            welcome,
            is_damaged: Rc::default(),
            weights,
        }
    }

    /// Whether a worker has found that it cannot be read.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.get()
    }

    /// How many times as long as the built-in network it takes over a visit, roughly.
    pub fn slowness(&self) -> u32 {
        (self.weights / LIKE_BUILT_IN).max(1)
    }
}
