//! The buttons under the words. The keyboard's focus goes wherever the next press belongs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_course::{Input, Verdict};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::progress::Place;
use super::session::Session;
use crate::browser::page;
use crate::browser::storage::{SavedGame, Settings, Store};
use crate::islands::preferences::Preferences;
use crate::text::Language;
use crate::ui::{Button, Confirmation};

const BOARD_CURSOR: &str = ".learn [role=gridcell][tabindex='0']";
const FIRST_CHOICE: &str = ".learn .answer";
const WAY_ON: &str = ".learn .way-on";

#[component]
pub(super) fn Controls(
    language: Language,
    session: Session,
    store: Store,
    preferences: Preferences,
) -> impl IntoView {
    let awaits_answer = Memo::new(move |_| session.awaits_answer());
    let is_asking = RwSignal::new(false);
    let start_game = move || {
        // Or New game would go back to whatever Setup said before the course.
        preferences.change(|settings| settings.next_game = Settings::default().next_game);
        store.save_game(&SavedGame::default());
        page::go_to(&language.address("/"));
    };

    let go_on = move || match (untrack(|| session.verdict()), session.place.get_untracked().next())
    {
        (Some(Verdict::Solved), Some(next)) => session.go_to(next),
        (Some(Verdict::Solved), None) if has_game_in_progress(store) => is_asking.set(true),
        (Some(Verdict::Solved), None) => start_game(),
        _ => session.dismiss(),
    };
    let way_on = Signal::derive(move || match (session.verdict(), session.place.get().next()) {
        (Some(Verdict::Wrong), _) => language.learn_try_again(),
        (_, None) => language.learn_play_easy(),
        (_, Some(next)) if next.exercise_index() == 0 => language.learn_next_lesson(),
        _ => language.learn_next(),
    });
    // On a phone a refusal covers the prompt, so this button first brings the prompt back.
    let is_refused = move || session.verdict() == Some(Verdict::Refused);
    let help_label = Signal::derive(move || {
        if is_refused() { language.learn_try_again() } else { language.learn_hint() }
    });
    let help = move || {
        if untrack(is_refused) { session.dismiss() } else { session.give_hint() }
    };
    let has_line = Signal::derive(move || {
        (session.response.read().as_ref()).is_some_and(|response| response.scenes.len() > 1)
    });

    Effect::watch(
        move || awaits_answer.get(),
        move |&awaits_answer, _, _| {
            let has_choices = session.place.get_untracked().exercise().choices().next().is_some();
            focus_soon(match (awaits_answer, has_choices) {
                (false, _) => WAY_ON,
                (true, true) => FIRST_CHOICE,
                (true, false) => BOARD_CURSOR,
            });
        },
        false,
    );

    let replay = move || {
        view! { <Button label=language.learn_replay() on_press=move || session.play_from(0) /> }
    };
    let buttons = move || {
        if awaits_answer.get() {
            view! {
                <Button label=help_label on_press=help />
                {move || answers(language, session, session.place.get())}
            }
            .into_any()
        } else {
            view! {
                {move || has_line.get().then(replay)}
                <Button label=way_on class="primary way-on" on_press=go_on />
            }
            .into_any()
        }
    };
    let question = move || {
        view! {
            <Confirmation
                language
                question=language.learn_ask_discard()
                on_confirm=start_game
                on_close=move || is_asking.set(false)
            >
                <p>{language.learn_discard_note()}</p>
            </Confirmation>
        }
    };
    view! {
        <div class="actions">{buttons}</div>
        {move || is_asking.get().then(question)}
    }
}

/// The answers that are not points of the board.
fn answers(language: Language, session: Session, place: Place) -> impl IntoView {
    let exercise = place.exercise();
    let pass = exercise.offers_pass().then_some((language.learn_pass(), Input::Pass));
    let choices = (exercise.choices().enumerate())
        .map(|(index, label)| (language.prose(label), Input::Choice(index)));
    let button = |(label, input): (&'static str, Input)| {
        view! { <Button label class="answer" on_press=move || session.answer(input) /> }
    };
    choices.chain(pass).map(button).collect_view()
}

fn has_game_in_progress(store: Store) -> bool {
    store.load::<SavedGame>().is_some_and(|saved| saved.is_in_progress())
}

/// Waits for the element to be made, but not for a frame: the guard must see that the press did it.
fn focus_soon(selector: &'static str) {
    spawn_local(async move {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
        }
    });
}
