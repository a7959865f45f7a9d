//! The button for "Analyse this position", and the moves that it finds.

use leptos::prelude::*;
use tengen_rules::{Move, Point};
use tengen_study::Edit;

use super::best_moves::BestMoves;
use super::ponder::{MOVES, Ponder};
use super::preview::Preview;
use super::stakes::helping;
use crate::browser::{adviser, dom, engine};
use crate::ui::Button;
use crate::view::view;

/// `on_start` puts away whatever else would be drawn on the board.
pub(crate) fn ponder_panel(ponder: Ponder, preview: Preview, on_start: Callback<()>) -> AnyView {
    let (session, language) = (ponder.session, ponder.session.language());
    let (start, question) = helping(session, move || {
        on_start.run(());
        ponder.is_on.set(true);
    });
    let press = move |()| match ponder.is_on.get_untracked() {
        true => ponder.is_on.set(false),
        false => start.run(()),
    };
    let label = Signal::derive(move || match ponder.is_on.get() {
        true => language.ponder_stop(),
        false => language.ponder_start(),
    });
    let is_active = Memo::new(move |_| ponder.is_active());
    let summary = move || {
        let Some(thoughts) = ponder.thoughts() else {
            return language.looking(engine::download()).into_any();
        };
        let network = language.network(thoughts.adviser.label());
        view! {
            <b>{language.lead(thoughts.lead_of_black())}</b> " "
            <small>{language.ponder_effort(&network, thoughts.assessment.effort)}</small>
        }
        .into_any()
    };
    let is_forbidden = move || session.study().with(|_| !ponder.is_allowed());
    view! {
        <div class="review-ponder" class:card=is_active class:running=ponder.is_on hidden=is_forbidden role="group" aria-label=language.ponder_title()>
            <p hidden=move || !is_active.get()>{summary}</p>
            <Button class="small" label on_press=press />
        </div>
        {move || is_active.get().then(|| candidates(ponder, preview))}
        {question}
    }
    .into_any()
}

/// The candidates that are drawn on the board answer to the pointer there.
pub(crate) fn preview_on_board(ponder: Ponder, best_moves: BestMoves, preview: Preview) {
    let line_at = move |point: Point| {
        let ranking =
            untrack(|| ponder.thoughts().map(|it| it.ranking()).or_else(|| best_moves.drawn()))?;
        Some(ranking.into_iter().find(|it| it.played == Move::Play(point))?.line)
    };
    preview.watch_board(line_at);
}

fn candidates(ponder: Ponder, preview: Preview) -> AnyView {
    let (session, language) = (ponder.session, ponder.session.language());
    let side = Memo::new(move |_| language.color(session.study().read().position().to_move));
    let missed = move || {
        let words = language.going_without(&adviser::missed()?);
        Some(view! { <p class="soft">{words}</p> })
    };
    let heads = [
        language.ponder_move(),
        language.ponder_lead(),
        language.ponder_chance(),
        language.ponder_visits(),
    ];
    view! {
        <div class="review-candidates" role="group" aria-label=move || language.ponder_moves(side.get())>
            <p aria-hidden="true">{heads.map(|head| view! { <span>{head}</span> })}</p>
            // The rows stay while their figures change, so that a press is never lost.
            {(0..usize::from(MOVES)).map(|rank| row(ponder, preview, rank)).collect_view()}
            {missed}
            <p class="soft">{move || language.ponder_help(side.get())}</p>
        </div>
    }
    .into_any()
}

fn row(ponder: Ponder, preview: Preview, rank: usize) -> AnyView {
    let (session, language) = (ponder.session, ponder.session.language());
    let found = Memo::new(move |_| {
        let thoughts = ponder.thoughts()?;
        thoughts
            .candidate(rank)
            .map(|(candidate, line)| (candidate.played, candidate.visits, line.clone()))
    });
    let figures = move || {
        let (played, visits, line) = found.get()?;
        let percent = (100.0 * line.win_chance).round() as u8;
        Some((language.move_name(played), language.signed_lead(line.lead), percent, visits))
    };
    let cell = move |column: usize| {
        let text = move || {
            let (played, lead, percent, visits) = figures()?;
            [played, lead, language.ponder_percent(percent), visits.to_string()]
                .into_iter()
                .nth(column)
        };
        view! { <span>{text}</span> }
    };
    let name = move || {
        figures().map(|(played, lead, percent, visits)| {
            language.ponder_row(&played, &lead, percent, visits)
        })
    };
    let line = move || found.get_untracked().map(|(.., line)| line.moves);
    let is_shown = move || found.read().as_ref().is_some_and(|it| preview.first() == Some(it.0));
    let press = move |_| {
        match (untrack(is_shown), line()) {
            (true, Some(line)) => session.apply(Edit::Play(line[0])),
            (false, Some(line)) => preview.show(&line),
            (_, None) => {}
        }
        dom::scroll_back_to(".review > .board");
    };
    view! {
        <button
            type="button"
            data-live=""
            class:empty=move || found.read().is_none()
            aria-label=name
            aria-pressed=move || if is_shown() { "true" } else { "false" }
            on:click=press
            on:pointerenter=move |event| preview.hover(&event, line().as_deref())
            on:pointerleave=move |event| preview.hover(&event, None)
        >
            {[0, 1, 2, 3].map(cell)}
        </button>
    }
    .into_any()
}
