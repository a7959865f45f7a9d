use serde::{Deserialize, Serialize};

use super::{Format, Record};

/// Progress in the course, by the names of its exercises. Names that this release does not know are
/// kept, and otherwise ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) solved: Vec<String>,
    pub(crate) resume: String,
}

impl Format for Progress {}

impl Record for Progress {
    const KEY: &'static str = "tengen.course";
}
