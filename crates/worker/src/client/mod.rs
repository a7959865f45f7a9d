//! The page's side.

mod lease;
mod link;

use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{Either, join_all, select};
use tengen_engine::{Choice, Evaluation, Level, Position, Progress, Votes};
use tengen_rules::{Board, PointSet};

use crate::protocol::Request;
use lease::{Lease, Workers};

const MOST_WORKERS: usize = 4;
const ATTEMPTS: u32 = 4;
/// Few enough that a cancelled evaluation stops at once, and enough not to change its result.
const PLAYOUTS_A_STEP: u32 = 300;
/// Granted even when starting the worker took up all the time for the move.
const LEAST_THINKING_MILLIS: f64 = 100.0;

/// No worker could be started, or every one that was died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's worker could not be run")]
#[non_exhaustive]
pub struct Unavailable;

/// Up to four workers, started when first needed and shared by every clone.
///
/// Dropping a call's future stops its search. A worker that dies or falls silent is replaced, and
/// the call tried again. Calls beyond the number of workers wait their turn.
#[derive(Clone)]
pub struct Pool(Rc<Workers>);

impl Pool {
    /// Touches nothing in the browser until the first call.
    pub fn new(script_url: impl Into<String>) -> Self {
        Self(Rc::new(Workers::new(script_url.into())))
    }

    /// How many calls can run at once. One core is left to the page.
    pub fn capacity(&self) -> usize {
        capacity()
    }

    /// Starts a worker ahead of need, so that the first move does not wait for its download.
    pub fn warm_up(&self) {
        drop(self.0.lease_if_free());
    }

    pub async fn choose_move(
        &self,
        position: &Position,
        level: Level,
    ) -> Result<Choice, Unavailable> {
        self.persist(async |leader| {
            let deadline = now() + level.thinking_time().as_millis() as f64;
            let helper_count = if level == Level::Hard { MOST_WORKERS - 1 } else { 0 };
            let helpers: Vec<_> = (0..helper_count).map_while(|_| self.0.lease_if_free()).collect();
            let ballots: Vec<_> = helpers.iter().map(|_| RefCell::default()).collect();
            let own_ballot = RefCell::default();
            let search = |worker, ballot| think(worker, position, level, deadline, ballot);
            let helping = join_all(
                helpers.iter().zip(&ballots).map(|(helper, ballot)| search(helper, ballot)),
            );
            // The leader alone sets the pace: a helper that is slow or dead just has fewer votes.
            match select(pin!(search(leader, &own_ballot)), helping).await {
                Either::Left((led, _)) => led?,
                Either::Right((_, leading)) => leading.await?,
            }
            leader
                .ask(&Request::Choose { others: ballots.iter().map(RefCell::take).collect() })
                .await
        })
        .await
    }

    /// The same answer as [`tengen_engine::dead_stones`].
    pub async fn dead_stones(&self, board: &Board) -> Result<PointSet, Unavailable> {
        self.persist(async |worker| worker.ask(&Request::DeadStones { board: *board }).await).await
    }

    /// The same answer as [`tengen_engine::evaluate`].
    pub async fn evaluate(
        &self,
        position: &Position,
        playouts: u32,
        seed: u64,
    ) -> Result<Evaluation, Unavailable> {
        self.persist(async |worker| {
            worker.ask::<()>(&Request::Study { position: position.clone(), seed }).await?;
            for done in (0..playouts).step_by(PLAYOUTS_A_STEP as usize) {
                let playouts = PLAYOUTS_A_STEP.min(playouts - done);
                worker.ask::<()>(&Request::Run { playouts }).await?;
            }
            worker.ask(&Request::Evaluate).await
        })
        .await
    }

    async fn persist<T>(
        &self,
        job: impl AsyncFn(&Lease) -> Result<T, Unavailable>,
    ) -> Result<T, Unavailable> {
        for attempt in 0..ATTEMPTS {
            let worker = self.0.lease().await?.on_attempt(attempt);
            if let Ok(answer) = job(&worker).await {
                return Ok(answer);
            }
            drop(worker);
            // Whatever ended one worker, such as a lack of memory, may have ended the others.
            self.0.dismiss_idle();
        }
        Err(Unavailable)
    }
}

/// Keeps a worker searching until it is decided, with its latest votes in `ballot`.
async fn think(
    worker: &Lease,
    position: &Position,
    level: Level,
    deadline: f64,
    ballot: &RefCell<Votes>,
) -> Result<(), Unavailable> {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    worker.ask::<()>(&Request::Play { position: position.clone(), level, seed }).await?;
    let deadline = deadline.max(now() + LEAST_THINKING_MILLIS);
    loop {
        let (progress, votes) =
            worker.ask(&Request::Think { millis_left: (deadline - now()) as u32 }).await?;
        ballot.replace(votes);
        if let Progress::Decided = progress {
            return Ok(());
        }
    }
}

fn capacity() -> usize {
    let cores = web_sys::window().map_or(1.0, |window| window.navigator().hardware_concurrency());
    (cores as usize).saturating_sub(1).clamp(1, MOST_WORKERS)
}

fn now() -> f64 {
    let performance = web_sys::window().and_then(|window| window.performance());
    performance.map_or_else(js_sys::Date::now, |performance| performance.now())
}
