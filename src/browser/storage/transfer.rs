//! Export and import.

use leptos::prelude::*;

use super::backup::{self, Backup, ImportError};
use super::{PREFIX, Store, set_aside_key};

impl Store {
    /// The file, with whatever this page could not store. `None` if it would be empty.
    pub(crate) fn export(self) -> Option<String> {
        let mut records = self.unsaved.get_value();
        records.retain(|(key, _)| key.starts_with(PREFIX));
        for key in self.keys(PREFIX) {
            if records.iter().all(|(unsaved, _)| *unsaved != key) {
                records.extend(self.text(&key).map(|text| (key, text)));
            }
        }
        (!records.is_empty()).then(|| backup::to_file(records))
    }

    /// Stores all of the backup's records or none. Whatever is only here stays.
    pub(crate) fn import(self, backup: &Backup) -> Result<(), ImportError> {
        let storage = self.storage().ok_or(ImportError::Blocked)?;
        let mut replaced = Vec::new();
        let mut write = |key: &str, text: &str| {
            replaced.push((key.to_owned(), self.text(key)));
            storage.set_item(key, text).is_ok()
        };
        let stored = backup.records.iter().all(|(key, text)| {
            let unreadable = self.text(key).filter(|old| backup::check(key, old).1.is_err());
            unreadable.is_none_or(|old| write(&set_aside_key(key, &old), &old)) && write(key, text)
        });
        if !stored {
            for (key, before) in replaced.into_iter().rev() {
                match before {
                    Some(before) => drop(self.write(&key, &before)),
                    None => self.remove(&key),
                }
            }
            return Err(ImportError::NoRoom);
        }
        // The browser tells only the other tabs. With no key, the event is about every record.
        if let Ok(event) = web_sys::Event::new("storage") {
            let _ = window().dispatch_event(&event);
        }
        Ok(())
    }
}
