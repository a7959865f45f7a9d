//! Runs an analysis on the workers, and holds what it has found so far.

use futures_util::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_analysis::{
    Analysis, BestMove, Lesson, Results, Search, Story, Ticket, TooLong, position_at,
};
use tengen_engine::Evaluation;
use tengen_record::NodeId;
use tengen_rules::Color;
use tengen_weights::Label;
use tengen_worker::Unavailable;

use crate::browser::adviser::{self, Adviser};
use crate::browser::engine::pool;
use crate::islands::review::session::Session;
use crate::reactive::effect;

/// For a position off the game's line, which is searched when it is shown.
const VARIATION_VISITS: u32 = 100;
const VARIATION_PLAYOUTS: u32 = 1_500;
/// In points for each line of the board, beyond the least loss that is named.
const LARGER_LOSSES: [f32; 2] = [0.2, 0.6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Idle,
    Surveying,
    Checking,
    Done,
}

#[derive(Clone, Copy)]
pub(crate) struct Analyser {
    pub(super) session: Session,
    /// Whose moves the findings are about.
    pub(super) side: RwSignal<Color>,
    /// Whether the board shows who owns what.
    pub(super) shades: RwSignal<bool>,
    /// What the last analysis was made by, and so what every other move is weighed by.
    pub(super) adviser: RwSignal<Adviser>,
    /// That is a network which this device no longer has.
    pub(super) is_adviser_gone: RwSignal<bool>,
    analysis: RwSignal<Option<Analysis>>,
    /// The fingerprint of the game that it is of.
    line: StoredValue<u64>,
    /// Tells one analysis from the next, which may be read back whole at once.
    serial: StoredValue<u32>,
    /// It was read back, and not searched for on this visit.
    was_kept: StoredValue<bool>,
    lessons: Memo<Vec<Lesson>>,
    variations: RwSignal<Vec<(NodeId, Evaluation)>>,
    /// One for each search handed to the workers since the start.
    searches: StoredValue<Vec<AbortHandle>>,
    running: StoredValue<usize>,
}

impl Analyser {
    pub(crate) fn new(session: Session) -> Self {
        let (study, analysis) = (session.study(), RwSignal::new(None::<Analysis>));
        let lessons = Memo::new(move |_| {
            let (analysis, study) = (analysis.read(), study.read_untracked());
            let done = analysis.as_ref().filter(|analysis| analysis.is_done());
            let both =
                done.map(|done| Color::BOTH.map(|color| done.lessons(study.record(), color)));
            both.unwrap_or_default().concat()
        });
        let analyser = Self {
            session,
            side: RwSignal::new(Color::Black),
            shades: RwSignal::new(true),
            adviser: RwSignal::new(Adviser::BuiltIn),
            is_adviser_gone: RwSignal::new(false),
            analysis,
            line: StoredValue::new(0),
            serial: StoredValue::new(0),
            was_kept: StoredValue::new(false),
            lessons,
            variations: RwSignal::default(),
            searches: StoredValue::default(),
            running: StoredValue::new(0),
        };
        let edits = StoredValue::new(0);
        session.watch(Callback::new(move |()| {
            let now = study.read_untracked().edits();
            if now != edits.get_value() {
                edits.set_value(now);
                analyser.forget_if_outdated();
            }
        }));
        let positions = Memo::new(move |_| study.read().edits_of_positions());
        effect(move || positions.with(|_| analyser.variations.write().clear()));

        let unknown = Memo::new(move |_| {
            let node = study.read().node();
            let is_unknown = analyser.can_weigh() && analyser.evaluation(node).is_none();
            is_unknown.then_some((node, positions.get()))
        });
        effect(move || {
            if let Some((node, _)) = unknown.get() {
                let search = analyser.look_at(node);
                on_cleanup(move || search.abort());
            }
        });
        analyser
    }

    /// Starts afresh, by the network that Settings names.
    pub(crate) fn start(self) -> Result<(), TooLong> {
        self.start_by(Adviser::wanted())
    }

