use leptos::prelude::*;

use crate::browser::storage::{StorageProblem, Store};
use crate::text::Language;

/// Says what went wrong with saving, if anything has.
#[component]
pub(crate) fn StorageNotice(language: Language, store: Store) -> impl IntoView {
    let problem = Memo::new(move |_| store.problem());
    move || {
        let text = match problem.get()? {
            StorageProblem::Blocked => language.storage_blocked(),
            StorageProblem::Full => language.storage_full(),
            StorageProblem::HistoryFull => language.storage_history_full(),
            StorageProblem::HistoryTrimmed => language.storage_history_trimmed(),
            StorageProblem::SetAside => language.storage_set_aside(),
            StorageProblem::FromNewerVersion => language.storage_newer(),
        };
        Some(view! { <p class="notice" role="alert">{text}</p> })
    }
}
