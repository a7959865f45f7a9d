//! Whether the engine's verdicts are true, by KataGo and by the solver.

pub(crate) mod course;
pub(crate) mod endings;
pub(crate) mod lessons;
pub(crate) mod losses;
