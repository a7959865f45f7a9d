//! The two searches behind one face. A worker is built with one of them, and leaves the other out.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tengen_rules::Board;

use crate::{Assessment, Choice, Evaluation, Judgement, Network, Position, Strength, Votes};

/// Whether a search wants more time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Thinking,
    Decided,
}

/// Who is to play a move.
#[derive(Clone, Copy, Debug)]
pub struct Seat<'a> {
    pub strength: Strength,
    /// Used only if the search starts afresh.
    pub seed: u64,
    /// For Master, another network than the built-in one, which still judges the dead stones.
    pub network: Option<&'a Network>,
}

impl Seat<'_> {
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, seed, network: None }
    }
}

/// A search of one position. The same seed and effort give the same answers on every platform.
pub trait Searcher {
    /// Sets out to find a move, keeping whatever still applies of the search for an `earlier` one.
    /// `None` if that strength plays by the other [method](Strength::method).
    fn to_play(earlier: Option<Self>, position: Position, seat: Seat) -> Option<Self>
    where
        Self: Sized;

    /// Sets out to give advice, which wants points however the game stands. The search by a network
    /// uses the built-in one unless it is given another.
    fn to_study(position: Position, seed: u64, network: Option<&Network>) -> Self
    where
        Self: Sized;

    /// The dead stones of a finished game, as well as this method can tell.
    fn judge(board: &Board) -> Judgement
    where
        Self: Sized;

    /// Searches until exactly so many playouts or visits were made since it came to this position.
    fn run_to(&mut self, effort: u32);

    /// Searches for one `slice` of the time `left` for this move, by the caller's `clock`.
    ///
    /// It is decided when the time or its largest effort is used up, or the move cannot change.
    fn think(&mut self, slice: Duration, left: Duration, clock: &dyn Fn() -> Duration) -> Progress;

    /// What it makes of the position so far.
    fn view(&self) -> Assessment;

    fn votes(&self) -> Votes {
        Votes::of(&self.view())
    }

    /// Decides, counting the votes of any other searches of the same position.
    fn choose(&mut self, others: &[Votes]) -> Choice;

    /// Sums up the search so far. Near the end, that means judging the dead stones and a pass.
    fn evaluation(&mut self) -> Evaluation;

    /// The same, but it may save time by giving no thought to passing.
    fn rough_evaluation(&mut self) -> Evaluation {
        self.evaluation()
    }
}
