//! The game in this browser, kept in step with storage and with other tabs.

use leptos::prelude::*;
use tengen_rules::{Color, Event, Game};

use crate::browser::page;
use crate::browser::storage::{Opponent, Pairing, Revision, SavedGame, Score, Store};

#[derive(Clone, Copy)]
pub(super) struct Session {
    saved: RwSignal<SavedGame>,
    store: Store,
    pub(super) game: Memo<Game>,
    pub(super) opponent: Memo<Opponent>,
    pub(super) score: RwSignal<Score>,
}

impl Session {
    pub(super) fn new(store: Store) -> Self {
        let saved = RwSignal::new(SavedGame::default());
        let session = Self {
            saved,
            store,
            game: Memo::new(move |_| saved.read().game().clone()),
            opponent: Memo::new(move |_| saved.read().opponent()),
            score: RwSignal::new(Score::default()),
        };
        Effect::new(move || {
            let load_score = move || session.score.set(store.load().unwrap_or_default());
            load_score();
            session.follow_storage();
            store.watch::<Score>(load_score);
            store.watch::<SavedGame>(move || _ = session.follow_storage());
        });
        session
    }

    pub(super) fn id(self) -> u64 {
        self.saved.read().id()
    }

    /// Subscribes the caller to every event and every new game.
    pub(super) fn track(self) {
        self.saved.track();
    }

    pub(super) fn revision(self) -> Revision {
        self.saved.read_untracked().revision()
    }

    pub(super) fn is_in_progress(self) -> bool {
        self.saved.read_untracked().is_in_progress()
    }

    pub(super) fn is_practice(self) -> bool {
        self.saved.read().is_practice()
    }

    pub(super) fn start(self, saved: SavedGame) {
        self.follow_storage();
        self.keep(saved);
    }

    /// Applies all of the events or none, and says which.
    pub(super) fn apply(self, events: &[Event]) -> bool {
        if self.follow_storage() {
            return false;
        }
        let mut saved = self.saved.get_untracked();
        if events.iter().any(|&event| saved.apply(event).is_err()) {
            return false;
        }
        let finished = saved.game().outcome().map(|outcome| (saved.clone(), outcome.winner));
        self.keep(saved);
        if let Some((saved, winner)) = finished {
            self.record(&saved, winner);
        }
        true
    }

    /// Goes on with the same game.
    pub(super) fn change_opponent(self, opponent: Opponent) {
        if !self.follow_storage() {
            let mut saved = self.saved.get_untracked();
            saved.set_opponent(opponent);
            self.keep(saved);
        }
    }

    pub(super) fn reset_score(self) {
        self.score.update(Score::reset);
        self.store.save(&*self.score.read_untracked());
    }

    /// Takes up the stored game if another tab has changed it, and says whether one had.
    fn follow_storage(self) -> bool {
        self.store.changed_game().map(|saved| self.saved.set(saved)).is_some()
    }

    fn keep(self, saved: SavedGame) {
        self.store.save_game(&saved);
        self.saved.set(saved);
    }

    fn record(self, saved: &SavedGame, winner: Color) {
        let (pairing, color) = match saved.opponent() {
            Opponent::Computer { level, plays } => (Pairing::Computer(level), plays.opponent()),
            Opponent::SameDevice => (Pairing::SameDevice, Color::Black),
        };
        let mut score = self.store.load().unwrap_or_else(|| self.score.get_untracked());
        if !saved.is_practice() {
            score.count(saved.id().to_string(), pairing, saved.game().setup(), color, winner);
            self.store.save(&score);
        }
        self.store.archive(saved);
        self.score.set(score);
        // Now there is something to lose, and Firefox's question about it interrupts no game.
        page::ask_for_lasting_storage();
    }
}
