//! Whatever tabs do, in any order and cut short anywhere, every note stays within reach.

use std::collections::BTreeSet;
use std::pin::Pin;
use std::rc::Rc;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::super::memory::Memory;
use super::*;

const TABS: usize = 3;
const COLLECTION: &str = "(;SZ[9];B[cc])(;SZ[9];B[dd])";

type Notes = BTreeSet<String>;
type Task<'a> = Pin<Box<dyn Future<Output = ()> + 'a>>;

/// What the person has been told.
#[derive(Default)]
struct Promises {
    /// Each note that must be found, in storage or in a tab that would ask before it is left.
    notes: Notes,
    exports: Vec<String>,
    open: [Option<Open>; TABS],
}

fn notes_in(text: &str) -> Notes {
    text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0.to_owned())).collect()
}

/// What a tab shows, looked at in a copy of the browser so as to change nothing.
fn found(browser: &Browser, memory: Option<&RefCell<Rc<Memory>>>) -> BTreeMap<Key, Notes> {
    let state = memory.map(|it| it.borrow().state.clone()).unwrap_or_default();
    let (browser, memory) = (browser.clone(), Rc::new(Memory { state, ..Memory::default() }));
    let shown = run(shown(browser.tab(&RefCell::new(memory))));
    shown.into_iter().map(|(key, sgf)| (key, notes_in(&sgf))).collect()
}

fn all_of(games: BTreeMap<Key, Notes>) -> Notes {
    games.into_values().flatten().collect()
}

fn reachable(browser: &Browser, memories: &[RefCell<Rc<Memory>>]) -> Notes {
    let asking = memories.iter().filter(|memory| browser.tab(memory).has_unsaved_work());
    asking.map(Some).chain([None]).flat_map(|memory| all_of(found(browser, memory))).collect()
}

/// One thing that a person does in a tab. They may do others in the other tabs before it is over.
fn act<'a>(
    library: Library<Tab<'a>>,
    tab: usize,
    promises: &'a RefCell<Promises>,
    rng: &mut SmallRng,
) -> Task<'a> {
    let (open, chance) = (promises.borrow().open[tab].clone(), rng.random::<u32>() as usize);
    let show = move |open| promises.borrow_mut().open[tab] = Some(open);
    let exported = promises.borrow().exports.choose(rng).cloned();
    match (rng.random_range(0..13), open, exported) {
        (0..6, Some(mut open), _) => Box::pin(async move {
            open.note(library, &format!("<{chance}>")).await;
            promises.borrow_mut().notes.insert(chance.to_string());
            show(open);
        }),
        (6, Some(open), _) => Box::pin(async move {
            let analysis =
                KeptAnalysis { line: String::new(), results: String::new(), network: None };
            library.keep_analysis(open.draft(), &analysis).await;
        }),
        (7, ..) => Box::pin(async move {
            let file = export(library).await;
            promises.borrow_mut().exports.push(file);
        }),
        (8 | 9, _, Some(file)) => Box::pin(async move {
            if import(library, &file).await.is_ok() {
                promises.borrow_mut().notes.extend(notes_in(&file));
            }
        }),
        (10, ..) => Box::pin(async move {
            library.collect().await;
            let cards = library.cards(None).await;
            let Some(Card { key, .. }) = cards.get(chance % cards.len().max(1)) else { return };
            if let Some(original) = library.original(key).await {
                show(Open::new(library, key.clone(), original, 0).await);
            }
        }),
        (11, ..) => Box::pin(async move {
            // The match goes on, ends, or is restored to an earlier state.
            let states = [";B[aa]", "RE[B+R];B[aa];W[bb]", "RE[W+R];B[aa];W[cc]"];
            let original = online(library.0.now(), &format!("(;SZ[9]{})", states[chance % 3]));
            let card = Card::of_original(Key::new("online", "a"), &original);
            library.add(&card, &original).await;
        }),
        _ => Box::pin(async move {
            let (sgf, game) = [(FILE, 0), (COLLECTION, 0), (COLLECTION, 1)][chance % 3];
            show(Open::file(library, sgf, game).await);
        }),
    }
}

fn play_out(seed: u64) -> usize {
    let (browser, memories): (Browser, [RefCell<Rc<Memory>>; TABS]) = Default::default();
    let (promises, mut rng) = (RefCell::<Promises>::default(), SmallRng::seed_from_u64(seed));
    let mut tasks: [Option<Task>; TABS] = Default::default();
    let check = |when: &str| {
        let lost = &promises.borrow().notes - &reachable(&browser, &memories);
        assert!(lost.is_empty(), "seed {seed} lost {lost:?} {when}");
    };
    let forgive = |notes: Notes| promises.borrow_mut().notes.retain(|note| !notes.contains(note));
    let finish =
        |tasks: &mut [Option<Task>]| tasks.iter_mut().filter_map(Option::take).for_each(run);
    for _ in 0..200 {
        let tab = rng.random_range(0..TABS);
        let library = browser.tab(&memories[tab]);
        match rng.random_range(0..100) {
            0..5 => browser.is_full.set(!browser.is_full.get()),
            5..8 => {
                // A reload. If the page asked first, what only it had is given up knowingly.
                check("before a reload");
                if library.has_unsaved_work() {
                    let [own, stored] = [Some(&memories[tab]), None].map(|it| found(&browser, it));
                    forgive(&all_of(own) - &all_of(stored));
                }
                (tasks[tab], promises.borrow_mut().open[tab]) = (None, None);
                memories[tab].take();
                check("in a reload");
            }
            8 => {
                finish(&mut tasks);
                check("before a deletion");
                let Some(card) = run(library.cards(None)).choose(&mut rng).cloned() else {
                    continue;
                };
                for memory in [Some(&memories[tab]), None] {
                    forgive(found(&browser, memory).remove(&card.key).unwrap_or_default());
                }
                run(library.delete(&card.key));
                promises.borrow_mut().open[tab] = None;
                check("in the deletion of another game");
            }
            _ => {
                let task = tasks[tab].get_or_insert_with(|| act(library, tab, &promises, &mut rng));
                let mut context = Context::from_waker(Waker::noop());
                if (0..rng.random_range(1..12)).any(|_| task.as_mut().poll(&mut context).is_ready())
                {
                    tasks[tab] = None;
                }
            }
        }
    }
    finish(&mut tasks);
    check("by the end");

    // Even while there is no room, the tabs' exports take everything to another browser.
    let (elsewhere, memory): (Browser, _) = Default::default();
    for tab in &memories {
        _ = run(import(elsewhere.tab(&memory), &run(export(browser.tab(tab)))));
    }
    let notes = promises.borrow().notes.clone();
    assert!(notes.is_subset(&all_of(found(&elsewhere, None))), "seed {seed} exported too little");

    browser.is_full.set(false);
    for tab in &memories {
        run(browser.tab(tab).collect());
        assert!(!browser.tab(tab).has_unsaved_work(), "seed {seed} never caught up");
    }
    assert!(notes.is_subset(&all_of(found(&browser, None))), "seed {seed} stored too little");
    notes.len()
}

#[test]
fn any_edits_reloads_tabs_full_storage_and_imports_leave_all_work_reachable() {
    let seeds = std::env::var("TENGEN_SEEDS").map_or(100, |seeds| seeds.parse().unwrap());
    let notes: usize = (0..seeds).map(play_out).sum();
    assert!(notes > 10 * seeds as usize, "only {notes} notes were made");
}
