//! The Setup dialog: the next game, the settings, and the saved data.

mod message;
mod next_game;
mod saved_data;
mod switches;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_rules::Color;

use self::message::{Message, in_sight};
use super::preferences::Preferences;
use crate::api;
use crate::browser::page;
use crate::browser::request::timed;
use crate::browser::storage::{NextGame, Opponent, OpponentKind, SavedGame, Store};
use crate::protocol::{MAX_NAME_CHARS, Terms};
use crate::text::Language;
use crate::ui::{Button, Confirmation, Dialog};

const CROSS: &str = "M6 6l12 12M18 6L6 18";

#[derive(Clone, Copy)]
pub(super) struct SetupContext {
    pub(super) language: Language,
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    /// Whether starting a game in this browser would discard one.
    pub(super) would_discard: Callback<(), bool>,
    pub(super) on_start: Callback<SavedGame>,
}

#[component]
pub(super) fn SetupButton(context: SetupContext) -> impl IntoView {
    let open = RwSignal::new(false);
    let on_close = Callback::new(move |()| open.set(false));
    view! {
        <Button class="quiet" label=context.language.setup() on_press=move |()| open.set(true) attr:aria-haspopup="dialog" />
        {move || open.get().then(|| dialog(context, on_close))}
    }
}

/// The game that Setup describes, if it is one for this browser alone.
pub(super) fn local_game(next: NextGame) -> Option<SavedGame> {
    let drawn = || Color::BOTH[(page::random_id() % 2) as usize];
    let opponent = match next.opponent {
        OpponentKind::Online => return None,
        OpponentKind::SameDevice => Opponent::SameDevice,
        OpponentKind::Computer => Opponent::Computer {
            level: next.level,
            plays: next.color.unwrap_or_else(drawn).opponent(),
        },
    };
    Some(SavedGame::new(next.setup, opponent))
}

fn dialog(context: SetupContext, on_close: Callback<()>) -> AnyView {
    let SetupContext { language, store, preferences, .. } = context;
    let online = Memo::new(move |_| preferences.get().next_game.opponent == OpponentKind::Online);
    view! {
        <Dialog title=language.setup() on_close>
            {next_game::fields(language, preferences)}
            {move || if online.get() { invite(language, preferences) } else { start(context, on_close) }}
            {switches::groups(language, preferences)}
            {saved_data::group(language, store)}
            <Button class="icon close" label=language.close() icon=CROSS on_press=on_close />
        </Dialog>
    }
    .into_any()
}

fn start(context: SetupContext, close_setup: Callback<()>) -> AnyView {
    let SetupContext { language, preferences, would_discard, on_start, .. } = context;
    let asking = RwSignal::new(false);
    let start = move |()| {
        close_setup.run(());
        if let Some(game) = local_game(untrack(|| preferences.get().next_game)) {
            on_start.run(game);
        }
    };
    let on_press = move |()| {
        if would_discard.run(()) { asking.set(true) } else { start(()) }
    };
    view! {
        <Button class="primary" label=language.setup_start() on_press />
        {move || asking.get().then(|| view! {
            <Confirmation language question=language.setup_discard() on_confirm=start on_close=move |()| asking.set(false)>
                <p>{language.setup_discard_detail()}</p>
            </Confirmation>
        })}
    }
    .into_any()
}

fn invite(language: Language, preferences: Preferences) -> AnyView {
    let (busy, failure) = (RwSignal::new(false), RwSignal::new(None));
    let create = move |()| {
        let next = untrack(|| preferences.get().next_game);
        let terms = Terms { setup: next.setup, host_color: next.color, clock: next.clock };
        busy.set(true);
        failure.set(None);
        spawn_local(async move {
            let name = preferences.go_online();
            let created = timed(async {
                api::session().await?;
                api::create(terms, name).await
            });
            match created.await {
                Ok(game) => page::go_to(&language.address(&game.path())),
                Err(refusal) => failure.set(Message::warning(language.refused_by_server(&refusal))),
            }
            busy.set(false);
        });
    };
    view! {
        <NameField language preferences />
        <Button class="primary" label=language.setup_create_link() enabled=Signal::derive(move || !busy.get()) on_press=create />
        {in_sight(failure)}
    }
    .into_any()
}

#[component]
pub(super) fn NameField(language: Language, preferences: Preferences) -> impl IntoView {
    let field = NodeRef::<leptos::html::Input>::new();
    Effect::new(move |was_shown: Option<bool>| {
        let Some(field) = field.get() else { return false };
        // Whatever was typed while the page was still loading.
        if was_shown != Some(true) && !field.value().is_empty() {
            preferences.change(|settings| settings.name = field.value());
        }
        field.set_value(&preferences.get().name);
        true
    });
    view! {
        <input
            type="text"
            node_ref=field
            autocomplete="nickname"
            maxlength=MAX_NAME_CHARS
            aria-label=language.setup_name()
            placeholder=language.setup_name()
            on:input=move |event| preferences.change(|settings| settings.name = event_target_value(&event))
        />
    }
}
