//! Games that stay in this browser: against the computer, and two people on one device.

mod aids;
mod computer;
mod next_step;
mod reading;
mod scoreboard;
mod session;
mod your_games;

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use tengen_rules::{ByColor, Color, Event};

use self::aids::{Advice, Aids};
use self::computer::{Comment, Computer};
use self::next_step::Offer;
use self::scoreboard::Scoreboard;
use self::session::Session;
use self::your_games::YourGames;
use super::companions::Companions;
use super::later::{Later, Loaded};
use super::preferences::Preferences;
use super::replace_game::Destination;
use super::settings;
use super::setup::{Place, SetupDialog, local_game};
use super::storage_notice::StorageNotice;
use crate::browser::page;
use crate::browser::storage::{Opponent, SavedGame, Store};
use crate::text::{Language, list};
use crate::ui::table::{
    Controls, CountSheet, Player, Rewind, Role, Seating, StatusLine, Table, TableView,
};
use crate::ui::{Button, Layers, Mark};

/// The `children` fill the rest of a desktop's side column.
#[island]
pub fn Play(language: Language, children: Children) -> impl IntoView {
    let store = Store::new();
    let preferences = Preferences::new(store);
    let session = Session::new(store);
    let computer = Computer::new(session);
    let game = session.game;
    let role = Signal::derive(move || {
        computer.color().map_or(Role::BothSides, |color| Role::Seat(color.opponent()))
    });
    let aids = Aids::new(game, role, preferences);
    let companions = Companions::new(game, preferences);
    Effect::new(page::mark_ready);

    let table = Table::new(Seating {
        language,
        game,
        role,
        players: Signal::derive(move || {
            ByColor::from_fn(|color| player(language, session, computer, color))
        }),
        clocks: Signal::stored(ByColor::default()),
        options: Signal::derive(move || preferences.board_options()),
        move_numbers: Signal::derive(move || preferences.get().move_numbers),
        awaits_suggestion: Signal::derive(move || computer.awaits_suggestion()),
        looks_dead: companions.stones_looking_dead(),
        on_event: Callback::new(move |event| match event {
            Event::Accept { color, dead } => computer.answer_count(color, dead),
            _ => _ = session.apply(&[event]),
        }),
    });
    let here = Destination {
        has_game_in_progress: Callback::new(move |()| session.is_in_progress()),
        take: Callback::new(move |game| {
            session.start(game);
            true
        }),
    };
    let setup = SetupDialog::new(language, preferences, Place::Here(here));
    let rest =
        Later::new(move || Box::pin(load_rest(language, session, preferences, table, companions)));
    let annotate = move |layers: Layers| {
        let layers = match computer.comment() {
            Some(Comment::StillOpen(points)) => {
                layers.with_mark(Mark::Open, points & game.read().board().free())
            }
            _ if computer.color().is_some() => {
                layers.with_mark(Mark::Disputed, computer.differences())
            }
            _ => layers,
        };
        aids.annotate(layers)
    };
    let offer = Offer::new(session, preferences);
    let remark = Signal::derive(move || {
        (remark(language, session, computer).or_else(|| offer.text(language)))
            .or_else(|| aids.remark(language).map(str::to_owned))
    });
    let urgent = Signal::derive(move || {
        (computer.comment() == Some(Comment::NoNetwork)).then(|| language.computer_no_network())
    });
    let new_game = move |()| {
        let same_again = || SavedGame::new(game.read().setup(), session.opponent.get());
        session
            .start(untrack(|| local_game(preferences.get().next_game).unwrap_or_else(same_again)));
    };

    let review = Signal::derive(move || format!("saved={}", session.id()));
    let headline =
        Signal::derive(move || aids.advice(language).or_else(|| dispute(language, computer)));

    let dock = move || {
        view! {
            <Controls table again_label=language.button_new_game() on_again=new_game review />
            <StatusLine table urgent headline remark>
                {answers(language, session, computer)}
                {move || offer.button(language)}
            </StatusLine>
            {other_ways(language, session, setup)}
        }
    };

    view! {
        <TableView table annotate corner=move || setup.button() aids=move || advice_buttons(language, session, aids, table) dock>
            {move || rest.view()}
            {children()}
        </TableView>
        <StorageNotice language store />
        {settings::dialog(language, store, preferences)}
    }
}

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn load_rest(
    language: Language,
    session: Session,
    preferences: Preferences,
    table: Table,
    companions: Companions,
) -> Loaded {
    Ok(ViewFn::from(move || {
        companions.start();
        view! {
            <CountSheet table />
            <div class="tools"><Rewind table /></div>
            <Scoreboard language session />
            <YourGames language preferences />
        }
    }))
}

