//! The review page: step through a game, try variations, and have the engine find the mistakes.

mod actions;
mod analyser;
mod analysis_panel;
mod best_moves;
mod demo;
mod drills;
mod file_panel;
mod findings;
mod games;
mod graph;
mod layers;
mod moves;
mod players;
mod quiz;
mod session;
mod status;
mod study;
mod teaching;

use leptos::ev;
use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use tengen_rules::Move;

use self::session::Session;
use super::later::{Later, Loaded};
use super::preferences::Preferences;
use super::storage_notice::StorageNotice;
use super::{matches, settings};
use crate::browser::dom::is_within;
use crate::browser::files::{self, Handed};
use crate::browser::page;
use crate::text::Language;
use crate::ui::BoardView;

#[island]
pub fn Review(language: Language) -> impl IntoView {
    let session = Session::new(language);
    let preferences = Preferences::new(session.store);
    let is_dragging = RwSignal::new(false);
    Effect::new(move || {
        untrack(|| session.open_addressed());
        window_event_listener(ev::hashchange, move |_| session.open_addressed());
        listen_for_keys(session);
        files::listen(
            move |is_over| is_dragging.set(is_over),
            move |handed| match handed {
                Handed::File(file) => session.open_file(file),
                Handed::Text(text) => {
                    session.open_text(&text).unwrap_or_else(|why| session.refuse(why))
                }
            },
        );
        page::mark_ready();
    });

    let layers = Memo::new(move |_| layers::of_session(session, &preferences.get()));
    let to_play = Signal::derive(move || match &*session.quiz.question.read() {
        _ if session.demo.shown.read().is_some() => None,
        Some(question) => Some(question.lesson.mistake.color),
        None => Some(session.study.read().position().to_move),
    });
    let [games, findings, quiz_heading, quiz_buttons] =
        [Part::Games, Part::Findings, Part::QuizHeading, Part::QuizButtons]
            .map(|part| Later::new(move || Box::pin(load_part(session, part))));
    let is_quiz = Memo::new(move |_| session.quiz.is_on());
    let options = Signal::derive(move || preferences.board_options());
    let on_point = move |point| {
        let is_stone = layers.read_untracked().board.stone(point).is_some();
        // A stone is tapped to see its liberties, where those are shown.
        if !(is_stone && options.get_untracked().liberties) {
            session.play(Move::Play(point));
        }
    };
    // A click must not put the focus on the board, where the arrow keys would stop stepping.
    let keep_focus = |event: ev::MouseEvent| {
        if is_within(&event, "[role=grid]") {
            event.prevent_default();
        }
    };

    view! {
        <div class="stage review" class:dropping=is_dragging on:mousedown=keep_focus>
            <BoardView language layers to_play options on_point />
            <div class="side">
                {players::players(session)}
                {move || if is_quiz.get() { quiz_heading.view() } else { moves::controls(session) }}
                {status::line(session)}
                {move || match is_quiz.get() {
                    true => quiz_buttons.view(),
                    false => (moves::branches(session), moves::comment(session), analysis_panel::panel(session, findings)).into_any(),
                }}
                {file_panel::panel(session)}
                {actions::actions(session)}
            </div>
        </div>
        {move || games.view()}
        <StorageNotice language store=session.store />
        {matches::mark_navigation(language)}
        {settings::dialog(language, session.store, preferences)}
    }
}

/// The views that the board can respond without.
#[derive(Clone, Copy)]
enum Part {
    Games,
    Findings,
    QuizHeading,
    QuizButtons,
}

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn load_part(session: Session, part: Part) -> Loaded {
    Ok(ViewFn::from(move || match part {
        Part::Games => games::list(session),
        Part::Findings => findings::findings(session),
        Part::QuizHeading => teaching::quiz_heading(session),
        Part::QuizButtons => teaching::quiz_buttons(session),
    }))
}

fn listen_for_keys(session: Session) {
    window_event_listener(ev::keydown, move |event| {
        let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key();
        let takes_keys = "dialog, select, [role=grid], [type=range], [type=radio]";
        if has_modifier || is_within(&event, takes_keys) || untrack(|| session.quiz.is_on()) {
            return;
        }
        let step = session.study.read_untracked().step();
        let target = match event.key().as_str() {
            "ArrowLeft" => step.saturating_sub(1),
            "ArrowRight" => step + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        session.change(|study| study.step_to(target));
    });
}
