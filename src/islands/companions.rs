//! What goes with a game in every mode: its sounds, and a second look before the last passes.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use tengen_rules::{Game, PointSet};

use super::preferences::Preferences;
use crate::browser::engine;
use crate::browser::sound::{self, Sound};

/// Sounds each move as it is added. A game that is loaded or taken back makes no noise.
pub(super) fn sound_moves(game: Memo<Game>, preferences: Preferences) {
    Effect::new(move |before: Option<usize>| {
        let game = game.read();
        let turns = game.history().turns();
        let added = turns.last().filter(|_| before.is_some_and(|before| before + 1 == turns.len()));
        if let Some(&turn) = added.filter(|_| untrack(|| preferences.get().sound)) {
            sound::play(Sound::of(turn));
        }
        turns.len()
    });
}

/// After a resume under area counting, the stones that look dead. Until the engine has seen the present board, they
/// are those that last did, or that were suggested at the stop.
pub(super) fn stones_looking_dead(game: Memo<Game>) -> Signal<PointSet> {
    let resumed_board = Memo::new(move |_| {
        let game = game.read();
        (game.is_resumed() && game.outcome().is_none()).then(|| *game.board())
    });
    let latest = RwSignal::new(None);
    Effect::new(move || match resumed_board.get() {
        None => latest.set(None),
        Some(board) => spawn_local_scoped_with_cancellation(async move {
            latest.set(engine::dead_stones(&board).await.ok());
        }),
    });
    Signal::derive(move || {
        let game = game.read();
        let Some(marking) = game.abandoned_marking().filter(|_| game.is_resumed()) else {
            return PointSet::EMPTY;
        };
        latest.get().or(marking.suggestion()).unwrap_or(marking.dead()) & game.board().occupied()
    })
}