    /// The same by this network. `None` is the built-in one.
    pub(super) fn start_again(self, network: Option<Label>) {
        self.forget();
        _ = self.start_by(Adviser::named(network));
    }

    /// Shows an analysis that was kept, or makes a new one if it is not whole.
    pub(crate) fn take_up(self, known: &Results, network: Option<Label>) -> Result<(), TooLong> {
        self.plan(network.map_or(Adviser::BuiltIn, Adviser::KataGo))?;
        self.analysis.write().iter_mut().for_each(|analysis| analysis.restore(known));
        self.was_kept.set_value(untrack(|| self.stage()) == Stage::Done);
        if self.was_kept.get_value() { Ok(()) } else { self.start() }
    }

    fn start_by(
        self,
        adviser: impl Future<Output = Result<Adviser, Unavailable>> + 'static,
    ) -> Result<(), TooLong> {
        // A first plan shows that it has begun, while the network is on its way.
        self.plan(Adviser::BuiltIn)?;
        self.was_kept.set_value(false);
        self.spawn(async move {
            if self.plan(adviser.await.unwrap_or(Adviser::Playouts)).is_ok() {
                self.fill_workers();
            }
        });
        Ok(())
    }

    fn plan(self, adviser: Adviser) -> Result<(), TooLong> {
        let analysis = (self.session.study())
            .with_untracked(|it| Analysis::new(it.record(), it.game_end(), adviser.judge()))?;
        self.adviser.set(adviser);
        self.is_adviser_gone.set(false);
        *self.serial.write_value() += 1;
        self.line.set_value(self.session.study().read_untracked().fingerprint());
        self.analysis.set(Some(analysis));
        Ok(())
    }

    /// Those of a finished analysis by a network that has not been kept yet, as JSON.
    pub(crate) fn new_results(self) -> Option<String> {
        let analysis = self.analysis.read_untracked();
        let is_new = !self.was_kept.get_value() && self.adviser() != Adviser::Playouts;
        serde_json::to_string(analysis.as_ref().filter(|it| it.is_done() && is_new)?.results()).ok()
    }

    fn forget_if_outdated(self) {
        if untrack(|| {
            self.has_begun() && self.session.study().read().fingerprint() != self.line.get_value()
        }) {
            self.forget();
        }
    }

    /// Stops every search and drops the findings.
    pub(crate) fn forget(self) {
        self.searches.write_value().drain(..).for_each(|search| search.abort());
        self.running.set_value(0);
        self.analysis.set(None);
        self.variations.write().clear();
    }

    /// A search beside a finished analysis has failed. Another network's figures would not compare.
    pub(crate) fn report_failure(self) {
        match self.adviser() {
            Adviser::KataGo(_) => self.is_adviser_gone.set(true),
            _ => self.session.warn(self.session.language().analysis_failed()),
        }
    }

    /// Whether other moves than the game's can be weighed.
    pub(super) fn can_weigh(self) -> bool {
        self.stage() == Stage::Done && !self.is_adviser_gone.get()
    }

    /// Says so, if they cannot because the network is gone.
    pub(crate) fn absence(self) -> Option<String> {
        let language = self.session.language();
        let name = || language.network(self.adviser().label());
        self.is_adviser_gone.get().then(|| language.analysis_network_gone(&name()))
    }

    pub(crate) fn side(self) -> Color {
        self.side.get()
    }

    pub(crate) fn choose_side(self, side: Color) {
        self.side.set(side);
    }

    pub(crate) fn shades(self) -> bool {
        self.shades.get()
    }

    pub(crate) fn adviser(self) -> Adviser {
        self.adviser.get_untracked()
    }

    pub(crate) fn stage(self) -> Stage {
        match &*self.analysis.read() {
            None => Stage::Idle,
            Some(analysis) if analysis.is_done() => Stage::Done,
            Some(analysis) if analysis.is_surveyed() => Stage::Checking,
            Some(_) => Stage::Surveying,
        }
    }

