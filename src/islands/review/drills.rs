//! Adds the plainest mistakes of the person's own game to their problems.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use tengen_analysis::{Drill, Lesson, Trial, position_at};
use tengen_engine::Position;
use tengen_worker::Unavailable;

use super::session::Session;
use crate::browser::engine::{Judge, SEED};
use crate::browser::page;
use crate::browser::storage::OwnProblem;

/// Runs for as long as the findings are shown, and says how many positions are among the problems.
pub(super) fn note(session: Session) -> AnyView {
    let (analyser, store, kept) = (session.analyser, session.store, RwSignal::new(0));
    let study = session.study.read_untracked();
    let Some(own) = study.own_game().filter(|_| analyser.judge.get_untracked() == Judge::Network)
    else {
        return ().into_any();
    };
    let (least_loss, played_at) = (untrack(|| analyser.least_loss()), study.played_at);
    let lessons = own.sides.iter().flat_map(|&side| untrack(|| analyser.lessons(side)));
    let lessons: Vec<_> = (lessons.filter(|lesson| lesson.may_be_drilled(least_loss)))
        .filter_map(|lesson| {
            let mut position =
                position_at(study.record(), study.record().parent(lesson.mistake.node)?);
            position.to_move = lesson.mistake.color;
            Some((lesson, position))
        })
        .collect();
    spawn_local_scoped_with_cancellation(async move {
        for (lesson, position) in lessons {
            let id = format!("game-{}-{}", own.number, lesson.mistake.number);
            let is_kept = store.has_own_problem(&id)
                || second_look(&lesson, &position, least_loss).await.ok().flatten().is_some_and(
                    |drill| {
                        store.add_own_problem(&OwnProblem {
                            id,
                            played_at,
                            added_at: page::now_ms(),
                            drill,
                        })
                    },
                );
            *kept.write() += usize::from(is_kept);
        }
    });
    let language = session.language;
    let note = move || {
        let words = match kept.get() {
            0 => return None,
            1 => language.problems_added_one().to_owned(),
            count => language.problems_added(count),
        };
        Some(view! { <p class="soft"><a href=language.address("/problems")>{words}</a></p> })
    };
    note.into_any()
}

async fn second_look(
    lesson: &Lesson,
    position: &Position,
    least_loss: f32,
) -> Result<Option<Drill>, Unavailable> {
    let effort = Trial::effort(position.history.board().size(), true);
    let evaluation = Judge::Network.evaluate(position, effort, SEED, true).await?;
    let mut trials: Vec<Trial> = Vec::new();
    let known = [lesson.mistake.better, lesson.mistake.played, evaluation.best];
    for played in known.into_iter().chain(evaluation.rivals) {
        if trials.iter().all(|trial| trial.played != played) {
            trials.push(Judge::Network.trial(position, played).await?);
        }
    }
    Ok(lesson.drill(position, &trials, least_loss))
}
