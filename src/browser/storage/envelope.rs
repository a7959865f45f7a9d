//! The version that every stored record carries: `{"version":1,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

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

pub(super) fn seal<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).expect("records are plain data")
}

pub(super) fn open<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { version: VERSION, data }) => Ok(data),
        _ => match serde_json::from_str(text) {
            Ok(Version { version }) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_record_is_told_from_a_damaged_one() {
        assert_eq!(open(&seal(&7)), Ok(7));
        assert_eq!(open::<u8>(r#"{"version":2,"data":7}"#), Err(Unreadable::Newer));
        for damaged in ["", "{", "7", r#"{"version":0,"data":7}"#, r#"{"version":1,"data":"x"}"#] {
            assert_eq!(open::<u8>(damaged), Err(Unreadable::Damaged));
        }
    }
}
