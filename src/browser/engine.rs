//! The page's pool of engine workers. None starts, and the network is not fetched, until needed.

use std::time::Duration;

use leptos::prelude::*;
use tengen_engine::{Judgement, Method};
use tengen_rules::Board;
use tengen_worker::{Pool, Unavailable};

use super::page;

/// How long a count waits for the network's download, before it makes do with playouts.
const COUNT_PATIENCE: Duration = Duration::from_secs(3);

/// The same position always gets the same advice.
pub(crate) const SEED: u64 = 1;

thread_local! {
    static POOL: Pool = Pool::new(script("data-worker"), script("data-network"), |share| {
        DOWNLOADED.with(|percent| note(percent, (100.0 * share) as u8));
    });
    static DOWNLOADED: ArcRwSignal<u8> = ArcRwSignal::new(100);
    /// The same for a network of KataGo's.
    pub(super) static GUEST_DOWNLOADED: ArcRwSignal<u8> = ArcRwSignal::new(100);
}

pub(super) fn note(downloaded: &ArcRwSignal<u8>, now: u8) {
    downloaded.maybe_update(|was| std::mem::replace(was, now) != now);
}

pub(super) fn script(attribute: &str) -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute(attribute)).unwrap_or_default()
}

pub(crate) fn pool() -> Pool {
    POOL.with(Pool::clone)
}

/// How much of the networks has arrived, in per cent, while one is on its way.
pub(crate) fn download() -> Option<u8> {
    let least = DOWNLOADED.with(ArcRwSignal::get).min(GUEST_DOWNLOADED.with(ArcRwSignal::get));
    Some(least).filter(|&percent| percent < 100)
}

pub(crate) async fn judge(board: &Board) -> Result<Judgement, Unavailable> {
    let pool = pool();
    if let Some(Ok(())) = page::within(COUNT_PATIENCE, pool.load_network()).await
        && let Ok(judgement) = pool.judge(Method::Network, board).await
    {
        return Ok(judgement);
    }
    pool.judge(Method::Playouts, board).await
}
