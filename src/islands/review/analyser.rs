//! Runs an analysis on the workers, and holds what it has found so far.

use futures_util::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_analysis::{Analysis, Mistake, Search, TooLong, position_at};
use tengen_engine::{Evaluation, Position};
use tengen_record::NodeId;
use tengen_rules::Color;
use tengen_worker::Unavailable;

use super::study::Study;
use crate::browser::engine::{network, pool};

/// For a position off the game's line, which is searched when it is shown.
const VARIATION_VISITS: u32 = 100;
const VARIATION_PLAYOUTS: u32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Idle,
    Surveying,
    Checking,
    Done,
}

#[derive(Clone, Copy)]
pub(super) struct Analyser {
    /// Whether the board shows who owns what.
    pub(super) shades: RwSignal<bool>,
    /// False when the network could not be had, and playouts stand in.
    pub(super) has_network: RwSignal<bool>,
    study: RwSignal<Study>,
    analysis: RwSignal<Option<Analysis>>,
    variations: RwSignal<Vec<(NodeId, Evaluation)>>,
    /// One for each search handed to the workers since the start.
    searches: StoredValue<Vec<AbortHandle>>,
    running: StoredValue<usize>,
    on_failure: Callback<()>,
}

impl Analyser {
    pub(super) fn new(study: RwSignal<Study>, on_failure: Callback<()>) -> Self {
        let analyser = Self {
            shades: RwSignal::new(true),
            has_network: RwSignal::new(true),
            study,
            analysis: RwSignal::new(None),
            variations: RwSignal::default(),
            searches: StoredValue::default(),
            running: StoredValue::new(0),
            on_failure,
        };
        // On a blank board, the game itself grows and shrinks.
        let game_end = Memo::new(move |_| study.read().game_end());
        Effect::watch(move || game_end.get(), move |_, _, _| analyser.forget(), false);

        let unknown = Memo::new(move |_| {
            let node = study.read().node();
            (analyser.stage() == Stage::Done && analyser.evaluation(node).is_none()).then_some(node)
        });
        Effect::new(move || {
            if let Some(node) = unknown.get() {
                let search = analyser.look_at(node);
                on_cleanup(move || search.abort());
            }
        });
        analyser
    }

    pub(super) fn start(self) -> Result<(), TooLong> {
        self.plan(true)?;
        self.spawn(async move {
            if network().await.is_ok() || self.plan(false).is_ok() {
                self.fill_workers();
            }
        });
        Ok(())
    }

    fn plan(self, has_network: bool) -> Result<(), TooLong> {
        let plan = if has_network { Analysis::by_network } else { Analysis::new };
        let analysis = self.study.with_untracked(|study| plan(study.record(), study.game_end()))?;
        self.has_network.set(has_network);
        self.analysis.set(Some(analysis));
        Ok(())
    }

    async fn evaluate(
        self,
        position: &Position,
        effort: u32,
        seed: u64,
        is_rough: bool,
    ) -> Result<Evaluation, Unavailable> {
        match self.has_network.get_untracked() {
            true => network().await?.evaluate(position, effort, seed, is_rough).await,
            false => pool().evaluate(position, effort, seed).await,
        }
    }

    /// Stops every search and drops the findings.
    pub(super) fn forget(self) {
        self.searches.write_value().drain(..).for_each(|search| search.abort());
        self.running.set_value(0);
        self.analysis.set(None);
        self.variations.write().clear();
    }

    pub(super) fn stage(self) -> Stage {
        match &*self.analysis.read() {
            None => Stage::Idle,
            Some(analysis) if analysis.is_done() => Stage::Done,
            Some(analysis) if analysis.is_surveyed() => Stage::Checking,
            Some(_) => Stage::Surveying,
        }
    }

    pub(super) fn progress(self) -> f32 {
        self.ask(Analysis::progress)
    }

    pub(super) fn least_loss(self) -> f32 {
        self.ask(Analysis::least_loss)
    }

    pub(super) fn leads(self) -> Vec<Option<f32>> {
        self.ask(|analysis| analysis.leads().collect())
    }

    pub(super) fn mistakes(self, color: Color) -> Vec<Mistake> {
        self.ask(|analysis| analysis.mistakes(color))
    }

    pub(super) fn mistake_at(self, node: NodeId) -> Option<Mistake> {
        let mut all = Color::BOTH.into_iter().flat_map(|color| self.mistakes(color));
        all.find(|mistake| mistake.node == node)
    }

    pub(super) fn evaluation(self, node: NodeId) -> Option<Evaluation> {
        self.ask(|analysis| analysis.evaluation(node).cloned()).or_else(|| {
            let variations = self.variations.read();
            Some(variations.iter().find(|known| known.0 == node)?.1.clone())
        })
    }

    fn ask<T: Default>(self, question: impl FnOnce(&Analysis) -> T) -> T {
        self.analysis.read().as_ref().map(question).unwrap_or_default()
    }

    fn fill_workers(self) {
        while self.running.get_value() < pool().capacity()
            && let Some(search) = self.next_search()
        {
            *self.running.write_value() += 1;
            self.spawn(async move {
                let Ok(evaluation) = self
                    .evaluate(&search.position, search.playouts, search.seed, search.is_rough)
                    .await
                else {
                    return self.fail();
                };
                if let Some(analysis) = &mut *self.analysis.write() {
                    analysis.report(search.ticket, evaluation);
                }
                *self.running.write_value() -= 1;
                self.fill_workers();
            });
        }
    }

    fn next_search(self) -> Option<Search> {
        let study = self.study.read_untracked();
        self.analysis.write_untracked().as_mut()?.next_search(study.record())
    }

    fn look_at(self, node: NodeId) -> AbortHandle {
        let position = position_at(self.study.read_untracked().record(), node);
        let effort =
            if self.has_network.get_untracked() { VARIATION_VISITS } else { VARIATION_PLAYOUTS };
        self.spawn(async move {
            match self.evaluate(&position, effort, 0, false).await {
                Ok(evaluation) => self.variations.write().push((node, evaluation)),
                Err(_) => self.on_failure.run(()),
            }
        })
    }

    fn spawn(self, search: impl Future<Output = ()> + 'static) -> AbortHandle {
        let (search, handle) = abortable(search);
        self.searches.write_value().push(handle.clone());
        spawn_local(async move { _ = search.await });
        handle
    }

    fn fail(self) {
        self.forget();
        self.on_failure.run(());
    }
}
