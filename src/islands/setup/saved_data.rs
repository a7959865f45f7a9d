//! Export and import of everything that this browser has saved.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::storage::{Backup, ImportError, Store};
use crate::browser::{files, page};
use crate::text::Language;
use crate::ui::{Button, Confirmation};

pub(super) fn group(language: Language, store: Store) -> AnyView {
    let picker = NodeRef::<Input>::new();
    let offered = RwSignal::new(None::<Result<Backup, ImportError>>);
    let export =
        move |()| drop(files::download("tengen-data.json", "application/json", &store.export()));
    let pick = move |()| picker.get_untracked().iter().for_each(|picker| picker.click());
    let read = move |_| {
        let Some(picker) = picker.get_untracked() else {
            return;
        };
        let Some(file) = picker.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Otherwise choosing the same file again would be no change.
        picker.set_value("");
        spawn_local(async move { offered.set(Some(read_backup(&file).await)) });
    };
    let answer = move || {
        offered.get().map(|offer| match offer {
            Err(error) => view! { <p class="notice" role="alert">{explain(language, error)}</p> }.into_any(),
            Ok(backup) => {
                let on_confirm = move |()| match store.import(&backup) {
                    Ok(()) => page::reload(),
                    Err(error) => offered.set(Some(Err(error))),
                };
                view! {
                    <Confirmation language question=language.import_ask() on_confirm on_close=move |()| offered.set(None)>
                        <p>{language.import_detail()}</p>
                    </Confirmation>
                }
                .into_any()
            }
        })
    };
    view! {
        <fieldset class="group">
            <legend>{language.saved_data()}</legend>
            <p class="soft">{language.saved_data_detail()}</p>
            <div class="buttons">
                <Button class="small" label=language.export() on_press=export />
                <Button class="small" label=language.import() on_press=pick />
            </div>
            <input type="file" accept=".json,application/json" hidden node_ref=picker on:change=read />
        </fieldset>
        {answer}
    }
    .into_any()
}

async fn read_backup(file: &web_sys::File) -> Result<Backup, ImportError> {
    if file.size() > f64::from(Backup::MAX_MEGABYTES) * 1e6 {
        return Err(ImportError::TooLarge);
    }
    Backup::parse(&files::text_of(file).await.ok_or(ImportError::NotABackup)?)
}

fn explain(language: Language, error: ImportError) -> String {
    let cause = match error {
        ImportError::TooLarge => &language.import_too_large(Backup::MAX_MEGABYTES),
        ImportError::NotABackup => language.import_not_a_backup(),
        ImportError::Damaged => language.import_damaged(),
        ImportError::Newer => language.import_newer(),
        ImportError::NoRoom => language.import_no_room(),
    };
    language.import_failed(cause)
}
