//! Lends each worker to one call at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_channel::oneshot;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;

use super::guest::Guest;
use super::link::{Link, OnDownload};
use crate::protocol::Request;

/// How long a running worker may be silent at the first attempt. Each retry doubles it.
const PATIENCE_MILLIS: i32 = 3000;
/// The same for its first reply, which waits for the download.
const STARTING_PATIENCE_MILLIS: i32 = 15_000;

pub(super) const MOST_WORKERS: usize = 4;

/// No worker could be started, or every one that was died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's worker could not be run")]
pub struct Unavailable;

pub(super) struct Workers {
    script_url: String,
    pub(super) on_download: OnDownload,
    /// Whether [`Self::load`] has succeeded, so that more can start without a download.
    has_run: Cell<bool>,
    idle: RefCell<Vec<Rc<Link>>>,
    lent: Cell<usize>,
    waiting: RefCell<Vec<oneshot::Sender<()>>>,
}

impl Workers {
    pub(super) fn new(script_url: String, on_download: OnDownload) -> Self {
        Self {
            script_url,
            on_download,
            has_run: Cell::new(false),
            idle: RefCell::default(),
            lent: Cell::new(0),
            waiting: RefCell::default(),
        }
    }

    pub(super) async fn lease(self: &Rc<Self>) -> Result<Lease, Unavailable> {
        while self.lent.get() >= capacity() {
            let (sender, freed) = oneshot::channel();
            self.waiting.borrow_mut().push(sender);
            _ = freed.await;
        }
        self.lease_if_free().ok_or(Unavailable)
    }

    pub(super) fn lease_if_free(self: &Rc<Self>) -> Option<Lease> {
        if self.lent.get() >= capacity() {
            return None;
        }
        let link = self.start_or_reuse()?;
        self.lent.set(self.lent.get() + 1);
        Some(Lease { workers: Rc::clone(self), link, patience: 1 })
    }

    /// Waits for a first worker to answer. All who wait share it, and so one download.
    pub(super) async fn load(&self) -> Result<(), Unavailable> {
        if !self.has_run.get() {
            let link = self.start_or_reuse().ok_or(Unavailable)?;
            self.idle.borrow_mut().push(Rc::clone(&link));
            link.ask(&encode(&Request::Greet)?, STARTING_PATIENCE_MILLIS)
                .await
                .ok_or(Unavailable)?;
            self.has_run.set(true);
        }
        Ok(())
    }

    fn start_or_reuse(&self) -> Option<Rc<Link>> {
        let mut idle = self.idle.borrow_mut();
        idle.retain(|link| link.is_alive());
        idle.pop()
            .or_else(|| Link::start(&self.script_url, Rc::clone(&self.on_download)).map(Rc::new))
    }

    pub(super) fn dismiss_idle(&self) {
        self.idle.take();
    }
}

/// The use of one worker, until dropped.
pub(super) struct Lease {
    workers: Rc<Workers>,
    link: Rc<Link>,
    /// How many times the usual.
    patience: i32,
}

impl Lease {
    pub(super) fn on_attempt(mut self, attempt: u32, guest: Option<&Guest>) -> Self {
        self.patience = (guest.map_or(1, Guest::slowness) << attempt) as i32;
        self
    }

    /// Gives the worker the guest, unless it has it. Says whether there is one.
    pub(super) async fn welcome(&self, guest: Option<&Guest>) -> Result<bool, Unavailable> {
        let Some(guest) = guest else { return Ok(false) };
        if self.link.guest.get() != guest.serial {
            // The worker takes it even if this call is dropped, and so loses the one before.
            self.link.guest.set(0);
            let is_read = self.send(&guest.welcome).await? == [u8::from(true)];
            guest.is_damaged.set(!is_read);
            self.link.guest.set(is_read.then_some(guest.serial).ok_or(Unavailable)?);
        }
        Ok(true)
    }

    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        request: &Request,
    ) -> Result<T, Unavailable> {
        postcard::from_bytes(&self.send(&encode(request)?).await?).map_err(|_| Unavailable)
    }

    async fn send(&self, message: &Uint8Array) -> Result<Vec<u8>, Unavailable> {
        let patience =
            if self.link.has_answered() { PATIENCE_MILLIS } else { STARTING_PATIENCE_MILLIS };
        self.link.ask(message, patience * self.patience).await.ok_or(Unavailable)
    }
}

fn encode(request: &Request) -> Result<Uint8Array, Unavailable> {
    Ok(postcard::to_allocvec(request).map_err(|_| Unavailable)?[..].into())
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.workers.idle.borrow_mut().push(Rc::clone(&self.link));
        self.workers.lent.set(self.workers.lent.get() - 1);
        // All are woken, in order, because the first may have been cancelled since.
        self.workers.waiting.take();
    }
}

/// One core is left to the page.
pub(super) fn capacity() -> usize {
    let cores = web_sys::window().map_or(1.0, |window| window.navigator().hardware_concurrency());
    (cores as usize).saturating_sub(1).clamp(1, MOST_WORKERS)
}
