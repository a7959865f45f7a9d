//! What judges a position for the page: playouts, the built-in network, or one of KataGo's.

use std::convert::Infallible;

use futures_util::future::join;
use leptos::prelude::*;
use tengen_analysis::{Judge, Trial};
use tengen_engine::{Assessment, Choice, Evaluation, Position, Strength};
use tengen_rules::Move;
use tengen_weights::Label;
use tengen_worker::{By, Guest, Unavailable};

use super::engine::{SEED, pool};
use super::networks;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Adviser {
    Playouts,
    BuiltIn,
    KataGo(Label),
}

thread_local! {
    static MISSED: ArcRwSignal<Option<Label>> = ArcRwSignal::new(None);
}

/// The network that was last wanted, if the built-in one had to stand in for it.
pub(crate) fn missed() -> Option<Label> {
    MISSED.with(ArcRwSignal::get)
}

impl Adviser {
    /// The network for Master and Review, downloaded if need be.
    pub(crate) async fn wanted() -> Result<Self, Unavailable> {
        let wanted = async { Self::or_built_in(networks::wanted().await).await };
        let (loaded, wanted) = join(pool().load_network(), wanted).await;
        loaded.map(|()| wanted)
    }

    /// The same for one that the person has just named. `None` is the built-in one.
    pub(crate) async fn named(label: Option<Label>) -> Result<Self, Unavailable> {
        networks::forget_failures();
        let (loaded, named) = join(pool().load_network(), Self::or_built_in(label)).await;
        loaded.map(|()| named)
    }

    /// The network for a hint, which is worth no download of its own.
    pub(crate) async fn at_hand() -> Self {
        match networks::at_hand().await {
            Some(label) if networks::held(&label).await.is_some() => Self::KataGo(label),
            _ => Self::BuiltIn,
        }
    }

    async fn or_built_in(label: Option<Label>) -> Self {
        let guest = match &label {
            Some(label) => networks::obtain(label).await,
            None => None,
        };
        let missed = label.clone().filter(|_| guest.is_none());
        MISSED.with(|last| {
            last.maybe_update(|last| std::mem::replace(last, missed.clone()) != missed)
        });
        guest.and(label).map_or(Self::BuiltIn, Self::KataGo)
    }

    pub(crate) fn label(&self) -> Option<&Label> {
        if let Self::KataGo(label) = self { Some(label) } else { None }
    }

    pub(crate) fn judge(&self) -> Judge {
        match self {
            Self::Playouts => Judge::Playouts,
            Self::BuiltIn => Judge::BuiltIn,
            Self::KataGo(_) => Judge::KataGo,
        }
    }

    /// Runs a `job` by this network, and again by the built-in one if a network of KataGo's fails at it.
    pub(crate) async fn or_else_built_in<T>(
        &self,
        job: impl AsyncFn(&Self) -> Result<T, Unavailable>,
    ) -> Result<T, Unavailable> {
        match (job(self).await, self) {
            (Err(_), Self::KataGo(label)) => {
                let answer = job(&Self::BuiltIn).await?;
                give_up(label).await;
                Ok(answer)
            }
            (answer, _) => answer,
        }
    }

    pub(crate) async fn evaluate(
        &self,
        position: &Position,
        effort: u32,
        seed: u64,
        is_rough: bool,
    ) -> Result<Evaluation, Unavailable> {
        let guest = self.guest().await?;
        let by = match &guest {
            Some(guest) => By::Guest(guest),
            None if *self == Self::Playouts => By::Playouts,
            None => By::BuiltIn,
        };
        pool().evaluate(by, position, effort, seed, is_rough).await
    }

    /// The visits that take about as long as so many by the built-in network.
    pub(crate) async fn in_time_of(&self, visits: u32) -> u32 {
        visits.div_ceil(self.guest().await.ok().flatten().as_ref().map_or(1, Guest::slowness))
    }

    /// Weighs a legal move as a review would.
    pub(crate) async fn trial(
        &self,
        position: &Position,
        played: Move,
    ) -> Result<Trial, Unavailable> {
        let after = Trial::position_after(position, played).expect("the move is legal");
        let evaluation = self.evaluate(&after, self.effort_of_trial(position), SEED, true).await?;
        Ok(Trial::new(position.to_move, played, evaluation))
    }

    pub(crate) fn effort_of_trial(&self, position: &Position) -> u32 {
        Trial::effort(position.history.board().size(), self.judge())
    }

    pub(crate) async fn play_as_master(&self, position: &Position) -> Result<Choice, Unavailable> {
        pool().choose_move(Strength::Master, self.guest().await?.as_ref(), position).await
    }

    /// Searches until the call is dropped, and keeps showing its best so many `moves`.
    pub(crate) async fn ponder(
        &self,
        position: &Position,
        moves: u8,
        show: &dyn Fn(Assessment),
    ) -> Result<Infallible, Unavailable> {
        pool().ponder(self.guest().await?.as_ref(), (position, moves), show).await
    }

    /// One that has been removed is not downloaded again unasked.
    async fn guest(&self) -> Result<Option<Guest>, Unavailable> {
        let Some(label) = self.label() else { return Ok(None) };
        networks::held(label).await.ok_or(Unavailable).map(Some)
    }
}

/// The page goes on without a network that its workers could not run, and says so.
pub(crate) async fn give_up(label: &Label) {
    networks::give_up(label).await;
    MISSED.with(|last| last.set(Some(label.clone())));
}
