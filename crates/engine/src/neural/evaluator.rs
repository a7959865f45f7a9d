//! What the search asks of a network, whatever its inputs and heads.

use std::fmt::Debug;

use super::scene::Scene;
use super::symmetry::Symmetry;
use crate::board::fast::{ByVertex, FastBoard, Vertex};

pub(crate) trait Evaluator: Debug + Send + Sync {
    fn evaluate(&self, scene: &Scene, symmetry: Symmetry) -> Verdict;

    /// Ours is far smaller, and can take a large eyeless group for alive. So playouts check it.
    fn is_own(&self) -> bool;
}

/// One evaluation, turned back onto the engine's own board.
pub(crate) struct Verdict {
    /// The pass and the stones that may be played, each with the logarithm of its odds.
    pub(super) logits: Vec<(Vertex, f32)>,
    /// From 1 for Black to −1 for White.
    pub(super) owners: Vec<(Vertex, f32)>,
    /// For the side to move, after komi.
    pub(super) win_chance: f32,
    pub(super) lead: f32,
}

impl Verdict {
    /// Takes a network's points in its own order, seen by the side to move, and with the pass last.
    pub(super) fn new(
        (board, symmetry): (&FastBoard, Symmetry),
        (policy, ownership): (Vec<f32>, Vec<f32>),
        (win_chance, lead): (f32, f32),
    ) -> Self {
        let (vertices, sign) = (|| symmetry.vertices(board.size()), board.to_move.sign());
        let is_legal = |at: Vertex| !at.is_point() || board.is_empty(at) && board.is_legal(at);
        let moves = vertices().chain([Vertex::NONE]).zip(policy);
        Self {
            logits: moves.filter(|&(at, _)| is_legal(at)).collect(),
            owners: vertices().zip(ownership).map(|(at, owner)| (at, sign * owner)).collect(),
            win_chance,
            lead,
        }
    }

    /// Each move's chance at a `temperature`.
    pub(super) fn moves(&self, temperature: f32) -> Vec<(Vertex, f32)> {
        let mut moves = self.logits.clone();
        let largest = moves.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        moves.iter_mut().for_each(|(_, odds)| *odds = libm::expf((*odds - largest) / temperature));
        let total: f32 = moves.iter().map(|(_, odds)| odds).sum();
        moves.iter_mut().for_each(|(_, odds)| *odds /= total);
        moves
    }

    pub(super) fn add_owners(&self, owners: &mut ByVertex<f32>) {
        self.owners.iter().for_each(|&(vertex, owner)| owners[vertex] += owner);
    }
}
