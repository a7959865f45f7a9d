//! The small matrices that work on the whole board's figures, in floats.

use tengen_weights as stored;

use super::maps::{Norm, Pooled};

pub(super) struct Dense {
    /// By input and output.
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Dense {
    pub(super) fn new(layer: &stored::Layer) -> Self {
        Self::with_biases(layer, &vec![0.0; layer.outputs()])
    }

    pub(super) fn with_biases(layer: &stored::Layer, biases: &[f32]) -> Self {
        let weight = |index: usize| {
            let (input, output) = (index / layer.outputs(), index % layer.outputs());
            f32::from(layer.weights[output * layer.inputs + input]) * layer.scales[output]
        };
        Self { weights: (0..layer.weights.len()).map(weight).collect(), biases: biases.to_vec() }
    }

    pub(super) fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub(super) fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.biases.clone();
        for (input, weights) in inputs.iter().zip(self.weights.chunks_exact(self.biases.len())) {
            outputs.iter_mut().zip(weights).for_each(|(output, weight)| *output += input * weight);
        }
        outputs
    }
}

/// Channels that tell the others of the whole board.
pub(super) struct Pooling {
    pub(super) norm: Norm,
    pub(super) to_shifts: Dense,
}

impl Pooling {
    pub(super) fn new(pooling: &stored::Pooling) -> Self {
        Self { norm: Norm::new(&pooling.norm), to_shifts: Dense::new(&pooling.to_shifts) }
    }
}

impl Pooled {
    pub(super) fn for_moves(&self, lines: usize) -> Vec<f32> {
        [&self.means[..], &self.means_times(largeness(lines)), &self.largest].concat()
    }

    pub(super) fn for_value(&self, lines: usize) -> Vec<f32> {
        let curve = largeness(lines) * largeness(lines) - 0.1;
        [&self.means[..], &self.means_times(largeness(lines)), &self.means_times(curve)].concat()
    }

    fn means_times(&self, factor: f32) -> Vec<f32> {
        self.means.iter().map(|mean| mean * factor).collect()
    }
}

/// How a network is told the size of the board.
fn largeness(lines: usize) -> f32 {
    (lines as f32 - 14.0) / 10.0
}
