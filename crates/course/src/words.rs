//! What the learner is told.

/// Something said to the learner, in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prose {
    pub en: &'static str,
    pub fil: &'static str,
}

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right, and there is more to do.
    Onward,
    Solved,
    /// Its scenes show why, and then it is taken back.
    Wrong,
    /// The rules do not allow it, so nothing happened.
    Refused,
}
