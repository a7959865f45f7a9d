//! The page's two pools of engine workers. None starts, and the network is not fetched, until needed.

use std::time::Duration;

use leptos::prelude::*;
use tengen_rules::{Board, PointSet};
use tengen_worker::{NetworkPool, Pool, Unavailable};

use super::page;

/// How long a count waits for the network's download, before it makes do with playouts.
const COUNT_PATIENCE: Duration = Duration::from_secs(3);

thread_local! {
    static POOL: Pool = Pool::new(script("data-worker"));
    static NETWORK: NetworkPool = NetworkPool::new(script("data-network"), |share| {
        DOWNLOADED.with(|percent| percent.set((100.0 * share) as u8));
    });
    static DOWNLOADED: ArcRwSignal<u8> = ArcRwSignal::new(100);
}

fn script(attribute: &str) -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute(attribute)).unwrap_or_default()
}

pub(crate) fn pool() -> Pool {
    POOL.with(Pool::clone)
}

pub(crate) async fn network() -> Result<NetworkPool, Unavailable> {
    let network = NETWORK.with(NetworkPool::clone);
    let loaded = network.load().await;
    DOWNLOADED.with(|percent| percent.maybe_update(|was| std::mem::replace(was, 100) < 100));
    loaded.map(|()| network)
}

/// How much of the network has arrived, in per cent, while it is on its way.
pub(crate) fn download() -> Option<u8> {
    Some(DOWNLOADED.with(ArcRwSignal::get)).filter(|&percent| percent < 100)
}

pub(crate) async fn dead_stones(board: &Board) -> Result<PointSet, Unavailable> {
    if let Some(Ok(network)) = page::within(COUNT_PATIENCE, network()).await
        && let Ok(dead) = network.dead_stones(board).await
    {
        return Ok(dead);
    }
    pool().dead_stones(board).await
}
