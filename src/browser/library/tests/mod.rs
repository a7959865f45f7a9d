//! The library itself, over a browser's storage in memory.

mod browser;
mod sequences;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use tengen_record::{Collection, Record};
use tengen_rules::{Color, Move};

use self::browser::{Browser, Tab};
use super::*;
use crate::browser::storage::{Backup, ImportError};

const FILE: &str = "(;SZ[9];B[aa];W[bb])";

fn run<T>(task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        if let Poll::Ready(done) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return done;
        }
    }
}

/// A game as Review holds it.
#[derive(Clone)]
struct Open {
    card: Card,
    original: Original,
    game: usize,
    basis: Basis,
    record: Record,
}

impl Open {
    async fn new(library: Library<Tab<'_>>, key: Key, original: Original, game: usize) -> Self {
        let pristine = original.record().unwrap_or_else(|| {
            let Content::Text(sgf) = &original.content else { panic!("{original:?}") };
            Collection::from_text(sgf).unwrap().open(game).unwrap().0
        });
        let (work, basis) = library.work(&key, game).await;
        let card = Card::new(key, original.at, &pristine);
        let is_played = original.record().is_some();
        let mut record = work.unwrap_or_else(|| pristine.clone());
        if is_played && record.info.result.is_empty() {
            record.follow(&pristine);
        }
        Self { card, original, game, basis, record }
    }

    async fn file(library: Library<Tab<'_>>, sgf: &str, game: usize) -> Self {
        let key = Key::new("file", sgf.len());
        let at = library.original(&key).await.map_or_else(|| library.0.now(), |kept| kept.at);
        let original = Original { at, content: Content::Text(sgf.to_owned()) };
        let open = Self::new(library, key, original, game).await;
        library.add(&open.card, &open.original).await;
        open
    }

    fn draft(&self) -> Draft<'_> {
        Draft { card: &self.card, original: &self.original, game: self.game, basis: &self.basis }
    }

    /// Comments the last move, and says what stood in the way of saving that.
    async fn note(&mut self, library: Library<Tab<'_>>, words: &str) -> Option<Obstacle> {
        let end = self.record.end_of(self.record.root());
        self.record.set_comment(end, format!("{}{words}", self.record.comment(end)));
        let mut obstacle = None;
        while let Err(fork) = library.save(self.draft(), Some(self.record.to_sgf())).await {
            (self.card, self.original) = (fork.card, (*fork.original).clone());
            (self.game, self.basis, obstacle) = (0, Basis::default(), Some(fork.obstacle));
        }
        obstacle
    }
}

/// Every listed game, as opening it shows it.
async fn shown(library: Library<Tab<'_>>) -> BTreeMap<Key, String> {
    library.collect().await;
    let mut shown = BTreeMap::<_, String>::new();
    for Card { key, .. } in library.cards(None).await {
        let original = library.original(&key).await.expect("a listed game opens");
        let games = match &original.content {
            Content::Text(sgf) => Collection::from_text(sgf).unwrap().games().len(),
            _ => 1,
        };
        for game in 0..games {
            let open = Open::new(library, key.clone(), original.clone(), game).await;
            *shown.entry(key.clone()).or_default() += &open.record.to_sgf();
        }
    }
    shown
}

async fn export(library: Library<Tab<'_>>) -> String {
    let mut file = String::new();
    library.export(|piece| file += piece).await;
    file
}

async fn import(library: Library<Tab<'_>>, file: &str) -> Result<(), ImportError> {
    library.import(&Backup::open(file.to_owned()).await?).await
}

/// What each listed game shows, in order, with a plus for an edited one and a star for a copy.
fn summary(library: Library<Tab<'_>>) -> Vec<String> {
    let (shown, Versions { edited, copies }) = (run(shown(library)), run(library.versions()));
    let line = |(key, sgf): (&Key, &String)| {
        let marks =
            ["+".repeat(edited.contains(key).into()), "*".repeat(copies.contains(key).into())];
        marks.concat() + &sgf.split_once('\n').unwrap().1.replace('\n', "")
    };
    let mut lines = Vec::from_iter(shown.iter().map(line));
    lines.sort();
    lines
}

fn online(at: u64, sgf: &str) -> Original {
    let (sgf, is_over) = (sgf.to_owned(), sgf.contains("RE["));
    Original { at, content: Content::Online { sgf, seat: None, began: 0, is_over } }
}

