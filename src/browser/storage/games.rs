//! Games in storage: the one in progress, and the finished ones that give way to it.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Format, Migration, UNCHANGED};
use super::{Record, SavedGame, StorageProblem, Store};
use crate::browser::page;

pub(super) const FINISHED_PREFIX: &str = "tengen.finished.";
const PROBE_KEY: &str = "tengen-room";
/// Characters kept free for the game in progress: about three long games on 19×19.
const ROOM: usize = 64_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ArchivedGame {
    /// Milliseconds since 1970.
    pub(crate) finished_at: u64,
    pub(crate) saved: SavedGame,
}

impl Format for ArchivedGame {
    /// Its versions go with those of the game in it.
    const MIGRATIONS: &[Migration] = &[UNCHANGED; 2];

    fn version(&self) -> usize {
        self.saved.version()
    }
}

pub(super) fn key(id: u64) -> String {
    format!("{FINISHED_PREFIX}{id}")
}

impl Store {
    /// Newest first.
    pub(crate) fn archived_games(self) -> Vec<ArchivedGame> {
        let mut games: Vec<ArchivedGame> =
            self.keys(FINISHED_PREFIX).iter().filter_map(|key| self.read(key)).collect();
        games.sort_unstable_by_key(|game| std::cmp::Reverse(game.finished_at));
        games
    }

    pub(crate) fn archived_game(self, id: u64) -> Option<ArchivedGame> {
        self.read(&key(id))
    }

    pub(crate) fn delete_archived_game(self, id: u64) {
        self.remove(&key(id));
        // The game last finished is also the current one, until another starts.
        if self.load::<SavedGame>().is_some_and(|current| current.id() == id) {
            self.remove(SavedGame::KEY);
        }
    }

    /// Adds a finished game, if that leaves room for the next one to be played.
    pub(crate) fn archive(self, saved: &SavedGame) {
        let game = ArchivedGame { finished_at: page::now_ms(), saved: saved.clone() };
        let (key, text) = (key(saved.id()), envelope::seal(&game));
        let stored = self.write(PROBE_KEY, &" ".repeat(ROOM)) && self.write(&key, &text);
        self.remove(PROBE_KEY);
        if !self.note_saving(&key, &text, stored) && self.storage().is_some() {
            self.report(StorageProblem::HistoryFull);
        }
    }

    /// The stored game, if it is not the one that this tab last saw.
    pub(crate) fn changed_game(self) -> Option<SavedGame> {
        let text = self.text(SavedGame::KEY);
        if text == *self.seen_game.read_value() {
            return None;
        }
        let saved = self.load::<SavedGame>();
        self.seen_game.set_value(text.filter(|_| saved.is_some()));
        saved
    }

    /// Saves the game in progress, if need be at the cost of the oldest finished games.
    pub(crate) fn save_game(self, saved: &SavedGame) -> bool {
        let text = envelope::seal(saved);
        let is_known = self.text(SavedGame::KEY) == *self.seen_game.read_value();
        let stored = (is_known || self.may_replace::<SavedGame>(SavedGame::KEY))
            && self.note_saving(SavedGame::KEY, &text, self.write_game(&text));
        if stored {
            self.seen_game.set_value(Some(text));
        }
        stored
    }

    fn write_game(self, text: &str) -> bool {
        if self.write(SavedGame::KEY, text) {
            return true;
        }
        let mut evicted = Vec::new();
        for oldest in self.archived_games().into_iter().rev() {
            self.remove(&key(oldest.saved.id()));
            evicted.push(oldest);
            if self.write(SavedGame::KEY, text) {
                self.report(StorageProblem::HistoryTrimmed);
                return true;
            }
        }
        // Giving them up did not help, so they go back.
        for game in evicted {
            self.write(&key(game.saved.id()), &envelope::seal(&game));
        }
        false
    }
}
