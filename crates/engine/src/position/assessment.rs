//! What a search makes of a position, in terms that do not depend on how it searched.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tengen_rules::Move;

use crate::Ownership;

/// A search's view. Leads and chances are those of the side to move, after komi.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Every move that it considered, a pass among them. The likeliest at first sight comes first.
    pub candidates: Vec<Candidate>,
    pub ownership: Ownership,
    pub lead: f32,
    pub win_chance: f32,
    /// The playouts, or evaluations by the network, that it rests on.
    pub effort: u32,
}

impl Assessment {
    /// The candidates, the best first.
    pub fn ranked(&self) -> Vec<&Candidate> {
        let mut ranked: Vec<_> = self.candidates.iter().collect();
        ranked.sort_by_key(|candidate| Reverse(candidate.visits));
        ranked
    }

    /// With only so many of the candidates that have a line, and those the best first.
    #[must_use]
    pub fn narrowed(self, count: usize) -> Self {
        let read = self.ranked().into_iter().filter(|candidate| candidate.line.is_some());
        Self { candidates: read.take(count).cloned().collect(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub played: Move,
    /// The most visited move is the best.
    pub visits: u32,
    /// How likely it looked before any search.
    pub prior: f32,
    /// From 0 to 1, a blend of winning and points that is only for comparing candidates.
    pub(crate) worth: f32,
    /// Only the network's search keeps this, and only for moves that it has visited.
    pub line: Option<Line>,
}

/// Where a move leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The move itself, and the best play after it as far as that was read.
    pub moves: Vec<Move>,
    /// How many visits each of those has had.
    pub visits: Vec<u32>,
    pub lead: f32,
    pub win_chance: f32,
}
