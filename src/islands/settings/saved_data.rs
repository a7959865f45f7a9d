//! Export and import of everything that this browser has saved.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files::{self, File};
use crate::browser::library::Library;
use crate::browser::storage::{Backup, ImportError, Part, StorageProblem, Store};
use crate::text::Language;
use crate::ui::{Button, Confirmation, Message, in_sight};

pub(super) fn group(language: Language, store: Store) -> AnyView {
    let picker = NodeRef::<Input>::new();
    let (offered, message) = (RwSignal::new(None::<Backup>), RwSignal::new(None));
    let pick = move |()| picker.get_untracked().iter().for_each(|picker| picker.click());
    let read = move |event| {
        let Some(file) = File::picked(&event) else {
            return;
        };
        message.set(None);
        spawn_local(async move {
            match read_backup(&file).await {
                Ok(backup) => offered.set(Some(backup)),
                Err(error) => message.set(explain(language, error)),
            }
        });
    };
    let working = move || Message::good(language.transfer_working());
    let export = move |()| {
        message.set(working());
        spawn_local(async move { message.set(export(language, store).await) });
    };
    let question = move || {
        let backup = offered.get()?;
        let damage = name_parts(language, &backup.damaged);
        let warning = damage.as_deref().map(|parts| language.import_will_set_aside(parts));
        let on_confirm = move |()| {
            let (backup, damage) = (backup.clone(), damage.clone());
            message.set(working());
            spawn_local(async move {
                message.set(match (Library(store).import(&backup).await, damage) {
                    (Ok(()), None) => Message::good(language.import_done()),
                    (Ok(()), Some(parts)) => Message::warning(language.import_done_in_part(&parts)),
                    (Err(error), _) => explain(language, error),
                });
            });
        };
        Some(view! {
            <Confirmation language question=language.import_ask() on_confirm on_close=move |()| offered.set(None)>
                <p>{language.import_detail()}</p>
                {warning.map(|text| view! { <p class="notice">{text}</p> })}
            </Confirmation>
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
        {in_sight(message)}
        {question}
    }
    .into_any()
}

async fn export(language: Language, store: Store) -> Option<Message> {
    let file = Library(store).export().await;
    if let Some(file) = &file {
        let _ = files::download("tengen-data.json", "application/json", file);
    }
    match (file, untrack(|| store.problem())) {
        (None, _) => Message::warning(language.export_nothing()),
        (_, Some(StorageProblem::Blocked)) => Message::warning(language.export_this_visit()),
        _ => None,
    }
}

async fn read_backup(file: &File) -> Result<Backup, ImportError> {
    if file.size() > Backup::MAX_MEGABYTES as usize * 1_000_000 {
        return Err(ImportError::TooLarge);
    }
    Backup::parse(&file.text().await.ok_or(ImportError::NotABackup)?)
}

/// Such as "the score, 2 finished games", or `None` for no parts.
fn name_parts(language: Language, parts: &[Part]) -> Option<String> {
    let games = parts.iter().filter(|&&part| part == Part::FinishedGame).count();
    let mut names = String::new();
    for part in parts {
        let name = match part {
            Part::Settings => language.part_settings(),
            Part::Score => language.part_score(),
            Part::Course => language.part_course(),
            Part::Problems => language.part_problems(),
            Part::CurrentGame => language.part_current_game(),
            Part::FinishedGame if games == 1 => language.part_finished_game(),
            Part::FinishedGame => &language.part_finished_games(games),
            Part::Other => language.part_other(),
        };
        if !names.contains(name) {
            names += if names.is_empty() { "" } else { ", " };
            names += name;
        }
    }
    Some(names).filter(|names| !names.is_empty())
}

fn explain(language: Language, error: ImportError) -> Option<Message> {
    let cause = match error {
        ImportError::TooLarge => &language.import_too_large(Backup::MAX_MEGABYTES),
        ImportError::NotABackup => language.import_not_a_backup(),
        ImportError::Damaged => language.import_damaged(),
        ImportError::Empty => language.import_empty(),
        ImportError::Newer => language.import_newer(),
        ImportError::Blocked => language.import_blocked(),
        ImportError::NoRoom => language.import_no_room(),
    };
    Message::warning(language.import_failed(cause))
}
