//! Actions on their way to the server. Each is shown at once, and sent until it is answered.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_rules::Game;

use super::connection::Connection;
use crate::api;
use crate::browser::page;
use crate::protocol::{Action, ActionId, Change, Refusal};

const PATIENCE: Duration = Duration::from_secs(8);
const PAUSE: Duration = Duration::from_secs(1);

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
    /// Why the last thing that the person asked for did not happen.
    pub(super) refusal: RwSignal<Option<Refusal>>,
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
            outbox.refusal.set(None);
            outbox
                .queue
                .write()
                .retain(|sent| sent.stored_as.is_none_or(|number| number > cursor));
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
        for sent in self
            .queue
            .read()
            .iter()
            .filter(|sent| sent.after >= state.position)
        {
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

    pub(super) fn has_unanswered(self) -> bool {
        self.queue
            .read()
            .iter()
            .any(|sent| sent.stored_as.is_none())
    }

    pub(super) fn send(self, action: Action) {
        let after = self.connection.state.read_untracked().cursor;
        let is_repeat = |last: &Sent| (last.action, last.after) == (action, after);
        if self.queue.read_untracked().last().is_some_and(is_repeat) {
            return;
        }
        self.refusal.set(None);
        self.queue.write().push(Sent {
            id: page::random_id(),
            after,
            action,
            stored_as: None,
        });
        if !self.sending.get_value() {
            self.sending.set_value(true);
            spawn_local(self.drain());
        }
    }

    /// One at a time, so that they arrive in the order in which they were made.
    async fn drain(self) {
        let next = || {
            self.queue
                .read_untracked()
                .iter()
                .find(|sent| sent.stored_as.is_none())
                .copied()
        };
        while let Some(Sent {
            id, after, action, ..
        }) = next()
        {
            let game = self.connection.state.read_untracked().invitation.id.clone();
            let reply = page::within(PATIENCE, api::act(game, id, after, action)).await;
            let cursor = self.connection.state.read_untracked().cursor;
            match reply {
                None | Some(Err(Refusal::Unreachable)) => page::sleep(PAUSE).await,
                Some(Ok(number)) if number > cursor => {
                    let mut queue = self.queue.write();
                    queue
                        .iter_mut()
                        .filter(|sent| sent.id == id)
                        .for_each(|sent| sent.stored_as = Some(number));
                }
                Some(answer) => {
                    self.queue.write().retain(|sent| sent.id != id);
                    self.refusal.set(answer.err());
                }
            }
        }
        self.sending.set_value(false);
    }
}
