//! Adds the plainest mistakes of the person's own game to their problems.

use leptos::prelude::*;
use tengen_analysis::{Drill, Lesson, Trial, position_at};
use tengen_engine::Position;
use tengen_worker::Unavailable;

use super::analyser::Analyser;
use crate::browser::adviser::Adviser;
use crate::browser::engine::SEED;
use crate::browser::page;
use crate::browser::storage::OwnProblem;
use crate::reactive::{effect, spawn_scoped};
use crate::view::view;

#[derive(Clone, Copy)]
pub(crate) struct Drills {
    analyser: Analyser,
    /// How many of the game's mistakes are among the person's problems.
    count: RwSignal<usize>,
}

impl Drills {
    pub(crate) fn new(analyser: Analyser) -> Self {
        Self { analyser, count: RwSignal::new(0) }
    }

    /// Each analysis is looked through when it is done, whatever the page shows meanwhile.
    pub(crate) fn follow_analyses(self) {
        let finished = Memo::new(move |_| self.analyser.finished());
        effect(move || {
            self.count.set(0);
            if finished.get().is_some() {
                untrack(|| self.add());
            }
        });
    }

    /// Says how many of the game's positions are among the problems.
    pub(super) fn note(self) -> AnyView {
        let language = self.analyser.session.language();
        let note = move || {
            let words = match self.count.get() {
                0 => return None,
                count => language.problems_added(count),
            };
            Some(view! { <p class="soft"><a href=language.address("/problems")>{words}</a></p> })
        };
        note.into_any()
    }

    fn add(self) {
        let (analyser, session) = (self.analyser, self.analyser.session);
        let (store, origin, study) = (session.store(), session.origin(), session.study().read());
        let adviser = analyser.adviser();
        let Some(own) = origin.own_game(&study).filter(|_| adviser != Adviser::Playouts) else {
            return;
        };
        let (least_loss, played_at) = (analyser.least_loss(), origin.played_at);
        let lessons = own.sides.iter().flat_map(|&side| analyser.lessons(side));
        let lessons: Vec<_> = (lessons.filter(|lesson| lesson.may_be_drilled(least_loss)))
            .filter_map(|lesson| {
                let mut position =
                    position_at(study.record(), study.record().parent(lesson.mistake.node)?);
                position.to_move = lesson.mistake.color;
                Some((lesson, position))
            })
            .collect();
        spawn_scoped(async move {
            for (lesson, position) in lessons {
                let id = format!("game-{}-{}", own.number, lesson.mistake.number);
                let is_kept = store.has_own_problem(&id)
                    || second_look(&adviser, &lesson, &position, least_loss)
                        .await
                        .ok()
                        .flatten()
                        .is_some_and(|drill| {
                            store.add_own_problem(&OwnProblem {
                                id,
                                played_at,
                                added_at: page::now_ms(),
                                drill,
                            })
                        });
                *self.count.write() += usize::from(is_kept);
            }
        });
    }
}

async fn second_look(
    adviser: &Adviser,
    lesson: &Lesson,
    position: &Position,
    least_loss: f32,
) -> Result<Option<Drill>, Unavailable> {
    let evaluation =
        adviser.evaluate(position, adviser.effort_of_trial(position), SEED, true).await?;
    let mut trials: Vec<Trial> = Vec::new();
    let known = [lesson.mistake.better, lesson.mistake.played, evaluation.best];
    for played in known.into_iter().chain(evaluation.rivals) {
        if trials.iter().all(|trial| trial.played != played) {
            trials.push(adviser.trial(position, played).await?);
        }
    }
    Ok(lesson.drill(position, &trials, least_loss))
}
