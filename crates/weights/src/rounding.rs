//! From a layer's floats to small integers.

use crate::layers::{Layer, WIDEST_KERNEL};

/// The `floats` run by row, column, input and output, as in KataGo's files.
pub(crate) fn round(floats: &[f32], side: usize, inputs: usize, outputs: usize) -> Layer {
    let (taps, largest) = (side * side, f32::from(Layer::largest_weight(side)));
    let mut scales = vec![0.0_f32; outputs];
    for row in floats.chunks_exact(outputs) {
        for (scale, weight) in scales.iter_mut().zip(row) {
            *scale = scale.max(weight.abs() / largest);
        }
    }
    let mut weights = Vec::with_capacity(floats.len());
    let kernel = &mut [0.0; WIDEST_KERNEL * WIDEST_KERNEL][..taps];
    for (output, scale) in scales.iter().enumerate() {
        for input in 0..inputs {
            for (tap, weight) in kernel.iter_mut().enumerate() {
                *weight = floats[(tap * inputs + input) * outputs + output]
                    / scale.max(f32::MIN_POSITIVE);
            }
            round_keeping_sum(kernel);
            weights.extend(kernel.iter().map(|weight| weight.clamp(-largest, largest) as i16));
        }
    }
    Layer { side, inputs, scales, weights }
}

/// Neighbouring points hold much the same values, so an error in a kernel's sum is made again at
/// every point, and adds up in the lead. The weights nearest to a half give way to keep that sum.
fn round_keeping_sum(kernel: &mut [f32]) {
    let errors = &mut [0.0; WIDEST_KERNEL * WIDEST_KERNEL][..kernel.len()];
    for (weight, error) in kernel.iter_mut().zip(&mut *errors) {
        (*weight, *error) = (weight.round(), *weight - weight.round());
    }
    let missing = errors.iter().sum::<f32>().round_ties_even();
    let step = missing.signum();
    for _ in 0..missing.abs() as usize {
        let nearest = (kernel.iter_mut().zip(&mut *errors))
            .max_by(|(_, one), (_, other)| (step * **one).total_cmp(&(step * **other)));
        if let Some((weight, error)) = nearest {
            (*weight, *error) = (*weight + step, *error - step);
        }
    }
}

#[test]
fn the_weights_nearest_to_a_half_keep_the_sum() {
    let mut kernel = [0.4, 1.3, 2.45, -0.8, 0.3, 5.0, 0.1, 0.0, 0.2];
    round_keeping_sum(&mut kernel);
    assert_eq!(kernel, [1.0, 1.0, 3.0, -1.0, 0.0, 5.0, 0.0, 0.0, 0.0]);
}
