//! The version that every stored record carries: `{"version":1,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) const FIRST: u32 = 1;
/// The same, except that a level may be `master`.
pub(super) const WITH_MASTER: u32 = 2;
const LATEST: u32 = WITH_MASTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub(super) fn seal<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Envelope { version, data }).expect("records are plain data")
}

pub(super) fn open<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { version: FIRST..=LATEST, data }) => Ok(data),
        _ => match serde_json::from_str(text) {
            Ok(Version { version }) if version > LATEST => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_record_is_told_from_a_damaged_one() {
        assert_eq!([FIRST, WITH_MASTER].map(|version| open(&seal(version, &7))), [Ok(7); 2]);
        assert_eq!(open::<u8>(r#"{"version":99,"data":7}"#), Err(Unreadable::Newer));
        for damaged in ["", "{", "7", r#"{"version":0,"data":7}"#, r#"{"version":1,"data":"x"}"#] {
            assert_eq!(open::<u8>(damaged), Err(Unreadable::Damaged));
        }
    }
}
