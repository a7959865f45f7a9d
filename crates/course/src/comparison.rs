//! A choice among lettered moves, where the whole board matters and no exact search can judge.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Move, Point, PointSet};

use crate::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    /// White's move from the diagram, if the question begins with one.
    pub(crate) opening: Option<Move>,
    /// One stone of each chain that the words call marked.
    pub(crate) targets: PointSet,
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    pub point: Point,
    pub verdict: Verdict,
    /// The moves that are then shown, White's first.
    pub sequel: Vec<Move>,
    /// What the [gainer](Self::gainer) is likely to own after those moves.
    pub gains: PointSet,
    pub(crate) says: String,
}

impl Comparison {
    /// The points by which the answer must beat each other candidate.
    pub const MARGIN: f32 = 3.0;
}

impl Candidate {
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Solved
    }

    pub fn gainer(&self) -> Color {
        if self.is_right() { Color::Black } else { Color::White }
    }

    /// Black's move and its sequel.
    pub fn line(&self) -> impl Iterator<Item = Move> {
        std::iter::once(Move::Play(self.point)).chain(self.sequel.iter().copied())
    }
}