fn player(language: Language, session: Session, computer: Computer, color: Color) -> Player {
    match session.opponent.get() {
        Opponent::SameDevice => Player::named(language.color(color)),
        Opponent::Computer { level, plays } if plays == color => Player {
            level: Some(language.level(level)),
            state: computer.is_thinking().then(|| language.card_thinking()),
            ..Player::named(language.computer())
        },
        Opponent::Computer { .. } => Player::named(language.card_you()),
    }
}

fn dispute(language: Language, computer: Computer) -> Option<String> {
    let disputed = computer.color().map(|_| computer.differences())?;
    (!disputed.is_empty()).then(|| language.computer_disputes(&list(disputed)))
}

fn remark(language: Language, session: Session, computer: Computer) -> Option<String> {
    if session.game.read().outcome().is_some() && session.is_practice() {
        return Some(language.score_not_counted().to_owned());
    }
    Some(match computer.comment() {
        Some(Comment::StillOpen(points)) => {
            language.still_open(points & session.game.read().board().free())
        }
        Some(Comment::OffersResignation) => language.computer_offers_resignation().to_owned(),
        Some(Comment::RefusedCount) => language.computer_refused_count().to_owned(),
        Some(Comment::CannotStart) => language.computer_cannot_start().to_owned(),
        None if computer.is_thinking() => match computer.download() {
            Some(percent) => language.downloading(percent),
            None => language.computer_thinking().to_owned(),
        },
        Some(Comment::NoNetwork) | None => return None,
    })
}

/// The button, if any, that goes with what the status line says.
fn answers(language: Language, session: Session, computer: Computer) -> impl IntoView {
    let comment = Memo::new(move |_| computer.comment());
    let differs = Memo::new(move |_| !computer.differences().is_empty());
    let button = |label, on_press: Callback<()>| {
        view! { <Button class="small" label on_press /> }.into_any()
    };
    move || {
        match comment.get() {
        Some(Comment::OffersResignation) => {
            button(language.computer_take_win(), Callback::new(move |()| computer.resign()))
        }
        Some(Comment::CannotStart) => {
            button(language.computer_try_again(), Callback::new(move |()| computer.try_again()))
        }
        Some(Comment::NoNetwork) => view! {
            {button(language.computer_use_hard(), Callback::new(move |()| computer.hand_over_to_hard()))}
            {button(language.computer_download_again(), Callback::new(move |()| computer.try_again()))}
        }
        .into_any(),
        _ if differs.get() => button(
            language.button_restore_marks(),
            Callback::new(move |()| _ = session.apply(&[Event::RestoreSuggestion])),
        ),
        _ => ().into_any(),
    }
    }
}

/// What else there is to do, offered until the first move.
fn other_ways(language: Language, session: Session, setup: SetupDialog) -> AnyView {
    let has_begun = move || {
        session.game.with(|game| !game.history().turns().is_empty() || game.outcome().is_some())
    };
    view! {
        <div class="other-ways" hidden=has_begun>
            <Button class="quiet" label=language.offer_friend() on_press=move |()| setup.open_for_a_friend() />
            <a class="button quiet" href=language.address("/learn")>{language.offer_course()}</a>
        </div>
    }
    .into_any()
}

/// They give way to the player's total.
fn advice_buttons(language: Language, session: Session, aids: Aids, table: Table) -> AnyView {
    view! {
        <div class="aids" hidden=move || session.game.read().to_move().is_none()>
            {advice_button(language.aid_hint_button(), Advice::Hint, aids, table)}
            {advice_button(language.aid_estimate_button(), Advice::Estimate, aids, table)}
        </div>
    }
    .into_any()
}

fn advice_button(label: &'static str, advice: Advice, aids: Aids, table: Table) -> impl IntoView {
    let on_press = move |()| {
        table.return_to_game();
        aids.toggle(advice);
    };
    view! {
        <Button
            class="quiet"
            label
            enabled=Signal::derive(move || aids.can_advise())
            on_press
            attr:aria-pressed=move || aids.is_showing(advice).to_string()
        />
    }
}
