//! Keeps every edit and analysis in the library as it is made, and the place in the address.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use tengen_record::link;

use super::address::{self, Place};
use super::analyser::Stage;
use super::session::{Opened, Session};
use crate::browser::library::{Card, Content, KeptAnalysis, Key, Original};
use crate::browser::page;
use crate::ui::{Button, Dialog};

/// Safari refuses an address that changes much more often.
const ADDRESS_PAUSE_MS: u64 = 350;

#[derive(Clone, Copy)]
struct Keeper {
    session: Session,
    /// Each game's latest SGF that has yet to be saved.
    queue: StoredValue<VecDeque<(Opened, String)>>,
    has_made_a_copy: RwSignal<bool>,
}

/// Its view is what it has to say when two tabs have edited one game.
pub(super) fn keep(session: Session) -> AnyView {
    let keeper =
        Keeper { session, queue: StoredValue::default(), has_made_a_copy: RwSignal::new(false) };
    let edits = Memo::new(move |_| session.study.read().edits());
    Effect::new(move || {
        if edits.get() > 0 {
            keeper.save();
        }
    });
    keep_analysis(session);
    keep_address(session);
    page::ask_before_leaving(move || {
        session.is_saving.get_value() || session.library().has_unsaved_work()
    });
    page::on_wake(move || follow_other_tabs(session));
    window_event_listener(leptos::ev::focus, move |_| follow_other_tabs(session));

    let (language, on_close) =
        (session.language, Callback::new(move |()| keeper.has_made_a_copy.set(false)));
    let dialog = move || {
        view! {
            <Dialog title=language.library_copied() on_close>
                <p>{language.library_copied_detail()}</p>
                <Button label=language.close() on_press=on_close />
            </Dialog>
        }
    };
    (move || keeper.has_made_a_copy.get().then(dialog)).into_any()
}

impl Keeper {
    fn save(self) {
        let Self { session, queue, .. } = self;
        let (Some(mut opened), study) =
            (session.opened.get_untracked(), session.study.read_untracked())
        else {
            return;
        };
        if opened.is_untouched {
            opened.is_untouched = false;
            address::show(&opened, &study, false);
            session.opened.set(Some(opened.clone()));
            page::ask_for_lasting_storage();
        }
        if opened.card.games == 1 {
            opened.card = opened.card.showing(study.record(), study.game_end());
        }
        queue.write_value().retain(|(waiting, _)| !is_same_game(waiting, &opened));
        queue.write_value().push_back((opened, study.export().to_sgf()));
        if !session.is_saving.get_value() {
            session.is_saving.set_value(true);
            spawn_local(self.work());
        }
    }

    async fn work(self) {
        let next = || self.queue.write_value().pop_front();
        while let Some((opened, sgf)) = next() {
            let saved = self.session.library().save(
                &opened.card,
                &opened.original,
                opened.game,
                sgf.clone(),
            );
            if saved.await.is_err() {
                self.go_on_with_a_copy(&opened, sgf).await;
            }
        }
        self.session.is_saving.set_value(false);
    }

    async fn go_on_with_a_copy(self, old: &Opened, sgf: String) {
        let kind = if old.card.key.id_of("board").is_some() { "board" } else { "file" };
        let card = Card {
            key: Key::new(kind, page::random_id()),
            at: page::now_ms(),
            games: 1,
            ..old.card.clone()
        };
        let original = Arc::new(Original { at: card.at, content: Content::Text(sgf) });
        let copy = Opened {
            card,
            original,
            collection: None,
            game: 0,
            notes: Vec::new(),
            is_untouched: false,
        };
        let follow = |opened: &mut Opened| {
            if is_same_game(opened, old) {
                *opened = copy.clone();
            }
        };
        self.queue.write_value().iter_mut().for_each(|(waiting, _)| follow(waiting));
        self.session.opened.write().iter_mut().for_each(follow);
        self.session.library().add(&copy.card, &copy.original).await;
        self.has_made_a_copy.set(true);
    }
}

fn is_same_game(one: &Opened, other: &Opened) -> bool {
    (&one.card.key, one.game) == (&other.card.key, other.game)
}

fn keep_analysis(session: Session) {
    let is_done = Memo::new(move |_| session.analyser.stage() == Stage::Done);
    Effect::new(move || {
        let results = is_done.get().then(|| session.analyser.new_results()).flatten();
        let Some((results, opened)) = results.zip(session.opened.get_untracked()) else { return };
        let Opened { card, original, game, .. } = opened;
        let line = session.study.read_untracked().fingerprint().to_string();
        let analysis = KeptAnalysis { line, results: link::pack(&results) };
        spawn_local(async move {
            session.library().keep_analysis(&card, &original, game, &analysis).await
        });
    });
}

fn keep_address(session: Session) {
    let place = Memo::new(move |_| session.study.with(|study| (study.node(), study.edits())));
    let key =
        Memo::new(move |_| session.opened.read().as_ref().map(|opened| opened.card.key.clone()));
    let shown_at = StoredValue::new(0_u64);
    let show = move || {
        if let Some(opened) = session.opened.read_untracked().as_ref().filter(|it| !it.is_untouched)
        {
            address::show(opened, &session.study.read_untracked(), false);
            shown_at.set_value(page::now_ms());
        }
    };
    Effect::new(move || {
        // A memo that is only tracked, and never read, is never worked out.
        _ = (place.get(), key.get());
        let destination = move || (session.requests.get_value(), address::addressed_key());
        let before = destination();
        match (shown_at.get_value() + ADDRESS_PAUSE_MS).saturating_sub(page::now_ms()) {
            0 => show(),
            wait => spawn_local_scoped_with_cancellation(async move {
                page::sleep(Duration::from_millis(wait.min(ADDRESS_PAUSE_MS))).await;
                // The address may by now be another game's. Back changes it before the page is told.
                (destination() == before).then(show);
            }),
        }
    });
}

/// Coming back to a tab shows what another has done to its game meanwhile.
fn follow_other_tabs(session: Session) {
    let Some(Opened { card, game, .. }) = session.opened.get_untracked() else { return };
    let before = (session.requests.get_value(), session.study.read_untracked().edits());
    spawn_local(async move {
        let is_overtaken =
            !session.is_saving.get_value() && session.library().is_overtaken(&card.key, game).await;
        let study = session.study.read_untracked();
        if is_overtaken && before == (session.requests.get_value(), study.edits()) {
            session.reopen(Place { game: Some(game), node: Some(address::index_of_node(&study)) });
        }
    });
}
