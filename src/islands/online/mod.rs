//! A match by link. The server decides everything; this shows it, and passes on what is asked.

mod connection;
mod invitation;
mod links;
mod outbox;
mod prompts;
mod side_effects;

use leptos::prelude::*;
use tengen_rules::{ByColor, Color, Event, Game};

use self::connection::{Connection, Link};
use self::links::LinkField;
use self::outbox::Outbox;
use super::companions::{sound_moves, stones_looking_dead};
use super::preferences::Preferences;
use super::setup::{SetupButton, SetupContext};
use super::storage_notice::StorageNotice;
use crate::api;
use crate::browser::page;
use crate::browser::storage::{SavedGame, Store};
use crate::protocol::{Action, GameId, Match, MatchView, Refusal, Rematch, Share, Stage};
use crate::text::Language;
use crate::ui::BoardOptions;
use crate::ui::table::{
    Controls, CountSheet, Player, Rewind, Role, Seating, StatusLine, Table, TableView,
};

#[derive(Clone, Copy)]
struct Online {
    language: Language,
    preferences: Preferences,
    connection: Connection,
    outbox: Outbox,
    share: StoredValue<Share>,
    /// As shown, which may be a move ahead of the server.
    game: Memo<Game>,
    seat: Memo<Option<Color>>,
    stage: Memo<Stage>,
}

#[island]
pub fn OnlineMatch(language: Language, view: MatchView) -> impl IntoView {
    // A log that will not fold is left to the socket, which reports it as a lost connection.
    let state = Match::from_view(&view).unwrap_or_else(|_| Match::new(view.invitation));
    let store = Store::new();
    let preferences = Preferences::new(store);
    let connection = Connection::new(state, view.status);
    let outbox = Outbox::new(connection);
    let online = Online {
        language,
        preferences,
        connection,
        outbox,
        share: StoredValue::new(view.share),
        game: Memo::new(move |_| outbox.hoped_game()),
        seat: Memo::new(move |_| connection.status.read().seat),
        stage: Memo::new(move |_| connection.state.read().stage),
    };
    let seating = online.seating();
    let table = Table::new(seating);
    sound_moves(online.game, preferences);
    links::redeem_seat_links(online);
    side_effects::show_turn_in_title(online);
    side_effects::warn_of_low_time(online, seating.clocks);
    side_effects::count_result(online, store);
    side_effects::follow_rematch(online);
    side_effects::remember_playing(online);
    Effect::new(page::mark_ready);

    let setup = SetupContext {
        language,
        store,
        preferences,
        would_discard: Callback::new(move |()| {
            store.load().as_ref().is_some_and(SavedGame::is_in_progress)
        }),
        on_start: Callback::new(move |game| {
            store.save_game(&game);
            page::go_to(&language.address("/"));
        }),
    };
    let hosting =
        Memo::new(move |_| online.stage.get() == Stage::Invited && online.seat.get().is_some());
    let controls = move || {
        match online.stage.get() {
        Stage::Started => online.controls(table),
        Stage::Invited if hosting.get() => invitation::share_field(online),
        Stage::Invited => invitation::join_form(online),
        Stage::Cancelled => view! {
            <div class="entry"><a class="button primary" href=language.address("/")>{language.site_play()}</a></div>
        }
        .into_any(),
    }
    };
    let has_seat =
        Memo::new(move |_| online.seat.get().is_some() && online.stage.get() != Stage::Cancelled);

    view! {
        <TableView table corner=move || view! { <SetupButton context=setup /> }>
            {controls}
            <StatusLine
                table
                question=Signal::derive(move || prompts::question(online))
                headline=Signal::derive(move || prompts::headline(online))
                remark=Signal::derive(move || prompts::remark(online))
            >
                {move || if hosting.get() { invitation::share_button(online) } else { prompts::answers(online) }}
            </StatusLine>
            <StorageNotice language store />
            <CountSheet table />
            {move || match online.stage.get() {
                Stage::Started => online.extras(table),
                Stage::Invited if hosting.get() => invitation::host_details(online),
                _ => ().into_any(),
            }}
            {move || has_seat.get().then(|| links::seat_link(online))}
        </TableView>
    }
}

impl Online {
    fn id(self) -> GameId {
        self.connection.state.read_untracked().invitation.id.clone()
    }

    /// Makes a call that may give this browser a seat.
    async fn take_seat(
        self,
        call: impl Future<Output = Result<(), Refusal>>,
    ) -> Result<(), Refusal> {
        self.preferences.go_online();
        let taken = async {
            api::session().await?;
            call.await
        }
        .await;
        self.outbox.report(taken.clone().err());
        self.connection.reopen();
        taken
    }

