//! Games into the library from `localStorage` or a file, and everything saved out to one.

use std::collections::{BTreeMap, BTreeSet};

use tengen_record::Collection;

use super::database::{self, Write};
use super::records::{
    ANALYSIS, CARD, Card, Content, GAME, GONE, Gone, KeptAnalysis, Key, Original, WORK, Work,
};
use super::{Library, shelving};
use crate::browser::page;
use crate::browser::storage::{
    ArchivedGame, Backup, FINISHED_PREFIX, ImportError, LIBRARY_PREFIX, envelope, finished_key,
};

impl Library {
    /// Takes over the games that are waiting in `localStorage`: one that has just finished, or the
    /// whole history of an older release. They leave it only once they are stored here.
    pub(crate) async fn collect(self) {
        let waiting = self.0.records_for_the_library();
        if waiting.is_empty() {
            return;
        }
        let writes = self.writes_for(&waiting).await;
        let is_stored = database::commit(&writes, None).await.is_ok();
        if is_stored {
            waiting.iter().for_each(|(key, _)| self.0.hand_over(key));
        }
        self.settle(writes, is_stored);
    }

    /// The file, with whatever this page could not store. `None` if it would be empty.
    pub(crate) async fn export(self) -> Option<String> {
        self.collect().await;
        let (mut records, all) = (self.0.records(), self.under("", None).await);
        let mut implied = BTreeSet::new();
        // Games played here go as every release has written them, so that any release can import them.
        for (key, text) in all.iter().filter(|(key, _)| key.starts_with(GAME)) {
            let Ok(original) = envelope::open::<Original>(text) else { continue };
            if let (Some(game), Content::Local(archived)) = (original.local(), original.content) {
                records.push((finished_key(game.saved.id()), archived));
                let card = Card::of_local(&game);
                implied.extend([
                    (key.clone(), text.clone()),
                    (card.key.card_at(card.at), envelope::seal(&card)),
                ]);
            }
        }
        let others = all.into_iter().filter(|record| !implied.contains(record));
        records.extend(others.map(|(key, text)| (LIBRARY_PREFIX.to_owned() + &key, text)));
        let unique = BTreeMap::from_iter(records);
        (!unique.is_empty()).then(|| Backup::file_of(unique.into_iter().collect()))
    }

    /// Stores all of the backup's records or none. Whatever is only here stays.
    pub(crate) async fn import(self, backup: &Backup) -> Result<(), ImportError> {
        let is_a_game = |(key, _): &(String, String)| {
            key.starts_with(FINISHED_PREFIX) || key.starts_with(LIBRARY_PREFIX)
        };
        let (games, others): (Vec<_>, Vec<_>) = backup.records.iter().cloned().partition(is_a_game);
        let replaced = self.0.put_all(&others)?;
        let writes = self.writes_for(&games).await;
        if database::commit(&writes, None).await.is_ok() {
            self.settle(writes, true);
        } else if let Err(error) = self.0.put_all(&games) {
            self.0.put_back(replaced);
            return Err(error);
        }
        self.0.announce_import();
        Ok(())
    }

    async fn writes_for(self, records: &[(String, String)]) -> Vec<Write> {
        let (mut local, mut others) = (Vec::new(), Vec::new());
        for (key, text) in records {
            match (key.strip_prefix(LIBRARY_PREFIX), envelope::open::<ArchivedGame>(text)) {
                (None, Ok(game)) => {
                    let original =
                        Original { at: game.finished_at, content: Content::Local(text.clone()) };
                    local.extend(shelving(&Card::of_local(&game), &original));
                }
                (Some(own), _) if is_readable(own, text) => {
                    others.push((own.to_owned(), Some(text.clone())))
                }
                _ => self.0.set_aside(key, text),
            }
        }
        // An edited game's own card comes after the one that its original implies.
        let new = [local, others].concat();
        let keys: Vec<_> = new.iter().map(|(key, _)| key.clone()).collect();
        let old = database::get(&keys).await.unwrap_or_default();
        let replaced = new.iter().zip(old).filter_map(|((key, text), old)| {
            Some((key, old.filter(|old| Some(old) != text.as_ref())?))
        });
        let mut writes: Vec<_> =
            replaced.flat_map(|(key, old)| making_way(key, &old).unwrap_or_default()).collect();
        writes.extend(new);
        writes
    }
}

/// An original's old card goes, and work that an import would overwrite becomes a game of its own.
fn making_way(key: &str, old: &str) -> Option<Vec<Write>> {
    if let Some(game) = key.strip_prefix(GAME) {
        return Some(vec![(
            Key(game.to_owned()).card_at(envelope::open::<Original>(old).ok()?.at),
            None,
        )]);
    }
    let Work { sgf } = envelope::open(old).ok().filter(|_| key.starts_with(WORK))?;
    let (record, _) = Collection::from_text(&sgf).ok()?.open(0).ok()?;
    let card = Card::new(Key::new("file", page::random_id()), page::now_ms(), &record);
    Some(shelving(&card, &Original { at: card.at, content: Content::Text(sgf) }).into())
}

fn is_readable(key: &str, text: &str) -> bool {
    match key.split_inclusive('.').next() {
        Some(GAME) => envelope::open::<Original>(text).is_ok(),
        Some(CARD) => {
            envelope::open::<Card>(text).is_ok_and(|card| card.key.card_at(card.at) == key)
        }
        Some(WORK) => envelope::open::<Work>(text).is_ok(),
        Some(ANALYSIS) => envelope::open::<KeptAnalysis>(text).is_ok(),
        Some(GONE) => envelope::open::<Gone>(text).is_ok(),
        _ => true,
    }
}
