//! The socket, kept open for as long as the page is, and the match that it feeds.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::api;
use crate::browser::page::{self, now_ms};
use crate::browser::socket::Socket;
use crate::protocol::{ActionId, HEARTBEAT_MS, Match, MatchView, Push, Refusal, Status};

/// Two missed heartbeats.
const SILENCE_MS: u64 = 2 * HEARTBEAT_MS as u64;
const WATCH_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Up,
    Down,
    /// The server does not know this game: an invitation that expired.
    Gone,
}

#[derive(Clone, Copy)]
pub(super) struct Connection {
    /// Only what the server has confirmed.
    pub(super) state: RwSignal<Match>,
    pub(super) status: RwSignal<Status>,
    pub(super) link: RwSignal<Link>,
    /// Milliseconds since `status` came, for running its clocks on.
    pub(super) status_age_ms: RwSignal<u64>,
    line: StoredValue<Line>,
    /// The id and entry number of the last action of this seat that the socket brought.
    last_stored: StoredValue<Option<(ActionId, u32)>>,
}

#[derive(Clone, Copy, Default)]
struct Line {
    status_at: u64,
    /// When to give up on the present socket, or to try a new one if there is none.
    deadline: u64,
    failures: u32,
}

// Outside the reactive values, which must be fit to send between the server's threads.
thread_local!(static SOCKET: std::cell::RefCell<Option<Socket>> = const { std::cell::RefCell::new(None) });

impl Connection {
    pub(super) fn new(state: Match, status: Status) -> Self {
        let connection = Self {
            state: RwSignal::new(state),
            status: RwSignal::new(status),
            link: RwSignal::new(Link::Up),
            status_age_ms: RwSignal::new(0),
            line: StoredValue::default(),
            last_stored: StoredValue::default(),
        };
        Effect::new(move || {
            connection.line.write_value().status_at = now_ms();
            connection.reopen();
            set_interval(move || connection.watch(), WATCH_EVERY);
            page::on_wake(move || connection.reopen());
            window_event_listener_untyped("offline", move |_| connection.fail());
        });
        connection
    }

    /// Also needed whenever this browser's seat may have changed: a socket reads the cookie once.
    pub(super) fn reopen(self) {
        let path = self.state.read_untracked().socket_path();
        SOCKET.set(Socket::open(&path, move |text| self.receive(&text), move || self.fail()).ok());
        self.line.write_value().deadline = now_ms() + SILENCE_MS;
    }

    /// The number of this action's entry, if that has come down the socket.
    pub(super) fn entry_of(self, action: ActionId) -> Option<u32> {
        let (id, number) = self.last_stored.get_value()?;
        (id == action).then_some(number)
    }

    fn watch(self) {
        let (now, line) = (now_ms(), self.line.get_value());
        if self.status.read_untracked().clocks.is_some() {
            self.status_age_ms.set(now.saturating_sub(line.status_at));
        }
        match SOCKET.with_borrow(Option::is_some) {
            _ if now < line.deadline || self.link.get_untracked() == Link::Gone => {}
            true => self.fail(),
            false => self.reopen(),
        }
    }

    fn receive(self, text: &str) {
        let Ok(push) = serde_json::from_str::<Push>(text) else {
            return self.fail();
        };
        let mut state = self.state.get_untracked();
        if state.receive(&push).is_err() {
            return self.fail();
        }
        let mut own = push.entries.iter().filter(|entry| entry.by == push.status.seat);
        if let Some(stored) = own.next_back().and_then(|entry| Some((entry.id?, entry.number))) {
            self.last_stored.set_value(Some(stored));
        }
        let was_joined = state.stage != self.state.read_untracked().stage;
        self.line.update_value(|line| (line.deadline, line.failures) = (now_ms() + SILENCE_MS, 0));
        self.show(state, push.status);
        if was_joined && push.status.seat.is_none() {
            // It may have been this browser that joined, in another tab.
            spawn_local(async move { self.reopen() });
        }
    }

    fn fail(self) {
        // Dropped later, because this may be running inside one of its handlers.
        let socket = SOCKET.take();
        spawn_local(async move { drop(socket) });
        let failures = self.line.get_value().failures + 1;
        // Spread out, so that a restarted server is not met by everyone at once.
        let pause = (250 << failures.min(4)) * (500 + page::random_id() % 500) / 1000;
        self.line
            .update_value(|line| (line.deadline, line.failures) = (now_ms() + pause, failures));
        if failures > 1 {
            spawn_local(self.read_without_socket());
        } else {
            self.link.set(Link::Down);
        }
    }

    /// Tells a dead network from a game that is gone, and keeps a game going where only sockets fail.
    async fn read_without_socket(self) {
        let id = self.state.read_untracked().invitation.id.clone();
        let reply = api::read(id).await;
        if self.line.get_value().failures == 0 {
            return;
        }
        match reply.and_then(|view: MatchView| Ok((Match::from_view(&view)?, view.status))) {
            Ok((state, status)) => self.show(state, status),
            Err(Refusal::UnknownGame) => self.link.set(Link::Gone),
            Err(_) => self.link.set(Link::Down),
        }
    }

    fn show(self, state: Match, status: Status) {
        self.line.write_value().status_at = now_ms();
        self.status_age_ms.set(0);
        self.state.set(state);
        self.status.set(status);
        self.link.set(Link::Up);
    }
}