    fn seating(self) -> Seating {
        let Self { language, preferences, connection, game, .. } = self;
        let role = Memo::new(move |_| match (self.stage.get(), self.seat.get()) {
            (Stage::Started, Some(seat)) => Role::Seat(seat),
            (Stage::Started, None) => Role::Onlooker(Color::Black),
            (_, seat) => {
                Role::Waiting(seat.unwrap_or(connection.state.read().invitation.host.opponent()))
            }
        });
        let clocks = Memo::new(move |_| {
            let (state, age_ms) = (connection.state.read(), connection.status_age_ms.get());
            let clocks = connection.status.read().clocks;
            ByColor::from_fn(|color| state.clock_face(clocks?, color, age_ms))
        });
        let awaits_suggestion = Memo::new(move |_| {
            game.read().marking().is_some_and(|marking| marking.suggestion().is_none())
                && !connection.status.read().suggestion_delayed
        });
        Seating {
            language,
            game,
            role: role.into(),
            players: Memo::new(move |_| ByColor::from_fn(|color| self.player(color))).into(),
            clocks: clocks.into(),
            options: Signal::derive(move || BoardOptions {
                liberties: false,
                ..preferences.board_options()
            }),
            move_numbers: Signal::derive(move || preferences.get().move_numbers),
            awaits_suggestion: awaits_suggestion.into(),
            looks_dead: stones_looking_dead(game),
            on_event: Callback::new(move |event| {
                action_for(event).into_iter().for_each(|action| self.outbox.send(action))
            }),
        }
    }

    fn player(self, color: Color) -> Player {
        let (language, state) = (self.language, self.connection.state.read());
        let status = self.connection.status.get();
        let is_me = status.seat == Some(color);
        let is_free = state.stage != Stage::Started && color != state.invitation.host;
        let name = match (&state.names[color], status.seat) {
            (Some(name), _) if is_me => language.online_named_you(name),
            (Some(name), _) => name.clone(),
            _ if is_me => language.card_you().to_owned(),
            _ if is_free => language.online_free_seat().to_owned(),
            (None, Some(_)) => language.online_friend().to_owned(),
            (None, None) => language.color(color).to_owned(),
        };
        let is_up = self.connection.link.get() == Link::Up;
        Player {
            connected: (is_up && !is_me && !is_free).then_some(status.connected[color]),
            state: (is_me && !is_up).then(|| language.online_offline()),
            ..Player::named(name)
        }
    }

    fn controls(self, table: Table) -> AnyView {
        let Self { language, connection, .. } = self;
        let allows = move |action| {
            self.seat
                .get()
                .is_some_and(|seat| connection.state.read().change_for(seat, action).is_ok())
        };
        let rematch = Memo::new(move |_| connection.state.read().rematch.clone());
        let again_label = Signal::derive(move || match rematch.get() {
            Rematch::Created(_) => language.online_next_game(),
            _ => language.online_rematch(),
        });
        let again_enabled = Signal::derive(move || {
            matches!(rematch.get(), Rematch::Created(_)) || allows(Action::Rematch)
        });
        let on_again = move |()| match rematch.get_untracked() {
            Rematch::Created(next) => page::go_to(&language.address(&next.path())),
            _ => self.outbox.send(Action::Rematch),
        };
        let undo_enabled = Signal::derive(move || allows(Action::AskUndo));
        view! { <Controls table again_label again_enabled on_again undo_enabled /> }.into_any()
    }

    fn extras(self, table: Table) -> AnyView {
        let language = self.language;
        let terms = self.connection.state.read_untracked().invitation.terms;
        view! {
            <div class="tools">
                <a class="button quiet" href=format!("{}.sgf", self.id().path()) download>{language.online_sgf()}</a>
                <Rewind table />
            </div>
            <details class="drawer">
                <summary>{language.online_about()}</summary>
                <p class="soft">{language.online_about_detail(&language.match_terms(terms))}</p>
                <LinkField language label=language.online_watch_link() url=self.share.get_value().url />
            </details>
        }
        .into_any()
    }
}

fn action_for(event: Event) -> Option<Action> {
    Some(match event {
        Event::Play { point, .. } => Action::Play(point),
        Event::Pass { .. } => Action::Pass,
        Event::Undo { .. } => Action::AskUndo,
        Event::Mark { point, life } => Action::Mark { point, life },
        Event::Accept { dead, .. } => Action::Accept(dead),
        Event::Resume => Action::Resume,
        Event::Resign { .. } => Action::Resign,
        _ => return None,
    })
}
