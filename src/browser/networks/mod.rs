//! KataGo's networks in this browser: those that the host offers, and those from the person's disk.
//!
//! | Module | Job |
//! |---|---|
//! | `entry`, `shelf` | What is known of each, and those that are kept |
//! | `host` | The host's list, and downloads |
//! | `choice` | Which one is to be used |

mod choice;
mod entry;
mod host;
mod shelf;

use std::cell::RefCell;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared, ready};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_weights::{Label, MOST_BYTES, Refusal};
use tengen_worker::Guest;

pub(crate) use self::entry::Entry;
use super::engine;
use super::files::File;

/// One wait that any number of callers share.
type Coming<T> = Shared<LocalBoxFuture<'static, T>>;

thread_local! {
    /// The host's list, once this page has asked for it.
    static OFFERS: RefCell<Option<Coming<Vec<Label>>>> = const { RefCell::new(None) };
    /// What this page has loaded, or failed to. A failure is not tried again at every move.
    static HELD: RefCell<Vec<(Entry, Coming<Option<Guest>>)>> = const { RefCell::new(Vec::new()) };
    static CHANGES: ArcTrigger = ArcTrigger::new();
}

/// Why a file from the person's disk was not taken.
pub(crate) enum NotTaken {
    Unreadable,
    NoConverter,
    Refused(Refusal),
}

/// All that can be chosen, by the host's latest word, the smallest first.
pub(crate) async fn all() -> Vec<Entry> {
    OFFERS.set(None);
    let mut all = Vec::<Entry>::new();
    for entry in with_offers(here().await).await {
        all.insert(all.partition_point(|other| other.label.bytes <= entry.label.bytes), entry);
    }
    all
}

/// Has an effect run again when a network arrives, is chosen or is removed.
pub(crate) fn track_changes() {
    CHANGES.with(ArcTrigger::track);
}

/// The id of a network, or none for the built-in one.
pub(crate) fn choose(id: Option<&str>) {
    choice::write(id);
    CHANGES.with(ArcTrigger::notify);
}

/// Which of these is in use. `None` is the built-in one.
pub(crate) fn in_use(entries: &[Entry]) -> Option<Label> {
    choice::pick(choice::read().as_deref(), entries).map(|entry| entry.label.clone())
}

/// The one for Master and Review, which may have yet to be downloaded.
pub(super) async fn wanted() -> Option<Label> {
    let here = here().await;
    match choice::depends_on_host(choice::read().as_deref(), &here) {
        true => in_use(&with_offers(here).await),
        false => in_use(&here),
    }
}

/// The same, as far as that needs no download.
pub(super) async fn at_hand() -> Option<Label> {
    in_use(&here().await)
}

/// Its weights, if they are here or on their way.
pub(super) async fn held(label: &Label) -> Option<Guest> {
    let is_known = HELD.with_borrow(|held| held.iter().any(|it| it.0.label.id == label.id));
    (is_known || here().await.iter().any(|entry| entry.label.id == label.id)).then_some(())?;
    obtain(label).await
}

/// Its weights, from this page's memory, from the device, or else from the host.
pub(crate) async fn obtain(label: &Label) -> Option<Guest> {
    let known = HELD.with_borrow(|held| {
        held.iter().find(|it| it.0.label.id == label.id).map(|it| it.1.clone())
    });
    let start = || {
        let entry = Entry { label: label.clone(), is_own_file: false, is_kept: false };
        let coming = hold(entry.clone(), load(entry));
        // A download goes on though the move that wanted it is taken back.
        spawn_local(coming.clone().map(|_| CHANGES.with(ArcTrigger::notify)));
        coming
    };
    known.unwrap_or_else(start).await
}

/// It could not be run, so this page goes on without it. Damaged weights go, so that whole ones can come.
pub(super) async fn give_up(label: &Label) {
    let is_damaged = held(label).await.is_some_and(|guest| guest.is_damaged());
    hold(Entry { label: label.clone(), is_own_file: false, is_kept: false }, ready(None)).await;
    if is_damaged {
        _ = shelf::remove(&label.id).await;
    }
}

/// What has failed is tried again when it is next wanted.
pub(crate) fn forget_failures() {
    HELD.with_borrow_mut(|held| held.retain(|(_, coming)| !matches!(coming.peek(), Some(None))));
}

/// Takes a file of KataGo's and chooses it. Where it cannot be kept, it lasts as long as the page.
pub(crate) async fn add_file(file: File) -> Result<Entry, NotTaken> {
    if file.size() > MOST_BYTES {
        return Err(NotTaken::Refused(Refusal::TooLarge));
    }
    let bytes = file.array().await.ok_or(NotTaken::Unreadable)?;
    let converted = tengen_worker::convert(&engine::script("data-converter"), &bytes).await;
    let (label, weights) =
        converted.map_err(|_| NotTaken::NoConverter)?.map_err(NotTaken::Refused)?;
    let mut entry = Entry { label, is_own_file: true, is_kept: false };
    entry.is_kept = shelf::keep(&entry, &weights).await.is_ok();
    let guest = Guest::new(&weights, entry.label.weights);
    hold(Entry { is_kept: false, ..entry.clone() }, ready(Some(guest))).await;
    choose(Some(&entry.label.id));
    Ok(entry)
}

pub(crate) async fn remove(label: &Label) {
    // Or the default would download it again.
    if at_hand().await.is_some_and(|used| used.id == label.id) {
        choose(None);
    }
    HELD.with_borrow_mut(|held| held.retain(|(entry, _)| entry.label.id != label.id));
    _ = shelf::remove(&label.id).await;
    CHANGES.with(ArcTrigger::notify);
}

/// Those that are kept, and those that only this page has.
async fn here() -> Vec<Entry> {
    let mut entries = shelf::entries().await;
    HELD.with_borrow(|held| {
        let loaded = held.iter().filter(|(_, coming)| matches!(coming.peek(), Some(Some(_))));
        add_new(&mut entries, loaded.map(|(entry, _)| entry.clone()));
    });
    entries
}

async fn with_offers(mut entries: Vec<Entry>) -> Vec<Entry> {
    let ask = || host::offers().map(Option::unwrap_or_default).boxed_local().shared();
    let offers = OFFERS.with_borrow_mut(|offers| offers.get_or_insert_with(ask).clone()).await;
    let offer = |label| Entry { label, is_own_file: false, is_kept: false };
    add_new(&mut entries, offers.into_iter().map(offer));
    entries
}

fn add_new(entries: &mut Vec<Entry>, others: impl Iterator<Item = Entry>) {
    for other in others {
        if entries.iter().all(|entry| entry.label.id != other.label.id) {
            entries.push(other);
        }
    }
}

fn hold(
    entry: Entry,
    guest: impl Future<Output = Option<Guest>> + 'static,
) -> Coming<Option<Guest>> {
    let coming = guest.boxed_local().shared();
    HELD.with_borrow_mut(|held| {
        held.retain(|(other, _)| other.label.id != entry.label.id);
        held.push((entry, coming.clone()));
    });
    coming
}

async fn load(entry: Entry) -> Option<Guest> {
    let weights = match shelf::weights(&entry.label.id).await {
        Some(kept) => kept,
        None => {
            let tell = |percent| engine::GUEST_DOWNLOADED.with(|it| engine::note(it, percent));
            tell(0);
            let downloaded = host::download(&entry.label, tell).await;
            tell(100);
            // Without room it still serves this page.
            _ = shelf::keep(&entry, downloaded.as_ref()?).await;
            downloaded?
        }
    };
    Some(Guest::new(&weights, entry.label.weights))
}
