//! A first course in Go: [`LESSONS`] are data, and an [`Attempt`] answers a learner from them.
//!
//! Nothing is searched while the learner waits. Instead, the tests try every legal move at every
//! step, and check the verdict and the line that the data gives against a search.
//!
//! ```
//! use tengen_course::{Attempt, Input, LESSONS, Verdict};
//!
//! let mut attempt = Attempt::new(&LESSONS[1].exercises[0]);
//!
//! let response = attempt.answer(Input::Point("A5".parse()?));
//! assert_eq!(response.verdict, Verdict::Wrong);
//! assert_eq!(response.scenes.len(), 2, "the mistake, then White's escape");
//!
//! assert_eq!(attempt.answer(attempt.hint()).verdict, Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod exercise;
mod lessons;
#[cfg(test)]
mod proofs;
mod remarks;
mod scene;
mod script;
mod words;

pub use attempt::{Attempt, Input, Response};
pub use exercise::{Exercise, Lesson};
pub use lessons::LESSONS;
pub use scene::Scene;
pub use words::{Prose, Verdict};
