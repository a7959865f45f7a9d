//! The computer's help takes a game that is still being played off the Ladder, so it is asked for first.

use leptos::prelude::*;

use crate::browser::storage::SavedGame;
use crate::islands::review::origin::Source;
use crate::islands::review::session::Session;
use crate::islands::shared::practice::just_for_practice;
use crate::view::live;

/// What a button is to do in place of `help`, and the question that it may then ask.
pub(super) fn helping(
    session: Session,
    help: impl Fn() + Send + Sync + 'static,
) -> (Callback<()>, AnyView) {
    let start = Callback::new(move |()| {
        if let Some(mut saved) = game_at_stake(session) {
            saved.note_hint();
            session.store().save_game(&saved);
        }
        help();
    });
    let is_asking = RwSignal::new(false);
    let on_close = Callback::new(move |()| is_asking.set(false));
    let press = move |()| match game_at_stake(session) {
        Some(_) => is_asking.set(true),
        None => start.run(()),
    };
    let question =
        move || is_asking.get().then(|| just_for_practice(session.language(), start, on_close));
    (Callback::new(press), live(question))
}

/// The game in progress, if it is the one that is open and its result would move the Ladder.
fn game_at_stake(session: Session) -> Option<SavedGame> {
    let Source::Saved { id, .. } = session.origin().source else { return None };
    let saved = session.store().load::<SavedGame>().filter(|saved| saved.id() == id)?;
    (saved.game().outcome().is_none() && saved.rated_step().is_some()).then_some(saved)
}
