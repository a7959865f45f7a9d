//! The page's side.

mod calls;
mod conversion;
mod guest;
mod lease;
mod link;

use std::convert::Infallible;
use std::rc::Rc;

use tengen_engine::{
    Assessment, Budget, Choice, Evaluation, Judgement, Method, Position, Strength,
};
use tengen_rules::Board;

use calls::Study;
pub use conversion::convert;
pub use guest::Guest;
pub use lease::Unavailable;
use lease::Workers;

/// What is to search a position.
#[derive(Clone, Copy)]
pub enum By<'a> {
    Playouts,
    BuiltIn,
    Guest(&'a Guest),
}

/// Up to four workers for each method, started when first needed and shared by every clone.
///
/// Dropping a call's future stops its search. A worker that dies or falls silent is replaced, and
/// the call tried again. Calls beyond the number of workers wait their turn, and a call that needs
/// the network first waits for its download.
#[derive(Clone)]
pub struct Pool {
    playouts: Rc<Workers>,
    network: Rc<Workers>,
    /// Apart, since a call that never ends would leave the others waiting.
    pondering: Rc<Workers>,
}

impl Pool {
    /// Touches nothing in the browser until the first call. `on_download` hears what share of the
    /// network has arrived, from 0 to 1, and 1 whenever a wait for it is over.
    pub fn new(
        playouts_script: String,
        network_script: String,
        on_download: impl Fn(f64) + 'static,
    ) -> Self {
        Self {
            playouts: Rc::new(Workers::new(playouts_script, Rc::new(drop))),
            pondering: Rc::new(Workers::new(network_script.clone(), Rc::new(drop))),
            network: Rc::new(Workers::new(network_script, Rc::new(on_download))),
        }
    }

    /// How many calls of one method can run at once. One core is left to the page.
    pub fn capacity(&self) -> usize {
        lease::capacity()
    }

    /// Starts a worker for playouts, so that the first move does not wait for its download.
    pub fn warm_up(&self) {
        drop(self.playouts.lease_if_free());
    }

    /// Gets one of the network's workers running. It gives up once the download fails or stalls,
    /// and does not try again.
    pub async fn load_network(&self) -> Result<(), Unavailable> {
        let loaded = self.network.load().await;
        (self.network.on_download)(1.0);
        loaded
    }

    /// Only Master plays by a `guest`.
    pub async fn choose_move(
        &self,
        strength: Strength,
        guest: Option<&Guest>,
        position: &Position,
    ) -> Result<Choice, Unavailable> {
        let workers = self.workers(strength.method()).await?;
        match strength.budget(position.history.board().size()) {
            Budget::Time(time) => {
                calls::choose_in_time(workers, position, (strength, guest), time).await
            }
            Budget::Effort(effort) => {
                calls::choose_by_effort(workers, position, strength, effort).await
            }
        }
    }

    /// The same answer as [`tengen_engine::Searcher::judge`].
    pub async fn judge(&self, method: Method, board: &Board) -> Result<Judgement, Unavailable> {
        calls::judge(self.workers(method).await?, board).await
    }

    /// The same answer as [`tengen_engine::evaluate`].
    pub async fn evaluate(
        &self,
        by: By<'_>,
        position: &Position,
        effort: u32,
        seed: u64,
        is_rough: bool,
    ) -> Result<Evaluation, Unavailable> {
        let (method, guest) = match by {
            By::Playouts => (Method::Playouts, None),
            By::BuiltIn => (Method::Network, None),
            By::Guest(guest) => (Method::Network, Some(guest)),
        };
        let study = Study { method, guest, position, effort, seed, is_rough };
        calls::evaluate(self.workers(method).await?, study).await
    }

    /// Searches by a network until the call is dropped, and keeps showing its best so many `moves`.
    pub async fn ponder(
        &self,
        guest: Option<&Guest>,
        (position, moves): (&Position, u8),
        show: &dyn Fn(Assessment),
    ) -> Result<Infallible, Unavailable> {
        self.load_network().await?;
        calls::ponder(&self.pondering, guest, (position, moves), show).await
    }

    async fn workers(&self, method: Method) -> Result<&Rc<Workers>, Unavailable> {
        match method {
            Method::Playouts => Ok(&self.playouts),
            Method::Network => self.load_network().await.map(|()| &self.network),
        }
    }
}
