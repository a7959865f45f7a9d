//! Which lesson this is, and the list of them all.

use leptos::prelude::*;
use tengen_course::LESSONS;

use super::progress::Place;
use super::session::Session;
use crate::text::Language;
use crate::ui::{Button, Dialog};

const CROSS: &str = "M6 6l12 12M18 6L6 18";

#[component]
pub(super) fn Heading(language: Language, session: Session) -> impl IntoView {
    let is_listing = RwSignal::new(false);
    let place = session.place;
    let position = move || {
        let place = place.get();
        language.learn_position_number(place.exercise_index() + 1, place.lesson().exercises.len())
    };
    let pips = move || {
        let (here, progress) = (place.get(), session.progress.read());
        let pip = |place| {
            view! { <span class:solved=progress.is_solved(place) class:here=place == here></span> }
        };
        Place::all_of(here.lesson_index()).map(pip).collect_view()
    };
    let on_close = Callback::new(move |()| is_listing.set(false));
    view! {
        <div class="heading above">
            <div>
                <p>
                    {move || language.learn_lesson_number(place.get().lesson_index() + 1, LESSONS.len())}
                    <span class="pips" role="img" aria-label=position>{pips}</span>
                </p>
                <h1>{move || language.prose(place.get().lesson().title)}</h1>
            </div>
            <Button label=language.learn_lessons() class="quiet" on_press=move || is_listing.set(true) />
            {move || is_listing.get().then(|| view! { <Contents language session on_close /> })}
        </div>
    }
}

#[component]
fn Contents(language: Language, session: Session, on_close: Callback<()>) -> impl IntoView {
    let progress = session.progress.get_untracked();
    let current = session.place.get_untracked().lesson_index();
    let entries = LESSONS.iter().enumerate().map(|(index, lesson)| {
        let solved = Place::all_of(index).filter(|&place| progress.is_solved(place)).count();
        let (class, state) = match lesson.exercises.len() {
            count if solved == count => ("done", language.button_done().to_owned()),
            count => ("soft", language.learn_lesson_progress(solved, count)),
        };
        let entrance = progress.entrance(index);
        let choose = move |_| {
            session.go_to(entrance);
            on_close.run(());
        };
        view! {
            <li>
                <button
                    type="button"
                    aria-current=(index == current).then_some("step")
                    autofocus=index == current
                    on:click=choose
                >
                    <span>{language.prose(lesson.title)}</span>
                    " "
                    <span class=class>{state}</span>
                </button>
            </li>
        }
    });
    let entries = entries.collect_view();
    view! {
        <Dialog title=language.learn_lessons() on_close>
            <ol class="lessons">{entries}</ol>
            <Button label=language.close() class="icon close" icon=CROSS on_press=on_close />
        </Dialog>
    }
}
