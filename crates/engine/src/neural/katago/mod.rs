//! KataGo's networks as evaluators. They must be told exactly what they were told in training, so the
//! ladders and the area here follow KataGo's definitions, and not the rest of the engine's.

mod area;
mod ladders;
mod planes;

use tengen_network::katago::{Inputs, Network};

use super::evaluator::{Evaluator, Verdict};
use super::scene::Scene;
use super::symmetry::Symmetry;
use crate::Position;

impl Position {
    /// What KataGo's networks are told about this position, with the points row by row from the top.
    pub fn katago_inputs(&self) -> Inputs {
        planes::inputs(&Scene::of(self), Symmetry::as_katago_numbers(0))
    }
}

impl Evaluator for Network {
    fn evaluate(&self, scene: &Scene, symmetry: Symmetry) -> Verdict {
        let outputs = self.evaluate(&planes::inputs(scene, symmetry));
        let mut verdict = Verdict::new(
            (scene.board(), symmetry),
            (outputs.policy, outputs.ownership),
            (outputs.win_chance, outputs.lead),
        );
        verdict.logits.retain(|&(vertex, _)| !(vertex.is_point() && scene.would_repeat(vertex)));
        verdict
    }

    fn is_own(&self) -> bool {
        false
    }
}
