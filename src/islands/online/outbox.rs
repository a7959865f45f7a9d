//! Actions on their way to the server. Each is shown at once, and sent until it is answered.

use std::pin::pin;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_rules::Game;

use super::connection::Connection;
use crate::api;
use crate::browser::page;
use crate::protocol::{Action, ActionId, Change, Refusal};

const PAUSE: Duration = Duration::from_secs(1);
/// How many pauses a call gets before it is sent again.
const PATIENCE: u32 = 8;
/// A refusal often arrives just ahead of the entry that caused it, which must not wipe it unread.
const READING_MS: u64 = 5_000;

#[derive(Clone, Copy, PartialEq)]
struct Sent {
    id: ActionId,
    /// The cursor when the person acted, so that the server can tell whether it is stale.
    after: u32,
    action: Action,
    /// The number of its entry, once the server has said.
    stored_as: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Outbox {
    connection: Connection,
    queue: RwSignal<Vec<Sent>>,
    sending: StoredValue<bool>,
    /// With the time at which it came.
    refusal: RwSignal<Option<(Refusal, u64)>>,
}

impl Outbox {
    pub(super) fn new(connection: Connection) -> Self {
        let outbox = Self {
            connection,
            queue: RwSignal::new(Vec::new()),
            sending: StoredValue::new(false),
            refusal: RwSignal::new(None),
        };
        let cursor = Memo::new(move |_| connection.state.read().cursor);
        Effect::new(move || {
            let cursor = cursor.get();
            outbox.refusal.write().take_if(|(_, at)| *at + READING_MS < page::now_ms());
            outbox.queue.write().retain(|sent| sent.stored_as.is_none_or(|number| number > cursor));
        });
        outbox
    }

    /// The confirmed game, with this player's unconfirmed moves and marks laid over it. Nothing that
    /// could end the game is shown before the server agrees.
    pub(super) fn hoped_game(self) -> Game {
        let state = self.connection.state.read();
        let mut game = state.game.clone();
        let Some(color) = self.connection.status.read().seat else {
            return game;
        };
        for sent in self.queue.read().iter().filter(|sent| sent.after >= state.position) {
            let shown = matches!(
                sent.action,
                Action::Play(_) | Action::Mark { .. } | Action::RestoreSuggestion
            ) || (sent.action == Action::Pass && !game.next_pass_stops());
            if shown && let Ok(Change::Game(event)) = state.change_for(color, sent.action) {
                let _ = game.apply(&event);
            }
        }
        game
    }

    /// Why the last thing that the person asked for did not happen.
    pub(super) fn refusal(self) -> Option<Refusal> {
        self.refusal.get().map(|(refusal, _)| refusal)
    }

    pub(super) fn report(self, refusal: Option<Refusal>) {
        self.refusal.set(refusal.map(|refusal| (refusal, page::now_ms())));
    }

    pub(super) fn has_unanswered(self) -> bool {
        self.queue.read().iter().any(|sent| sent.stored_as.is_none())
    }

    pub(super) fn send(self, action: Action) {
        let after = self.connection.state.read_untracked().cursor;
        let is_repeat = |last: &Sent| (last.action, last.after) == (action, after);
        if self.queue.read_untracked().last().is_some_and(is_repeat) {
            return;
        }
        self.refusal.set(None);
        self.queue.write().push(Sent { id: page::random_id(), after, action, stored_as: None });
        if !self.sending.get_value() {
            self.sending.set_value(true);
            spawn_local(self.drain());
        }
    }

    /// One at a time, so that they arrive in the order in which they were made.
    async fn drain(self) {
        let next =
            || self.queue.read_untracked().iter().find(|sent| sent.stored_as.is_none()).copied();
        while let Some(sent @ Sent { id, .. }) = next() {
            let reply = self.deliver(sent).await;
            let cursor = self.connection.state.read_untracked().cursor;
            match reply {
                Err(Refusal::Unreachable) => page::sleep(PAUSE).await,
                Ok(number) if number > cursor => {
                    let mut queue = self.queue.write();
                    queue
                        .iter_mut()
                        .filter(|sent| sent.id == id)
                        .for_each(|sent| sent.stored_as = Some(number));
                }
                answer => {
                    self.queue.write().retain(|sent| sent.id != id);
                    self.report(answer.err());
                }
            }
        }
        self.sending.set_value(false);
    }

    /// The socket can answer for a reply that was lost, so that the next move need not wait for it.
    async fn deliver(self, Sent { id, after, action, .. }: Sent) -> Result<u32, Refusal> {
        let game = self.connection.state.read_untracked().invitation.id.clone();
        let mut call = pin!(api::act(game, id, after, action));
        for _ in 0..PATIENCE {
            let reply = page::within(PAUSE, &mut call).await;
            if let Some(reply) = reply.or_else(|| self.connection.entry_of(id).map(Ok)) {
                return reply;
            }
        }
        Err(Refusal::Unreachable)
    }
}