    /// Which analysis is done, if one is.
    pub(crate) fn finished(self) -> Option<u32> {
        (self.stage() == Stage::Done).then(|| self.serial.get_value())
    }

    pub(crate) fn has_begun(self) -> bool {
        self.analysis.read().is_some()
    }

    pub(crate) fn is_running(self) -> bool {
        matches!(self.stage(), Stage::Surveying | Stage::Checking)
    }

    /// Small, medium or large, from 0 to 2.
    pub(crate) fn size_of_loss(self, loss: f32) -> usize {
        let lines = f32::from(self.session.study().read_untracked().record().size().lines());
        LARGER_LOSSES.iter().filter(|&&share| loss >= self.least_loss() + share * lines).count()
    }

    pub(super) fn percent_done(self) -> u8 {
        self.ask(percent_done)
    }

    pub(super) fn least_loss(self) -> f32 {
        self.ask(Analysis::least_loss)
    }

    pub(super) fn leads(self) -> Vec<Option<f32>> {
        self.ask(|analysis| analysis.leads().collect())
    }

    pub(crate) fn losses(self) -> Vec<Option<(Color, f32)>> {
        self.ask(Analysis::losses)
    }

    pub(crate) fn story(self) -> Option<Story> {
        self.ask(Analysis::story)
    }

    pub(crate) fn best_move(self, color: Color) -> Option<BestMove> {
        self.ask(|analysis| analysis.best_move(color))
    }

    pub(crate) fn lessons(self, color: Color) -> Vec<Lesson> {
        self.lessons.read().iter().filter(|lesson| lesson.mistake.color == color).cloned().collect()
    }

    pub(crate) fn lesson_at(self, node: NodeId) -> Option<Lesson> {
        self.lessons.read().iter().find(|lesson| lesson.mistake.node == node).cloned()
    }

    pub(crate) fn evaluation(self, node: NodeId) -> Option<Evaluation> {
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
                let Search { position, effort, seed, is_rough, ticket, .. } = search;
                let Ok(evaluation) =
                    self.adviser().evaluate(&position, effort, seed, is_rough).await
                else {
                    return self.fail();
                };
                self.report(ticket, evaluation);
                *self.running.write_value() -= 1;
                self.fill_workers();
            });
        }
    }

    /// The workers wait while the page is drawn, so it hears only of each new stage or percent.
    fn report(self, ticket: Ticket, evaluation: Evaluation) {
        let news = |it: &Analysis| (it.is_surveyed(), it.is_done(), percent_done(it));
        self.analysis.maybe_update(|analysis| {
            analysis.as_mut().is_some_and(|analysis| {
                let before = news(analysis);
                analysis.report(ticket, evaluation);
                news(analysis) != before
            })
        });
    }

    fn next_search(self) -> Option<Search> {
        let study = self.session.study().read_untracked();
        self.analysis.write_untracked().as_mut()?.next_search(study.record())
    }

    fn look_at(self, node: NodeId) -> AbortHandle {
        let position = position_at(self.session.study().read_untracked().record(), node);
        let adviser = self.adviser();
        self.spawn(async move {
            let effort = match adviser {
                Adviser::Playouts => VARIATION_PLAYOUTS,
                _ => adviser.in_time_of(VARIATION_VISITS).await,
            };
            match adviser.evaluate(&position, effort, 0, false).await {
                Ok(evaluation) => self.variations.write().push((node, evaluation)),
                Err(_) => self.report_failure(),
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
        let Adviser::KataGo(label) = self.adviser() else { return self.report_failure() };
        _ = self.start_by(async move {
            adviser::give_up(&label).await;
            Ok(Adviser::BuiltIn)
        });
    }
}

fn percent_done(analysis: &Analysis) -> u8 {
    (100.0 * analysis.progress()) as u8
}
