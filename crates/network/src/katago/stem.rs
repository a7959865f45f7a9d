//! The first convolution. Its inputs are bits, and few are set, so it only adds up their kernels.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;
use tengen_weights::{self as stored, PLANES};

use super::dense::Dense;
use super::inputs::Inputs;
use super::maps::{Band, Map, SIDE, in_bands};
use crate::products::LANES;

/// A smaller kernel is framed with zeros to this side.
const KERNEL: usize = 5;
const REACH: usize = KERNEL / 2;
const FRAMED: usize = SIDE + 2 * REACH;

/// What a bit adds to the points around it.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Stamp([[[i16; LANES]; KERNEL]; KERNEL]);

pub(super) struct Stem {
    /// By band.
    stamps: Vec<[Stamp; PLANES]>,
    scales: Vec<Band>,
    globals: Dense,
}

impl Stem {
    pub(super) fn new(layer: &stored::Layer, globals: &stored::Layer) -> Self {
        let (scales, side) = (in_bands(&layer.scales), layer.side);
        let mut stamps = vec![[Stamp::default(); PLANES]; scales.len()];
        for (index, kernel) in layer.weights.chunks_exact(side * side).enumerate() {
            let (output, plane) = (index / PLANES, index % PLANES);
            for (tap, &weight) in kernel.iter().enumerate() {
                // A kernel looks out from its output, and a stamp from its input.
                let [row, column] = [tap / side, tap % side].map(|at| REACH + side / 2 - at);
                stamps[output / LANES][plane].0[row][column][output % LANES] = weight;
            }
        }
        Self { stamps, scales, globals: Dense::new(globals) }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &Inputs, trunk: &mut [Map]) {
        let lines = usize::from(inputs.lines);
        let mut bits = Vec::with_capacity(4 * inputs.planes.len());
        for (point, &planes) in inputs.planes.iter().enumerate() {
            let mut rest = planes & ((1 << PLANES) - 1);
            while rest != 0 {
                bits.push([point / lines, point % lines, rest.trailing_zeros() as usize]);
                rest &= rest - 1;
            }
        }
        let biases = in_bands(&self.globals.apply(&inputs.globals));
        for (band, (stamps, map)) in self.stamps.iter().zip(trunk).enumerate() {
            let mut sums = [[i16x16::splat(simd, 0); FRAMED]; FRAMED];
            for &[top, left, plane] in &bits {
                for (sums, stamp) in sums[top..][..KERNEL].iter_mut().zip(&stamps[plane].0) {
                    for (sum, weights) in sums[left..][..KERNEL].iter_mut().zip(stamp) {
                        *sum += i16x16::load_array_ref(simd, weights);
                    }
                }
            }
            let (scales, biases) = (self.scales[band], biases[band]);
            for (row, sums) in map.0[..lines].iter_mut().zip(&sums[REACH..]) {
                for (point, sums) in row[..lines].iter_mut().zip(&sums[REACH..]) {
                    for lane in 0..LANES {
                        point[lane] =
                            f32::from(sums.as_array()[lane]) * scales[lane] + biases[lane];
                    }
                }
            }
        }
    }
}
