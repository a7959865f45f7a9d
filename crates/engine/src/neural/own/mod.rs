//! Tengen's own network as an evaluator. It counts area and knows no komi, so that is arithmetic.

mod planes;

use std::sync::{Arc, LazyLock};

use tengen_network::{Inputs, Network, WEIGHTS};
use tengen_rules::{Board, Color};

use super::evaluator::{Evaluator, Verdict};
use super::scene::Scene;
use super::symmetry::Symmetry;
use crate::board::fast::{ByVertex, FastBoard};
use crate::board::fast_board;
use crate::board::tactics::runs_broken_ladder;
use crate::{Ownership, Position};

/// Taken off the logarithm of such an atari's odds. The teacher's games have too few to learn from.
const DOUBT_OF_BROKEN_LADDER: f32 = 5.0;

pub(super) static BUILT_IN: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::from_bytes(WEIGHTS).expect("a test loads these weights")));

impl Position {
    /// What our network is told about this position, with the points row by row from the bottom.
    pub fn inputs(&self) -> Inputs {
        planes::inputs(&self.fast_board(), Symmetry::default())
    }
}

impl Evaluator for Network {
    fn evaluate(&self, scene: &Scene, symmetry: Symmetry) -> Verdict {
        let board = &mut scene.board().clone();
        board.ko = scene.banned_retake;
        let komi = scene.ledger.komi_with(board.to_move) * board.to_move.sign();
        let mut verdict = with_komi(self, board, symmetry, komi);
        for (vertex, logit) in &mut verdict.logits {
            if vertex.is_point() && runs_broken_ladder(board, *vertex) {
                *logit -= DOUBT_OF_BROKEN_LADDER;
            }
        }
        verdict
    }

    fn is_own(&self) -> bool {
        true
    }
}

/// The `komi` goes to the side that is not to move.
fn with_komi(network: &Network, board: &FastBoard, symmetry: Symmetry, komi: f32) -> Verdict {
    let outputs = network.evaluate(&planes::inputs(board, symmetry));
    let value = (outputs.win_chance(komi), outputs.lead - komi);
    Verdict::new((board, symmetry), (outputs.policy, outputs.ownership), value)
}

/// The built-in network's view with no search, averaged over every symmetry.
pub(crate) fn ownership_at_a_glance(board: &Board, to_move: Color) -> Ownership {
    let (fast, mut owners) = (fast_board(board, to_move), ByVertex::filled(0.0));
    for number in 0..Symmetry::COUNT {
        with_komi(&BUILT_IN, &fast, Symmetry::nth(number), 0.0).add_owners(&mut owners);
    }
    Ownership::new(board.size(), |vertex| owners[vertex] / Symmetry::COUNT as f32)
}
