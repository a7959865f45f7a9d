//! The version that every stored record carries, `{"version":1,"data":…}`, and the way up from it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Turns the JSON of one version into that of the next. `None` if it is damaged.
pub(crate) type Migration = fn(&str) -> Option<String>;

/// For a version that only allows more than the one before.
pub(crate) const UNCHANGED: Migration = |data| Some(data.to_owned());

/// A kind of record, with versions of its own.
pub(crate) trait Format: Serialize + DeserializeOwned {
    /// The first leads from version 1 to 2, and so on. A released one is never edited.
    const MIGRATIONS: &[Migration] = &[];

    /// What this record is stored as. Where an older version holds all of it in the same JSON, that
    /// is better: a tab of an older release can then still use it.
    fn version(&self) -> usize {
        Self::MIGRATIONS.len() + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Deserialize)]
struct Envelope {
    version: usize,
    data: Option<Box<RawValue>>,
}

pub(crate) fn seal<T: Format>(record: &T) -> String {
    let data = serde_json::to_string(record).expect("records are plain data");
    format!(r#"{{"version":{},"data":{data}}}"#, record.version())
}

pub(crate) fn open<T: Format>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(&migrate(text, T::MIGRATIONS)?).map_err(|_| Unreadable::Damaged)
}

/// The record's data, brought up to the latest version.
pub(super) fn migrate(text: &str, migrations: &[Migration]) -> Result<String, Unreadable> {
    let Envelope { version, data } = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    let done = version.checked_sub(1).ok_or(Unreadable::Damaged)?;
    let left = migrations.get(done..).ok_or(Unreadable::Newer)?;
    let data = data.ok_or(Unreadable::Damaged)?.get().to_owned();
    left.iter().try_fold(data, |data, step| step(&data)).ok_or(Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A number in version 1, a list of numbers in version 2, and that under a name in version 3.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Grown {
        numbers: Vec<u8>,
    }

    impl Format for Grown {
        const MIGRATIONS: &[Migration] = &[
            |number| Some(format!("[{}]", number.parse::<u8>().ok()?)),
            |list| Some(format!(r#"{{"numbers":{list}}}"#)),
        ];
    }

    #[test]
    fn a_record_takes_the_steps_from_its_own_version_on() {
        let latest = seal(&Grown { numbers: vec![7] });
        assert_eq!(latest, r#"{"version":3,"data":{"numbers":[7]}}"#);
        for text in [r#"{"version":1,"data":7}"#, r#"{"version":2,"data":[7]}"#, &latest] {
            assert_eq!(open(text), Ok(Grown { numbers: vec![7] }));
        }
    }

    #[test]
    fn a_newer_record_is_told_from_a_damaged_one() {
        for newer in [r#"{"version":4,"data":7}"#, r#"{"version":99}"#] {
            assert_eq!(open::<Grown>(newer), Err(Unreadable::Newer));
        }
        for damaged in ["", "{", "7", r#"{"version":0,"data":7}"#, r#"{"version":1,"data":"x"}"#] {
            assert_eq!(open::<Grown>(damaged), Err(Unreadable::Damaged));
        }
    }
}
