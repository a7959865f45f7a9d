//! Every kept game, with its variations, comments and analysis, in IndexedDB.
//!
//! No call fails. What cannot be stored stays in this page's memory, where the list, the open game and
//! an export still find it, and the [`Store`] reports the problem.

mod database;
mod records;
mod transfer;

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;

use self::database::Write;
use self::records::{ANALYSIS, CARD, GAME, GONE, Gone, WORK, Work};
pub(crate) use self::records::{Card, Content, KeptAnalysis, Key, Original};
use super::storage::{Format, Records, StorageProblem, Store, envelope};

#[derive(Default)]
struct Memory {
    unsaved: BTreeMap<String, String>,
    /// Each work as this tab last read or wrote it.
    seen: BTreeMap<String, Option<String>>,
    changes: ArcTrigger,
}

thread_local!(static MEMORY: RefCell<Memory> = RefCell::default());

/// Another tab has changed the same game.
pub(crate) struct Overtaken;

#[derive(Clone, Copy)]
pub(crate) struct Library(pub(crate) Store);

impl Library {
    /// Subscribes the caller to this tab's changes.
    pub(crate) fn track(self) {
        MEMORY.with_borrow(|memory| memory.changes.clone()).track();
    }

    /// Whether leaving the page would lose something.
    pub(crate) fn has_unsaved_work(self) -> bool {
        MEMORY.with_borrow(|memory| memory.unsaved.keys().any(|key| key.starts_with(WORK)))
    }

    /// The newest first.
    pub(crate) async fn cards(self, most: Option<u32>) -> Vec<Card> {
        let cards = self.under(CARD, most).await;
        cards.iter().filter_map(|(_, text)| envelope::open(text).ok()).collect()
    }

    pub(crate) async fn original(self, key: &Key) -> Option<Original> {
        self.read(format!("{GAME}{key}")).await.1
    }

    /// Whether an online game is here with its result, or was deleted from here.
    pub(crate) async fn is_settled(self, key: &Key) -> bool {
        self.original(key).await.is_some_and(|original| original.is_a_finished_match())
            || self.has(&format!("{GONE}{key}")).await
    }

    /// Replaces an earlier state of the same game.
    pub(crate) async fn add(self, card: &Card, original: &Original) {
        let old = self.original(&card.key).await;
        if old.as_ref() != Some(original) {
            let old_card = old.map(|old| (card.key.card_at(old.at), None));
            self.commit(
                &card.key,
                old_card.into_iter().chain(shelving(card, original)).collect(),
                None,
            )
            .await;
        }
    }

    /// The SGF of one game of an original, if it has been edited. A later save starts from this.
    pub(crate) async fn work(self, key: &Key, game: usize) -> Option<String> {
        let key = format!("{WORK}{key}.{game}");
        let (stored, work) = self.read::<Work>(key.clone()).await;
        // What cannot be read is never overwritten.
        let seen = stored.filter(|text| envelope::open::<Work>(text).is_ok());
        MEMORY.with_borrow_mut(|memory| memory.seen.insert(key, seen));
        work.map(|work| work.sgf)
    }

    /// Whether another tab has changed it since this one read or saved it.
    pub(crate) async fn is_overtaken(self, key: &Key, game: usize) -> bool {
        let key = format!("{WORK}{key}.{game}");
        let (stored, _) = self.read::<Work>(key.clone()).await;
        MEMORY.with_borrow(|memory| {
            let seen = memory.seen.get(&key).cloned().flatten();
            stored.is_some() && stored != seen && !memory.unsaved.contains_key(&key)
        })
    }

    /// The edited games of an original, by their places in it.
    pub(crate) async fn works(self, key: &Key) -> BTreeMap<usize, String> {
        let prefix = format!("{WORK}{key}.");
        let work = |(key, text): (String, String)| {
            Some((
                key.strip_prefix(&prefix)?.parse().ok()?,
                envelope::open::<Work>(&text).ok()?.sgf,
            ))
        };
        self.under(&prefix, None).await.into_iter().filter_map(work).collect()
    }

    pub(crate) async fn save(
        self,
        card: &Card,
        original: &Original,
        game: usize,
        sgf: String,
    ) -> Result<(), Overtaken> {
        let (key, text) =
            (format!("{WORK}{}.{game}", card.key), Some(envelope::seal(&Work { sgf })));
        let seen = MEMORY.with_borrow(|memory| memory.seen.get(&key).cloned().flatten());
        let mut writes = vec![(key.clone(), text.clone())];
        // Another tab may have put the game's finished state here, under another card.
        let card_key = card.key.card_at(card.at);
        if self.has(&card_key).await {
            writes.push(write(card_key, card));
        } else if !self.has(&format!("{GAME}{}", card.key)).await {
            writes.extend(shelving(card, original));
        }
        match self.commit(&card.key, writes, Some(&(key.clone(), seen))).await {
            Some(false) => return Err(Overtaken),
            Some(true) => _ = MEMORY.with_borrow_mut(|memory| memory.seen.insert(key, text)),
            None => {}
        }
        Ok(())
    }

