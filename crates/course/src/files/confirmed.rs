//! `confirmed.txt`: the comparisons that KataGo has confirmed. `tengen-bench course` writes it, and
//! the tests, which have no KataGo, hold the lessons to it.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::Error;
use crate::Exercise;

const FILE: &str = "confirmed.txt";
const HEADING: &str =
    "# Written by `tengen-bench course`: exercise, fingerprint, margin in points.\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Confirmation {
    /// `LESSON/ID`
    pub name: String,
    pub fingerprint: String,
    /// By how much the answer beat the next best choice.
    pub margin: f32,
}

impl Confirmation {
    pub fn read_all(course: &Path) -> Result<Vec<Self>, Error> {
        let file = course.join(FILE);
        let text = fs::read_to_string(&file).map_err(|error| Error::new(&file, error))?;
        let parse = |line: &str| {
            let [name, fingerprint, margin] = Vec::from_iter(line.split(' ')).try_into().ok()?;
            let (name, fingerprint) = (name.to_owned(), fingerprint.to_owned());
            Some(Self { name, fingerprint, margin: margin.parse().ok()? })
        };
        (text.lines().filter(|line| !line.starts_with('#')))
            .map(|line| {
                parse(line).ok_or_else(|| Error::new(&file, format!("cannot read `{line}`")))
            })
            .collect()
    }

    pub fn write_all(course: &Path, all: &[Self]) -> Result<(), Error> {
        let (file, mut text) = (course.join(FILE), HEADING.to_owned());
        for Self { name, fingerprint, margin } in all {
            _ = writeln!(text, "{name} {fingerprint} {margin:.1}");
        }
        fs::write(&file, text).map_err(|error| Error::new(&file, error))
    }

    /// It changes with the position, and with any candidate's verdict, line or gains.
    pub fn fingerprint_of(exercise: &Exercise) -> String {
        let start = exercise.start();
        let mut text = start.start().to_string();
        start.turns().iter().for_each(|turn| _ = write!(text, " {}", turn.played));
        for candidate in exercise.comparison().iter().flat_map(|it| &it.candidates) {
            text += if candidate.is_right() { "; solved" } else { "; wrong" };
            candidate.line().for_each(|played| _ = write!(text, " {played}"));
            candidate.gains.iter().for_each(|point| _ = write!(text, ",{point}"));
        }
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{:08x}", text.bytes().fold(0x811c_9dc5, fnv))
    }
}
