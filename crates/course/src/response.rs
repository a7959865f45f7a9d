//! What the learner is told.

use serde::{Deserialize, Serialize};

use crate::Scene;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub verdict: Verdict,
    /// To be shown in turn, one a move. If no move was made, there is one with no last move.
    pub scenes: Vec<Scene>,
    pub says: Says,
}

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Right, and there is more to do.
    Onward,
    Solved,
    /// Its scenes show why, and then it is taken back.
    Wrong,
    /// The rules do not allow it, so nothing happened.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Says {
    /// The lesson's own words.
    Words(String),
    Remark(Remark),
}

/// What is said the same way in every lesson. The page has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Occupied,
    Suicide,
    Ko,
    NotAnAnswer,
    ChooseALetter,
    PlayAStone,
    TapAStone,
    AlreadyMarked,
    MoreDead,
    Alive,
}

impl Response {
    pub(crate) fn still(verdict: Verdict, scene: Scene, says: impl Into<Says>) -> Self {
        Self { verdict, scenes: vec![Scene { last: None, ..scene }], says: says.into() }
    }
}

impl From<&str> for Says {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl From<Remark> for Says {
    fn from(remark: Remark) -> Self {
        Self::Remark(remark)
    }
}
