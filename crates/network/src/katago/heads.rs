//! From the heads' first layers to the moves, the owners and the score.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use tengen_weights::{PolicyHead, ValueHead};

use super::dense::{Dense, Pooling};
use super::inputs::Outputs;
use super::maps::{Band, Map, Norm, halves, in_bands, larger};

/// The network gives the lead in units of this many points.
const POINTS: f32 = 20.0;
/// No sound network's output comes near this.
const LARGEST: f32 = 1000.0;

pub(super) struct Heads {
    pooling: Pooling,
    policy_norm: Norm,
    to_points: Vec<Band>,
    to_pass: Dense,
    value_norm: Norm,
    hidden: Dense,
    to_outcomes: Dense,
    to_scores: Dense,
    to_owners: Vec<Band>,
}

impl Heads {
    pub(super) fn new(policy: &PolicyHead, value: &ValueHead) -> Self {
        let biased = |(layer, biases): &(_, Vec<f32>)| Dense::with_biases(layer, biases);
        Self {
            pooling: Pooling::new(&policy.pooling),
            policy_norm: Norm::new(&policy.norm),
            to_points: in_bands(Dense::new(&policy.to_points).weights()),
            to_pass: Dense::new(&policy.to_pass),
            value_norm: Norm::new(&value.norm),
            hidden: biased(&value.hidden),
            to_outcomes: biased(&value.to_outcomes),
            to_scores: biased(&value.to_scores),
            to_owners: in_bands(Dense::new(&value.to_owners).weights()),
        }
    }

    /// The `maps` are those of the policy, then of its pooling, then of the value.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, maps: &[Map], lines: usize) -> Outputs {
        let (for_policy, rest) = maps.split_at(self.policy_norm.bands());
        let (for_pooling, for_value) = rest.split_at(self.pooling.norm.bands());

        let pooled = self.pooling.norm.pool(simd, for_pooling, lines).for_moves(lines);
        let norm = self.policy_norm.shifted(&self.pooling.to_shifts.apply(&pooled));
        let mut policy = at_each_point(simd, (for_policy, &norm), &self.to_points, lines);
        policy.push(bounded(self.to_pass.apply(&pooled)[0]));

        let pooled = self.value_norm.pool(simd, for_value, lines).for_value(lines);
        let mut hidden = self.hidden.apply(&pooled);
        hidden.iter_mut().for_each(|value| *value = value.max(0.0));
        let outcomes = self.to_outcomes.apply(&hidden);
        let owners = at_each_point(simd, (for_value, &self.value_norm), &self.to_owners, lines);
        Outputs {
            policy,
            ownership: owners.into_iter().map(libm::tanhf).collect(),
            win_chance: 1.0 / (1.0 + libm::expf(bounded(outcomes[1] - outcomes[0]))),
            lead: bounded(POINTS * self.to_scores.apply(&hidden)[2]),
        }
    }
}

/// A weighted sum of the activations.
#[inline(always)]
fn at_each_point<S: Simd>(
    simd: S,
    (maps, norm): (&[Map], &Norm),
    weights: &[Band],
    lines: usize,
) -> Vec<f32> {
    let zero = f32x8::splat(simd, 0.0);
    let mut sums = vec![zero; lines * lines];
    for (band, (map, weights)) in maps.iter().zip(weights).enumerate() {
        let (scales, biases) = (halves(simd, &norm.scales[band]), halves(simd, &norm.biases[band]));
        let weights = halves(simd, weights);
        for (row, sums) in map.0.iter().zip(sums.chunks_exact_mut(lines)) {
            for (point, sum) in row.iter().zip(sums) {
                for (half, values) in halves(simd, point).into_iter().enumerate() {
                    *sum += larger(zero, values * scales[half] + biases[half]) * weights[half];
                }
            }
        }
    }
    // Lane by lane, which adds up in the same order everywhere.
    sums.iter().map(|sum| bounded(sum.as_array().iter().sum())).collect()
}

/// Finite weights can still overflow, and a search cannot work with what comes of that.
fn bounded(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-LARGEST, LARGEST) }
}
