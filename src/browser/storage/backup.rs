//! Everything saved, as one file: to move it, or to get it back after a browser clears it.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Format, Unreadable};
use super::{
    ArchivedGame, OwnProblem, PREFIX, Progress, Record, SET_ASIDE_PREFIX, SavedGame, Score,
    Settings, games, problems, set_aside_key,
};

/// Each key with its text exactly as stored, so that even unreadable records travel.
pub(crate) type Records = Vec<(String, String)>;

/// What a record of the library has before its key, outside the library.
pub(crate) const LIBRARY_PREFIX: &str = "tengen.library.";

#[derive(Serialize, Deserialize)]
struct File {
    tengen_records: Records,
}

impl Format for File {}

/// A file whose records have been checked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backup {
    /// The damaged ones have the keys that they will be set aside under.
    pub(in crate::browser) records: Records,
    /// What each damaged record was.
    pub(crate) damaged: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Settings,
    Score,
    Course,
    Problems,
    CurrentGame,
    FinishedGame,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    TooLarge,
    NotABackup,
    /// It holds no readable record.
    Damaged,
    Empty,
    Newer,
    Blocked,
    NoRoom,
}

impl Backup {
    /// About 2,000 analysed games on 19×19.
    pub(crate) const MAX_MEGABYTES: u32 = 250;

    pub(in crate::browser) fn file_of(tengen_records: Records) -> String {
        envelope::seal(&File { tengen_records })
    }

    pub(crate) fn parse(text: &str) -> Result<Self, ImportError> {
        let File { tengen_records: mut records } =
            envelope::open(text.trim_start_matches('\u{feff}')).map_err(|why| match why {
                Unreadable::Newer => ImportError::Newer,
                Unreadable::Damaged if text.contains("tengen_records") => ImportError::Damaged,
                Unreadable::Damaged => ImportError::NotABackup,
            })?;
        let mut damaged = Vec::new();
        for (key, text) in &mut records {
            match check(key, text) {
                (_, Ok(())) => {}
                (_, Err(Unreadable::Newer)) => return Err(ImportError::Newer),
                (part, Err(Unreadable::Damaged)) => {
                    damaged.push(part);
                    *key = set_aside_key(key, text);
                }
            }
        }
        match records.len() {
            0 => Err(ImportError::Empty),
            all if all == damaged.len() => Err(ImportError::Damaged),
            _ => Ok(Self { records, damaged }),
        }
    }
}

/// What a record is, and whether the page that it belongs to could open it.
pub(super) fn check(key: &str, text: &str) -> (Part, Result<(), Unreadable>) {
    match key {
        SavedGame::KEY => (Part::CurrentGame, envelope::open::<SavedGame>(text).map(drop)),
        Settings::KEY => (Part::Settings, envelope::open::<Settings>(text).map(drop)),
        Score::KEY => (Part::Score, envelope::open::<Score>(text).map(drop)),
        Progress::KEY => (Part::Course, envelope::open::<Progress>(text).map(drop)),
        tengen_problems::Progress::KEY => {
            (Part::Problems, envelope::open::<tengen_problems::Progress>(text).map(drop))
        }
        _ if key.starts_with(problems::OWN_PREFIX) => {
            (Part::Problems, envelope::open::<OwnProblem>(text).map(drop))
        }
        _ if key.starts_with(games::FINISHED_PREFIX) => {
            // Under another game's key, it would replace that game and could never be deleted.
            let in_its_place = |game: ArchivedGame| {
                (games::key(game.saved.id()) == key).then_some(()).ok_or(Unreadable::Damaged)
            };
            (Part::FinishedGame, envelope::open(text).and_then(in_its_place))
        }
        _ if key.starts_with(SET_ASIDE_PREFIX) => (Part::Other, Ok(())),
        // The library's, which it checks itself, or a kind that a later release added.
        _ if key.starts_with(PREFIX) => (Part::Other, envelope::migrate(text, &[]).map(drop)),
        _ => (Part::Other, Err(Unreadable::Damaged)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str = include_str!("../../../end2end/fixtures/browser-v1.json");

    #[test]
    fn any_one_damaged_record_is_set_aside_and_spares_the_rest() {
        let whole = Backup::parse(FROZEN).unwrap();
        assert_eq!(whole.damaged, []);
        for (index, (key, text)) in whole.records.iter().enumerate() {
            if key.starts_with(SET_ASIDE_PREFIX) {
                continue;
            }
            for damage in [r#"{"version":1,"data":7}"#, &text[..text.len() - 1]] {
                let mut records = whole.records.clone();
                records[index].1 = damage.to_owned();
                let backup = Backup::parse(&Backup::file_of(records.clone())).unwrap();
                records[index].0 = set_aside_key(key, damage);
                assert_eq!(backup, Backup { records, damaged: vec![check(key, text).0] });
            }
        }
    }

    #[test]
    fn a_file_with_nothing_to_restore_is_refused() {
        let only_damage = Backup::file_of(vec![(Score::KEY.to_owned(), "{".to_owned())]);
        assert_eq!(Backup::parse(&only_damage), Err(ImportError::Damaged));
        assert_eq!(Backup::parse(&FROZEN[..FROZEN.len() / 2]), Err(ImportError::Damaged));
        assert_eq!(Backup::parse(&Backup::file_of(Vec::new())), Err(ImportError::Empty));
    }
}
