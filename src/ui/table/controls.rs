//! The three buttons, which keep their places through every phase, and what they ask first.

use leptos::prelude::*;
use tengen_rules::{Color, Event, Phase};

use super::{Role, Seating, Table};
use crate::text::list;
use crate::ui::{Button, Confirmation, choice_of};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Pass(Color),
    Resign(Color),
}

#[component]
pub(crate) fn Controls(
    table: Table,
    /// What the first button offers once the game is over, if anything.
    #[prop(into)]
    again_label: Signal<&'static str>,
    #[prop(into, default = true.into())] again_enabled: Signal<bool>,
    #[prop(into)] on_again: Callback<()>,
    /// A further condition on Undo, beyond there being something to take back.
    #[prop(into, default = true.into())]
    undo_enabled: Signal<bool>,
) -> impl IntoView {
    let Seating { language, game, role, options, awaits_suggestion, looks_dead, .. } =
        table.seating;
    let question = RwSignal::new(None);
    let by_touch = StoredValue::new(false);
    let side = move || role.get().side(&game.read());
    let undoer = move || role.get().undoer(&game.read()).filter(|_| undo_enabled.get());

    let label = Signal::derive(move || match game.read().phase() {
        Phase::Playing => language.button_pass(),
        Phase::Marking(_) => language.button_accept(),
        Phase::Finished(_) => again_label.get(),
    });
    let class =
        Signal::derive(move || if game.read().to_move().is_some() { "" } else { "primary" });
    let enabled = Signal::derive(move || match game.read().phase() {
        Phase::Playing => role.get().to_play(&game.read()).is_some(),
        Phase::Marking(marking) => {
            side().is_some_and(|color| !marking.accepted_by(color)) && !awaits_suggestion.get()
        }
        Phase::Finished(_) => again_enabled.get(),
    });
    // To the guard, accepting other marks is another button.
    let marks =
        move || game.read().dead().iter().map(|point| point.to_string()).collect::<String>();
    let press_first = move |()| {
        let doubtful = (by_touch.get_value() && options.get_untracked().second_tap)
            || !looks_dead.get_untracked().is_empty();
        match untrack(|| (game.read().phase(), side())) {
            (Phase::Playing, Some(color)) if doubtful => question.set(Some(Question::Pass(color))),
            (Phase::Playing, Some(color)) => table.request(Event::Pass { color }),
            (Phase::Marking(marking), Some(color)) => {
                table.request(Event::Accept { color, dead: marking.dead() });
            }
            _ => on_again.run(()),
        }
    };
    let undo = move |()| {
        untrack(undoer).into_iter().for_each(|color| table.request(Event::Undo { color }))
    };
    let resign = move |()| question.set(untrack(side).map(Question::Resign));
    // A question is dropped once its answer could no longer apply.
    Effect::new(move || {
        let can_pass = role.get().to_play(&game.read());
        let can_resign = side().is_some();
        question.maybe_update(|asked| match *asked {
            Some(Question::Pass(color)) if can_pass != Some(color) => asked.take().is_some(),
            Some(Question::Resign(_)) if !can_resign => asked.take().is_some(),
            _ => false,
        });
    });

    view! {
        <div
            class="controls"
            on:pointerdown=move |event| by_touch.set_value(event.pointer_type() == "touch")
            on:keydown=move |_| by_touch.set_value(false)
        >
            <Button label class enabled on_press=press_first attr:data-meaning=marks />
            <Button label=language.button_undo() enabled=Signal::derive(move || undoer().is_some()) on_press=undo attr:data-repeats="" />
            <Button label=language.button_resign() enabled=Signal::derive(move || side().is_some()) on_press=resign />
        </div>
        {move || {
            let on_close = Callback::new(move |()| question.set(None));
            question.get().map(|asked| match asked {
                Question::Pass(color) => ask_pass(table, color, on_close),
                Question::Resign(color) => ask_resign(table, color, on_close),
            })
        }}
    }
}

fn ask_pass(table: Table, color: Color, on_close: Callback<()>) -> AnyView {
    let Seating { language, game, looks_dead, .. } = table.seating;
    let explanation = move || match looks_dead.get() {
        stones if !stones.is_empty() => language.ask_pass_leaves_dead(&list(stones)),
        _ if game.read().next_pass_stops() && game.read().is_resumed() => {
            language.ask_pass_ends().to_owned()
        }
        _ if game.read().next_pass_stops() => language.ask_pass_stops().to_owned(),
        _ => language.ask_pass_skips().to_owned(),
    };
    let on_confirm = move |()| table.request(Event::Pass { color });
    view! {
        <Confirmation language question=language.ask_pass() on_confirm on_close>
            <p>{explanation}</p>
        </Confirmation>
    }
    .into_any()
}

fn ask_resign(table: Table, color: Color, on_close: Callback<()>) -> AnyView {
    let Seating { language, role, .. } = table.seating;
    let loser = RwSignal::new(color);
    let name = move |color| language.color(color).to_owned();
    let who = (role.get_untracked() == Role::BothSides).then(|| {
        choice_of(
            language.ask_resign_who(),
            Color::BOTH,
            name,
            move || loser.get(),
            move |to| loser.set(to),
        )
    });
    let on_confirm = move |()| table.request(Event::Resign { color: loser.get_untracked() });
    view! {
        <Confirmation language question=language.ask_resign() on_confirm on_close>
            {who}
            <p>{move || language.ask_resign_result(language.color(loser.get().opponent()))}</p>
        </Confirmation>
    }
    .into_any()
}
