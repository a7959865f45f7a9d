//! The best few moves in the position shown, with the points that each gives up.

use std::time::Duration;

use leptos::prelude::*;
use tengen_analysis::{Lesson, Trial, position_at};
use tengen_engine::Position;
use tengen_record::NodeId;
use tengen_rules::Move;
use tengen_worker::Unavailable;

use super::analyser::Analyser;
use crate::browser::adviser::Adviser;
use crate::browser::engine::SEED;
use crate::browser::page;
use crate::reactive::spawn_scoped;

/// A position that is only stepped through is not searched.
const SETTLING: Duration = Duration::from_millis(200);

/// A move that is worth a look.
#[derive(Clone, PartialEq)]
pub(crate) struct Ranked {
    pub(crate) played: Move,
    /// The points that it gives up.
    pub(crate) cost: f32,
    /// The move, and how play might go on.
    pub(super) line: Vec<Move>,
}

/// The best first.
pub(crate) type Ranking = Vec<Ranked>;

#[derive(Clone, Copy)]
pub(crate) struct BestMoves {
    pub(super) are_wanted: RwSignal<bool>,
    are_listed: Memo<bool>,
    /// The position that they are wanted for.
    node: Memo<Option<NodeId>>,
    known: RwSignal<Vec<(NodeId, Ranking)>>,
    /// The board has something else to show: a lesson's marks, or the editor's.
    is_board_taken: Signal<bool>,
}

impl BestMoves {
    pub(crate) fn new(
        analyser: Analyser,
        are_secret: Signal<bool>,
        is_editing: Signal<bool>,
    ) -> Self {
        let study = analyser.session.study();
        let (are_wanted, known) = (RwSignal::new(true), RwSignal::new(Vec::new()));
        let is_done = Memo::new(move |_| analyser.can_weigh());
        let are_listed = Memo::new(move |_| are_wanted.get() && !are_secret.get());
        let node =
            Memo::new(move |_| (is_done.get() && are_listed.get()).then(|| study.read().node()));
        let is_board_taken = Signal::derive(move || {
            is_editing.get() || analyser.lesson_at(study.read().node()).is_some()
        });
        let best_moves = Self { are_wanted, are_listed, node, known, is_board_taken };
        let positions = Memo::new(move |_| {
            is_done.get().then(|| (analyser.finished(), study.read().edits_of_positions()))
        });
        Effect::new(move |before| {
            let now = positions.get();
            if before != Some(now) {
                known.write().clear();
            }
            let Some(node) = node.get().filter(|_| untrack(|| best_moves.shown()).is_none()) else {
                return now;
            };
            let (study, adviser) = (study.read_untracked(), analyser.adviser());
            let position = position_at(study.record(), node);
            let next = study.record().children(node).first();
            let lesson = next.and_then(|&next| untrack(|| analyser.lesson_at(next)));
            spawn_scoped(async move {
                page::sleep(SETTLING).await;
                match rank(&adviser, &position, lesson).await {
                    Ok(ranking) => known.write().push((node, ranking)),
                    Err(_) => analyser.report_failure(),
                }
            });
            now
        });
        best_moves
    }

    pub(super) fn are_listed(self) -> bool {
        self.are_listed.get()
    }

    /// Those that are [shown](Self::shown), if they are on the board too.
    pub(super) fn drawn(self) -> Option<Ranking> {
        self.shown().filter(|_| !self.is_board_taken.get())
    }

    /// Nothing, while they are not wanted or not yet known.
    pub(crate) fn shown(self) -> Option<Ranking> {
        let node = self.node.get()?;
        Some(self.known.read().iter().find(|known| known.0 == node)?.1.clone())
    }
}

/// Where a `lesson` has already weighed two moves, the ranking says the same of them.
async fn rank(
    adviser: &Adviser,
    position: &Position,
    lesson: Option<Lesson>,
) -> Result<Ranking, Unavailable> {
    let lesson = lesson.filter(|lesson| lesson.mistake.color == position.to_move);
    let evaluation =
        adviser.evaluate(position, adviser.effort_of_trial(position), SEED, false).await?;
    if lesson.is_none() && evaluation.best == Move::Pass {
        return Ok(vec![Ranked { played: Move::Pass, cost: 0.0, line: vec![Move::Pass] }]);
    }
    let mut moves = [vec![evaluation.best], evaluation.rivals].concat();
    if let Some(better) = lesson.as_ref().map(|lesson| lesson.mistake.better) {
        moves.retain(|&other| other != better);
        moves.insert(0, better);
        moves.truncate(4);
    }
    let mut trials = Vec::new();
    for played in moves {
        trials.push(adviser.trial(position, played).await?);
    }
    let most = trials.iter().map(|trial| trial.lead).fold(f32::MIN, f32::max);
    let cost = |trial: &Trial| lesson.as_ref().map_or(most - trial.lead, |it| it.cost_of(trial));
    let mut ranking: Ranking = trials
        .iter()
        .map(|it| Ranked { played: it.played, cost: cost(it), line: it.line() })
        .collect();
    ranking.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    Ok(ranking)
}