    pub(crate) async fn analysis(self, key: &Key, game: usize) -> Option<KeptAnalysis> {
        self.read(format!("{ANALYSIS}{key}.{game}")).await.1
    }

    pub(crate) async fn keep_analysis(
        self,
        card: &Card,
        original: &Original,
        game: usize,
        analysis: &KeptAnalysis,
    ) {
        let is_there = self.has(&format!("{GAME}{}", card.key)).await;
        let mut writes = if is_there { Vec::new() } else { shelving(card, original).into() };
        writes.push(write(format!("{ANALYSIS}{}.{game}", card.key), analysis));
        self.commit(&card.key, writes, None).await;
    }

    pub(crate) async fn delete(self, Card { key, at, .. }: &Card) {
        let mut keys = vec![format!("{GAME}{key}"), key.card_at(*at)];
        for kind in [WORK, ANALYSIS] {
            keys.extend(database::keys_under(&format!("{kind}{key}.")).await.unwrap_or_default());
        }
        MEMORY.with_borrow_mut(|memory| {
            memory.unsaved.retain(|record, _| !is_of(record, key));
            memory.seen.retain(|record, _| !is_of(record, key));
        });
        let mut writes: Vec<_> = keys.into_iter().map(|key| (key, None)).collect();
        writes.extend(key.id_of("online").map(|_| write(format!("{GONE}{key}"), &Gone {})));
        key.id_of("saved")
            .and_then(|id| id.parse().ok())
            .into_iter()
            .for_each(|id| self.0.delete_archived_game(id));
        self.commit(key, writes, None).await;
    }

    /// Also tries again whatever of this game is unsaved. `None` if nothing could be stored.
    async fn commit(self, game: &Key, new: Vec<Write>, expected: Option<&Write>) -> Option<bool> {
        let mut writes: Vec<Write> = MEMORY.with_borrow(|memory| {
            let own = memory.unsaved.iter().filter(|(key, _)| is_of(key, game));
            own.map(|(key, text)| (key.clone(), Some(text.clone()))).collect()
        });
        writes.extend(new);
        let stored = database::commit(&writes, expected).await.ok();
        self.settle(writes, stored.is_some());
        stored
    }

    fn settle(self, writes: Vec<Write>, is_usable: bool) {
        if !is_usable && untrack(|| self.0.problem()) != Some(StorageProblem::Blocked) {
            self.0.report(StorageProblem::Library);
        }
        let changes = MEMORY.with_borrow_mut(|memory| {
            for (key, text) in writes {
                match text.filter(|_| !is_usable) {
                    Some(text) => memory.unsaved.insert(key, text),
                    None => memory.unsaved.remove(&key),
                };
            }
            memory.changes.clone()
        });
        changes.notify();
    }

    /// The text that is stored, and the record as this page knows it.
    async fn read<T: Format>(self, key: String) -> (Option<String>, Option<T>) {
        let stored = database::get(std::slice::from_ref(&key))
            .await
            .ok()
            .and_then(|mut texts| texts.pop()?);
        let unsaved = MEMORY.with_borrow(|memory| memory.unsaved.get(&key).cloned());
        let record =
            unsaved.as_ref().or(stored.as_ref()).and_then(|text| envelope::open(text).ok());
        (stored, record)
    }

    async fn has(self, key: &str) -> bool {
        MEMORY.with_borrow(|memory| memory.unsaved.contains_key(key))
            || database::keys_under(key)
                .await
                .is_ok_and(|keys| keys.iter().any(|other| other == key))
    }

    async fn under(self, prefix: &str, most: Option<u32>) -> Records {
        let mut all = BTreeMap::from_iter(database::under(prefix, most).await.unwrap_or_default());
        MEMORY.with_borrow(|memory| {
            let unsaved = memory.unsaved.iter().filter(|(key, _)| key.starts_with(prefix));
            all.extend(unsaved.map(|(key, text)| (key.clone(), text.clone())));
        });
        all.into_iter().take(most.unwrap_or(u32::MAX) as usize).collect()
    }
}

fn shelving(card: &Card, original: &Original) -> [Write; 2] {
    [write(format!("{GAME}{}", card.key), original), write(card.key.card_at(card.at), card)]
}

fn write(key: String, record: &impl Format) -> Write {
    (key, Some(envelope::seal(record)))
}

fn is_of(record: &str, game: &Key) -> bool {
    record.split('.').any(|part| part == game.0)
}