fn current_game(id: u64, points: &str) -> (String, String) {
    let play = |(point, color)| format!(r#"{{"play":{{"color":"{color}","point":"{point}"}}}}"#);
    let events = Vec::from_iter(points.split(' ').zip(["black", "white"]).map(play)).join(",");
    let terms = r#""setup":{"size":9,"handicap":0},"opponent":"same_device""#;
    let data = format!(r#"{{"id":{id},{terms},"events":[{events}]}}"#);
    ("tengen.game".to_owned(), format!(r#"{{"version":1,"data":{data}}}"#))
}

#[test]
fn an_import_makes_a_copy_only_of_work_that_it_lacks_and_that_lacks_some_of_it() {
    let (browser, memory) = Default::default();
    let library = Browser::tab(&browser, &memory);
    let mut open = run(Open::file(library, FILE, 0));
    run(open.note(library, "a"));
    let earlier = run(export(library));
    run(open.note(library, "b"));
    run(import(library, &earlier)).unwrap();
    assert!(!run(library.is_outdated(open.draft())));
    assert_eq!(summary(library), ["+;B[aa];W[bb]C[ab])"]);

    for _ in 0..2 {
        run(import(library, &earlier.replace("C[a]", "C[other]"))).unwrap();
        assert!(run(library.is_outdated(open.draft())));
        assert_eq!(summary(library), ["*;B[aa];W[bb]C[ab])", "+;B[aa];W[bb]C[other])"]);
    }
}

#[test]
fn unreadable_work_is_never_overwritten() {
    for unreadable in ["{", r#"{"version":1,"data":{"sgf":"?"}}"#, r#"{"version":9,"data":7}"#] {
        let (browser, memory): (Browser, _) = Default::default();
        let (library, key) = (browser.tab(&memory), format!("work.file={}.0", FILE.len()));
        browser.database.borrow_mut().insert(key.clone(), unreadable.to_owned());
        let mut open = run(Open::file(library, FILE, 0));
        assert!(!run(library.is_outdated(open.draft())));
        assert_eq!(run(open.note(library, "a")), Some(Obstacle::Unreadable));
        assert_eq!(browser.database.borrow()[&key], unreadable);
        assert!(summary(library).iter().any(|game| game.ends_with("C[a])")));
    }
}

#[test]
fn work_past_the_limits_of_a_file_returns() {
    let (browser, memory): (Browser, _) = Default::default();
    let (library, longest) = (browser.tab(&memory), format!("(;SZ[9]{})", ";B[]".repeat(4_999)));
    let mut open = run(Open::file(library, &longest, 0));
    let end = open.record.end_of(open.record.root());
    open.record.play(end, Color::White, Move::Pass).unwrap();
    run(open.note(library, "a"));
    assert!(run(Open::file(library, &longest, 0)).record.to_sgf().ends_with("W[]C[a])\n"));
}

#[test]
fn an_import_that_is_cut_short_replaces_nothing_and_a_whole_one_keeps_the_game_in_progress() {
    let (elsewhere, memory): (Browser, _) = Default::default();
    run(Open::file(elsewhere.tab(&memory), FILE, 0));
    elsewhere.local.borrow_mut().extend([current_game(1, "E5")]);
    let file = run(export(elsewhere.tab(&memory)));

    for (id, is_full) in [(1, false), (2, false), (2, true)] {
        let (browser, memory): (Browser, _) = Default::default();
        browser.local.borrow_mut().extend([current_game(id, "E5 C3")]);
        browser.is_full.set(is_full);
        let mut task = pin!(import(browser.tab(&memory), &file));
        loop {
            let is_done = task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
            let reloaded = browser.clone();
            if reloaded.local.borrow()["tengen.game"] == current_game(id, "E5 C3").1 {
                assert!(!is_done);
                continue;
            }
            let games = summary(reloaded.tab(&RefCell::default()));
            assert_eq!(games, [";B[aa];W[bb])", ";B[ee];W[cg])"]);
            break;
        }
    }
}

#[test]
fn a_match_follows_the_server_after_a_restore_and_keeps_its_notes() {
    let (browser, [one, other]): (Browser, [_; 2]) = Default::default();
    let (library, stale, key) = (browser.tab(&one), browser.tab(&other), Key::new("online", "a"));
    let add = |original: Original| {
        run(library.add(&Card::of_original(key.clone(), &original), &original));
        original
    };
    let lost = add(online(9, "(;SZ[9]RE[B+R];B[aa];W[bb];B[cc])"));
    let mut open = run(Open::new(stale, key.clone(), lost.clone(), 0));
    open.record.set_comment(open.record.main_line()[2], "Hm".to_owned());
    run(open.note(stale, ""));
    let before = run(export(library));

    add(online(5, "(;SZ[9];B[aa])"));
    assert!(run(stale.is_outdated(open.draft())));
    assert_eq!(summary(library), ["+;B[aa](;)(;W[bb]C[Hm]))"]);
    assert!(!run(shown(library))[&key].contains("RE["));
    assert_eq!(run(library.dates()), BTreeMap::from([(key.clone(), Some(5))]));

    add(online(12, "(;SZ[9]RE[B+R];B[aa];W[dd])"));
    run(import(library, &before)).unwrap();
    assert_eq!(summary(library), ["+;B[aa](;W[dd])(;W[bb]C[Hm]))"]);
}

#[test]
fn a_tab_that_still_shows_a_lost_ending_saves_its_notes_on_the_real_one() {
    let (browser, memory): (Browser, _) = Default::default();
    let (library, key) = (browser.tab(&memory), Key::new("online", "a"));
    let mut open = run(Open::new(library, key.clone(), online(9, "(;SZ[9]RE[B+R];B[aa])"), 0));
    let real = online(12, "(;SZ[9]RE[W+R];B[bb])");
    run(library.add(&Card::of_original(key.clone(), &real), &real));
    assert_eq!(run(open.note(library, "Hm")), None);
    assert_eq!(summary(library), ["+(;B[bb])(;B[aa]C[Hm]))"]);
    assert!(run(shown(library))[&key].contains("RE[W+R]"));
}

#[test]
fn a_file_whose_cards_or_originals_are_lost_still_shows_its_work() {
    let (browser, memory): (Browser, _) = Default::default();
    let library = browser.tab(&memory);
    run(run(Open::file(library, FILE, 0)).note(library, "a"));
    for (lost, expected) in [("card.", "+;B[aa];W[bb]C[a])"), ("game.", "*;B[aa];W[bb]C[a])")] {
        let damaged = browser.clone();
        damaged.database.borrow_mut().retain(|key, _| !key.starts_with(lost));
        let (elsewhere, memory): (Browser, _) = Default::default();
        let file = run(export(damaged.tab(&memory)));
        run(import(elsewhere.tab(&memory), &file)).unwrap();
        assert_eq!(summary(elsewhere.tab(&memory)), [expected]);
    }
}

#[test]
fn a_library_of_many_batches_is_imported_whole_or_not_at_all_when_full() {
    let (browser, memory): (Browser, _) = Default::default();
    let library = browser.tab(&memory);
    for game in 0..5 {
        let sgf = format!("(;SZ[9]C[{}];B[aa])", "x".repeat(database::BATCH_BYTES / 4 + game));
        run(run(Open::file(library, &sgf, 0)).note(library, "a"));
    }
    let (file, elsewhere) = (run(export(library)), Browser::default());
    elsewhere.is_full.set(true);
    assert_eq!(run(import(elsewhere.tab(&memory), &file)), Err(ImportError::NoRoom));
    assert!(elsewhere.local.borrow().is_empty() && !elsewhere.tab(&memory).has_unsaved_work());
    elsewhere.is_full.set(false);
    run(import(elsewhere.tab(&memory), &file)).unwrap();
    assert!(elsewhere.database == browser.database);
}

#[test]
fn the_frozen_copy_opens_as_a_copy_and_is_exported_unchanged() {
    let frozen = include_str!("../../../../end2end/fixtures/browser-copy-v1.json");
    let (browser, memory): (Browser, _) = Default::default();
    let library = browser.tab(&memory);
    run(import(library, frozen)).unwrap();
    assert_eq!(summary(library), ["*;B[aa]C[Second tab])", "+;B[aa]C[First tab])"]);
    let copy = run(library.copy_of(&Key::new("file", 2))).unwrap();
    assert_eq!((copy.key, copy.game), (Key::new("file", 1), 0));
    assert_eq!(run(export(library)), frozen.trim_end());
}

#[test]
fn the_frozen_analysis_names_its_network_and_is_exported_unchanged() {
    let frozen = include_str!("../../../../end2end/fixtures/browser-analysis-v2.json");
    let (browser, memory): (Browser, _) = Default::default();
    let library = browser.tab(&memory);
    run(import(library, frozen)).unwrap();
    let analysis = run(library.analysis(&Key::new("file", 1), 0)).unwrap();
    assert_eq!(analysis.network.unwrap().shape, "b6c96");
    assert_eq!(run(export(library)), frozen.trim_end());
    let newer = frozen.replace(r#"\"version\":2"#, r#"\"version\":3"#);
    assert_eq!(run(import(library, &newer)), Err(ImportError::Newer));
}
