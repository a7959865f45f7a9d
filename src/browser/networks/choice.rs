//! Which network the person has chosen. Like the weights, that belongs to this device and is not exported.

use std::cell::RefCell;

use leptos::prelude::window;

use super::entry::Entry;

const KEY: &str = "tengen-network";
const BUILT_IN: &str = "built-in";

thread_local! {
    /// Stands in where storage is blocked or full.
    static UNSAVED: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn write(id: Option<&str>) {
    let (choice, storage) = (id.unwrap_or(BUILT_IN), window().local_storage().ok().flatten());
    let is_saved = storage.is_some_and(|storage| storage.set_item(KEY, choice).is_ok());
    UNSAVED.set((!is_saved).then(|| choice.to_owned()));
}

pub(super) fn read() -> Option<String> {
    UNSAVED
        .with_borrow(Clone::clone)
        .or_else(|| window().local_storage().ok()??.get_item(KEY).ok()?)
}

/// Whether what the host offers could change the answer of [`pick`].
pub(super) fn depends_on_host(choice: Option<&str>, here: &[Entry]) -> bool {
    match choice {
        Some(id) => id != BUILT_IN && here.iter().all(|entry| entry.label.id != id),
        None => here.iter().all(|entry| entry.is_own_file),
    }
}

/// The chosen one, or else the host's smallest, and sooner one that needs no download. `None` is the built-in one.
pub(super) fn pick<'a>(choice: Option<&str>, entries: &'a [Entry]) -> Option<&'a Entry> {
    let chosen = entries.iter().find(|entry| Some(&*entry.label.id) == choice);
    let of_host = entries.iter().filter(|entry| !entry.is_own_file);
    let default = of_host.min_by_key(|entry| (!entry.is_kept, entry.label.bytes));
    chosen.or(default).filter(|_| choice != Some(BUILT_IN))
}

#[cfg(test)]
mod tests {
    use tengen_weights::Label;

    use super::*;

    fn entry(id: &str, bytes: u32, is_own_file: bool, is_kept: bool) -> Entry {
        let (id, name, shape) = (id.to_owned(), String::new(), String::new());
        let label = Label { id, name, shape, is_by_katago: false, weights: bytes, bytes };
        Entry { label, is_own_file, is_kept }
    }

    #[test]
    fn the_default_is_the_hosts_smallest_and_never_a_file_that_was_not_chosen() {
        let mut entries = vec![
            entry("file", 1, true, true),
            entry("b10", 3, false, false),
            entry("b6", 2, false, false),
        ];
        let picked =
            |choice, entries: &[Entry]| pick(choice, entries).map(|it| it.label.id.clone());
        assert_eq!(picked(None, &entries).unwrap(), "b6");
        assert_eq!(picked(Some("file"), &entries).unwrap(), "file");
        assert_eq!(picked(Some("withdrawn"), &entries).unwrap(), "b6");
        assert_eq!(picked(Some(BUILT_IN), &entries), None);
        assert_eq!(picked(None, &entries[..1]), None);
        entries[1].is_kept = true;
        assert_eq!(picked(None, &entries).unwrap(), "b10");
    }

    #[test]
    fn the_host_is_asked_only_while_the_answer_is_not_here() {
        let here = [entry("file", 1, true, true), entry("b6", 2, false, true)];
        assert!(depends_on_host(None, &here[..1]) && depends_on_host(Some("b10"), &here));
        for choice in [None, Some("file"), Some(BUILT_IN)] {
            assert!(!depends_on_host(choice, &here));
        }
    }
}
