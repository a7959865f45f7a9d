use serde::{Deserialize, Serialize};
use tengen_rules::Move;

use crate::Assessment;

/// How much a search liked each move, for adding to another search of the same position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Votes(pub(crate) Vec<(Move, u32)>);

impl Votes {
    /// How many playouts voted, with those kept from earlier moves.
    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(_, visits)| u64::from(visits)).sum()
    }

    pub(crate) fn of(assessment: &Assessment) -> Self {
        let tried = assessment.candidates.iter().filter(|candidate| candidate.visits > 0);
        Self(tried.map(|candidate| (candidate.played, candidate.visits)).collect())
    }
}

/// By how many visits the best move leads the next.
pub(crate) fn margin_of_best(visits: impl Iterator<Item = u32>) -> u32 {
    let rank = |(best, next): (u32, u32), one: u32| (one.max(best), one.min(best).max(next));
    let (best, next) = visits.fold((0, 0), rank);
    best - next
}
