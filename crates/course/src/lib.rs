//! A course in Go: lessons are data, and an [`Attempt`] answers a learner from them.
//!
//! The build reads each lesson as its author wrote it, with the feature `files`, and joins it with
//! one language's words. A page gets the [`Outline`], and fetches a lesson's [`Exercise`]s when it
//! wants them.
//!
//! Nothing is searched while the learner waits. Instead, the tests try every legal move at every
//! step, and check the verdict and the line that the data gives against a search. What no search
//! can settle is a [`Comparison`], which KataGo must have confirmed.

mod attempt;
mod comparison;
mod exercise;
#[cfg(any(test, feature = "files"))]
pub mod files;
mod outline;
mod progress;
#[cfg(test)]
mod proofs;
mod question;
mod response;
mod scene;
mod script;

pub use attempt::{Attempt, Input};
pub use comparison::{Candidate, Comparison};
pub use exercise::Exercise;
pub use outline::{Listing, Outline, Part, Place};
pub use progress::{Progress, Sitting, Stop};
pub use response::{Remark, Response, Says, Verdict};
pub use scene::{LETTERS, Scene};
