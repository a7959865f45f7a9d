//! Whether this browser is told about the match.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Online;
use super::client::Link;
use crate::api;
use crate::browser::page;
use crate::browser::push::{self, Obstacle};
use crate::browser::request::timed;
use crate::protocol::is_slow;
use crate::ui::Message;

#[derive(Clone, Copy)]
pub(super) struct Notifier {
    online: Online,
    /// Known once the server has said that it sends notices.
    server_key: RwSignal<Option<String>>,
    pub(super) is_on: RwSignal<bool>,
    is_busy: RwSignal<bool>,
}

impl Notifier {
    pub(super) fn new(online: Online) -> Self {
        let (is_on, is_busy) = (RwSignal::new(false), RwSignal::new(false));
        let notifier = Self { online, server_key: RwSignal::new(None), is_on, is_busy };
        let can_ask = Memo::new(move |_| {
            let client = online.connection.read();
            client.status.seat.is_some()
                && client.link == Link::Up
                && is_slow(client.confirmed.invitation.terms.clock)
        });
        Effect::new(move || {
            if can_ask.get() && notifier.server_key.read_untracked().is_none() {
                spawn_local(async move { _ = notifier.take_up().await });
            }
        });
        let dismiss = move || {
            if push::is_allowed() && !page::is_hidden() {
                spawn_local(async move { _ = push::dismiss(&online.id().0).await });
            }
        };
        dismiss();
        page::on_wake(dismiss);
        notifier
    }

    pub(super) fn is_available(self) -> bool {
        self.server_key.read().is_some()
    }

    /// `told` gets what comes of it.
    pub(super) fn turn(self, on: bool, told: RwSignal<Option<Message>>) {
        let language = self.online.language;
        if self.is_busy.get_untracked() {
            return self.is_on.notify();
        }
        self.is_busy.set(true);
        told.set(Message::good(language.notify_working()).filter(|_| on));
        spawn_local(async move {
            let done = self.tell_server(on).await;
            self.is_on.update(|is_on| *is_on = if done.is_ok() { on } else { *is_on });
            self.is_busy.set(false);
            told.set(done.map_or_else(Message::warning, |()| {
                Message::good(language.notify_on()).filter(|_| on)
            }));
        });
    }

    /// A subscription is renewed at each visit, since its address or the language may have changed.
    async fn take_up(self) -> Option<()> {
        let notices = timed(api::notices(self.online.id())).await.ok()?;
        self.is_on.set(notices.subscribed && push::is_allowed());
        self.server_key.set(notices.key);
        self.is_on.get_untracked().then_some(())?;
        self.tell_server(true).await.ok()
    }

    async fn tell_server(self, on: bool) -> Result<(), String> {
        let language = self.online.language;
        let subscription = match self.server_key.get_untracked().filter(|_| on) {
            None => None,
            Some(key) => Some(push::subscribe(&key).await.map_err(|obstacle| match obstacle {
                Obstacle::NotInstalled => language.notify_install_first(),
                Obstacle::Unsupported => language.notify_unsupported(),
                Obstacle::Blocked => language.notify_blocked(),
                Obstacle::Failed => language.notify_failed(),
            })?),
        };
        let told = timed(api::subscribe(self.online.id(), subscription, Some(language))).await;
        told.map_err(|refusal| language.refused_by_server(&refusal))
    }
}
