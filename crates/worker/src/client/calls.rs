//! The conversations that make up each call, with either kind of worker.

use std::cell::RefCell;
use std::convert::Infallible;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::{Either, join_all, select};
use tengen_engine::{
    Assessment, Choice, Evaluation, Judgement, Method, Position, Progress, Strength, Votes,
};
use tengen_rules::Board;

use super::guest::Guest;
use super::lease::{Lease, MOST_WORKERS, Unavailable, Workers};
use crate::protocol::Request;

const ATTEMPTS: u32 = 4;
/// Granted even when starting the worker took up all the time for the move.
const LEAST_THINKING_MILLIS: f64 = 100.0;
/// Figures that changed more often could not be read.
const BETWEEN_VIEWS_MILLIS: f64 = 400.0;

pub(super) struct Study<'a> {
    pub(super) method: Method,
    pub(super) guest: Option<&'a Guest>,
    pub(super) position: &'a Position,
    pub(super) effort: u32,
    pub(super) seed: u64,
    pub(super) is_rough: bool,
}

pub(super) async fn choose_in_time(
    workers: &Rc<Workers>,
    position: &Position,
    (strength, guest): (Strength, Option<&Guest>),
    time: Duration,
) -> Result<Choice, Unavailable> {
    persist(workers, guest, async |leader| {
        let deadline = now() + time.as_millis() as f64;
        let helper_count = if strength.takes_help() { MOST_WORKERS - 1 } else { 0 };
        let lease = |_| Some(workers.lease_if_free()?.on_attempt(0, guest));
        let helpers: Vec<_> = (0..helper_count).map_while(lease).collect();
        let ballots: Vec<_> = helpers.iter().map(|_| RefCell::default()).collect();
        let own_ballot = RefCell::default();
        let search = |worker, ballot| think(worker, position, (strength, guest), deadline, ballot);
        let helping =
            join_all(helpers.iter().zip(&ballots).map(|(helper, ballot)| search(helper, ballot)));
        // The leader alone sets the pace: a helper that is slow or dead just has fewer votes.
        match select(pin!(search(leader, &own_ballot)), helping).await {
            Either::Left((led, _)) => led?,
            Either::Right((_, leading)) => leading.await?,
        }
        leader.ask(&Request::Choose { others: ballots.iter().map(RefCell::take).collect() }).await
    })
    .await
}

pub(super) async fn choose_by_effort(
    workers: &Rc<Workers>,
    position: &Position,
    strength: Strength,
    effort: u32,
) -> Result<Choice, Unavailable> {
    persist(workers, None, async |worker| {
        worker.ask::<()>(&play(position, strength, false)).await?;
        run(worker, slice(strength.method(), None), effort).await?;
        worker.ask(&Request::Choose { others: Vec::new() }).await
    })
    .await
}

pub(super) async fn judge(workers: &Rc<Workers>, board: &Board) -> Result<Judgement, Unavailable> {
    persist(workers, None, async |worker| worker.ask(&Request::Judge { board: *board }).await).await
}

pub(super) async fn evaluate(
    workers: &Rc<Workers>,
    study: Study<'_>,
) -> Result<Evaluation, Unavailable> {
    let Study { method, guest, position, effort, seed, is_rough } = study;
    persist(workers, guest, async |worker| {
        let by_guest = worker.welcome(guest).await?;
        worker.ask::<()>(&Request::Study { position: position.clone(), seed, by_guest }).await?;
        run(worker, slice(method, guest), effort).await?;
        worker.ask(&Request::Evaluate { is_rough }).await
    })
    .await
}

pub(super) async fn ponder(
    workers: &Rc<Workers>,
    guest: Option<&Guest>,
    (position, moves): (&Position, u8),
    show: &dyn Fn(Assessment),
) -> Result<Infallible, Unavailable> {
    persist(workers, guest, async |worker| {
        let by_guest = worker.welcome(guest).await?;
        worker.ask::<()>(&Request::Study { position: position.clone(), seed: 0, by_guest }).await?;
        let mut due = 0.0;
        loop {
            worker.ask::<()>(&Request::Run { effort: slice(Method::Network, guest) }).await?;
            if now() >= due {
                show(worker.ask(&Request::View { moves }).await?);
                due = now() + BETWEEN_VIEWS_MILLIS;
            }
        }
    })
    .await
}

/// Few enough playouts or visits that a cancelled call stops at once, and enough not to change its result.
fn slice(method: Method, guest: Option<&Guest>) -> u32 {
    match method {
        Method::Playouts => 300,
        Method::Network => 32_u32.div_ceil(guest.map_or(1, Guest::slowness)),
    }
}

async fn run(worker: &Lease, slice: u32, effort: u32) -> Result<(), Unavailable> {
    for done in (0..effort).step_by(slice as usize) {
        worker.ask::<()>(&Request::Run { effort: (effort - done).min(slice) }).await?;
    }
    Ok(())
}

async fn persist<T>(
    workers: &Rc<Workers>,
    guest: Option<&Guest>,
    job: impl AsyncFn(&Lease) -> Result<T, Unavailable>,
) -> Result<T, Unavailable> {
    for attempt in 0..ATTEMPTS {
        let worker = workers.lease().await?.on_attempt(attempt, guest);
        if let Ok(answer) = job(&worker).await {
            return Ok(answer);
        }
        drop(worker);
        // Whatever ended one worker, such as a lack of memory, may have ended the others.
        workers.dismiss_idle();
    }
    Err(Unavailable)
}

/// Keeps a worker searching until it is decided, with its latest votes in `ballot`.
async fn think(
    worker: &Lease,
    position: &Position,
    (strength, guest): (Strength, Option<&Guest>),
    deadline: f64,
    ballot: &RefCell<Votes>,
) -> Result<(), Unavailable> {
    worker.ask::<()>(&play(position, strength, worker.welcome(guest).await?)).await?;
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

fn play(position: &Position, strength: Strength, by_guest: bool) -> Request {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    Request::Play { position: position.clone(), strength, seed, by_guest }
}

fn now() -> f64 {
    let performance = web_sys::window().and_then(|window| window.performance());
    performance.map_or_else(js_sys::Date::now, |performance| performance.now())
}
