//! Everything saved, as one file: to move it, or to get it back after a browser clears it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Unreadable};
use super::{
    ArchivedGame, PREFIX, Record, SET_ASIDE_PREFIX, SavedGame, Score, Settings, Store, games,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// Each key with its text exactly as stored, so that even unreadable records travel.
    tengen_records: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    TooLarge,
    NotABackup,
    Damaged,
    Newer,
    NoRoom,
}

impl Backup {
    /// Twice what a browser lets one site store.
    pub(crate) const MAX_MEGABYTES: u32 = 20;

    /// Reads a file, and checks every record in it before anything is stored.
    pub(crate) fn parse(text: &str) -> Result<Self, ImportError> {
        let backup: Self =
            envelope::open(text.trim_start_matches('\u{feff}')).map_err(|why| match why {
                Unreadable::Newer => ImportError::Newer,
                Unreadable::Damaged => ImportError::NotABackup,
            })?;
        for (key, text) in &backup.tengen_records {
            check(key, text).map_err(|why| match why {
                Unreadable::Newer => ImportError::Newer,
                Unreadable::Damaged => ImportError::Damaged,
            })?;
        }
        Ok(backup)
    }
}

fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    match key {
        SavedGame::KEY => envelope::open::<SavedGame>(text).map(drop),
        Settings::KEY => envelope::open::<Settings>(text).map(drop),
        Score::KEY => envelope::open::<Score>(text).map(drop),
        _ if key.starts_with(games::FINISHED_PREFIX) => {
            envelope::open::<ArchivedGame>(text).map(drop)
        }
        _ if key.starts_with(SET_ASIDE_PREFIX) => Ok(()),
        // The record of another page, which checks it when it loads.
        _ if key.starts_with(PREFIX) => envelope::open::<IgnoredAny>(text).map(drop),
        _ => Err(Unreadable::Damaged),
    }
}

impl Store {
    pub(crate) fn export(self) -> String {
        let with_text = |key: String| self.text(&key).map(|text| (key, text));
        let tengen_records = self.keys(PREFIX).into_iter().filter_map(with_text).collect();
        envelope::seal(&Backup { tengen_records })
    }

    /// Stores all of the backup's records or none. Finished games that are only here stay.
    pub(crate) fn import(self, backup: &Backup) -> Result<(), ImportError> {
        let mut replaced = Vec::new();
        for (key, text) in &backup.tengen_records {
            replaced.push((key, self.text(key)));
            if !self.write(key, text) {
                for (key, before) in replaced.into_iter().rev() {
                    match before {
                        Some(before) => drop(self.write(key, &before)),
                        None => self.remove(key),
                    }
                }
                return Err(ImportError::NoRoom);
            }
        }
        Ok(())
    }
}
