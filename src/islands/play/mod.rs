//! Games that stay in this browser: against the computer, and two people on one device.

mod aids;
mod computer;
mod next_step;
mod reading;
mod scoreboard;
mod session;
mod your_games;

use leptos::prelude::*;
use tengen_rules::{ByColor, Color, Event};

use self::aids::{Advice, Aids};
use self::computer::{Comment, Computer};
use self::next_step::Step;
use self::scoreboard::Scoreboard;
use self::session::Session;
use self::your_games::YourGames;
use super::companions::{sound_moves, stones_looking_dead};
use super::preferences::Preferences;
use super::setup::{SetupButton, SetupContext, local_game};
use super::storage_notice::StorageNotice;
use crate::browser::page;
use crate::browser::storage::{NextGame, Opponent, OpponentKind, SavedGame, Store};
use crate::text::{Language, list};
use crate::ui::table::{
    Controls, CountSheet, Player, Rewind, Role, Seating, StatusLine, Table, TableView,
};
use crate::ui::{Button, Layers, Mark};

#[island]
pub fn Play(language: Language) -> impl IntoView {
    let store = Store::new();
    let preferences = Preferences::new(store);
    let session = Session::new(store);
    let computer = Computer::new(session);
    let game = session.game;
    let role = Signal::derive(move || {
        computer.color().map_or(Role::BothSides, |color| Role::Seat(color.opponent()))
    });
    let aids = Aids::new(game, role, preferences);
    sound_moves(game, preferences);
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
        looks_dead: stones_looking_dead(game),
        on_event: Callback::new(move |event| match event {
            Event::Accept { color, dead } => computer.answer_count(color, dead),
            _ => _ = session.apply(&[event]),
        }),
    });
    let setup = SetupContext {
        language,
        store,
        preferences,
        would_discard: Callback::new(move |()| session.is_in_progress()),
        on_start: Callback::new(move |game| session.start(game)),
    };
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
    let remark = Signal::derive(move || {
        remark(language, session, computer).or_else(|| aids.remark(language).map(str::to_owned))
    });
    let urgent = Signal::derive(move || {
        (computer.comment() == Some(Comment::NoNetwork)).then(|| language.computer_no_network())
    });
    let new_game = move |()| {
        let same_again = || SavedGame::new(game.read().setup(), session.opponent.get());
        session
            .start(untrack(|| local_game(preferences.get().next_game).unwrap_or_else(same_again)));
    };

    view! {
        <TableView table annotate corner=move || view! { <SetupButton context=setup /> }>
            <Controls table again_label=language.button_new_game() on_again=new_game />
            <StatusLine table urgent headline=Signal::derive(move || aids.advice(language).or_else(|| dispute(language, computer))) remark>
                {answers(language, session, computer)}
            </StatusLine>
            <StorageNotice language store />
            {next_step_offer(language, session, preferences)}
            <CountSheet table />
            <div class="tools">
                <div>
                    {advice_button(language.aid_hint_button(), Advice::Hint, aids, table)}
                    {advice_button(language.aid_estimate_button(), Advice::Estimate, aids, table)}
                </div>
                <Rewind table />
            </div>
            <Scoreboard language session />
            <YourGames language preferences />
        </TableView>
    }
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
    let finished = Memo::new(move |_| session.game.read().outcome().map(|_| session.id()));
    let button = |label, on_press: Callback<()>| {
        view! { <Button class="small" label on_press /> }.into_any()
    };
    move || {
        match (comment.get(), finished.get()) {
        (_, Some(id)) => {
            let address = format!("{}#saved={id}", language.address("/review"));
            view! { <a class="button small" href=address>{language.button_review()}</a> }.into_any()
        }
        (Some(Comment::OffersResignation), _) => {
            button(language.computer_take_win(), Callback::new(move |()| computer.resign()))
        }
        (Some(Comment::CannotStart), _) => {
            button(language.computer_try_again(), Callback::new(move |()| computer.try_again()))
        }
        (Some(Comment::NoNetwork), _) => view! {
            <div class="buttons">
                {button(language.computer_use_hard(), Callback::new(move |()| computer.hand_over_to_hard()))}
                {button(language.computer_download_again(), Callback::new(move |()| computer.try_again()))}
            </div>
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

fn next_step_offer(
    language: Language,
    session: Session,
    preferences: Preferences,
) -> impl IntoView {
    let streak = Memo::new(move |_| {
        let against_computer = session.opponent.get() != Opponent::SameDevice;
        let just_ended =
            against_computer && session.game.read().outcome().is_some() && !session.is_practice();
        session.score.read().streak.filter(|_| just_ended)
    });
    let take = Callback::new(move |Step { level, setup, color }| {
        preferences.change(|settings| {
            let (opponent, color) = (OpponentKind::Computer, Some(color));
            settings.next_game = NextGame { opponent, setup, level, color, ..settings.next_game };
        });
        session.start(SavedGame::new(setup, Opponent::Computer { level, plays: color.opponent() }));
    });
    move || next_step::offer(language, streak.get()?, take)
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
