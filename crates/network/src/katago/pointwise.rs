//! A 1×1 convolution, a row of the board at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};
use tengen_weights as stored;

use super::maps::{Band, Grid, Map, halves, in_bands};
use super::winograd::Scratch;
use crate::products::{LANES, Square, multiply};

pub(super) struct Pointwise {
    /// By band of outputs and band of inputs.
    squares: Vec<Square>,
    bands_in: usize,
    scales: Vec<Band>,
}

impl Pointwise {
    /// Layers that read the same inputs run as one. Each starts a new band of the outputs.
    pub(super) fn new(layers: &[&stored::Layer]) -> Self {
        let inputs = layers[0].inputs;
        let scales: Vec<_> = layers.iter().flat_map(|layer| in_bands(&layer.scales)).collect();
        let bands_in = inputs.div_ceil(LANES);
        let mut squares = vec![Square::default(); scales.len() * bands_in];
        let bands = layers.iter().flat_map(|layer| layer.weights.chunks(LANES * inputs));
        for (squares, weights) in squares.chunks_exact_mut(bands_in).zip(bands) {
            for (index, &weight) in weights.iter().enumerate() {
                squares[index % inputs / LANES].set(index % inputs, index / inputs, weight);
            }
        }
        Self { squares, bands_in, scales }
    }

    pub(super) fn bands_out(&self) -> usize {
        self.scales.len()
    }

    /// An input of 1 stands for `unit`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        simd: S,
        (grids, unit): (&[Grid], f32),
        maps: &mut [Map],
        lines: usize,
        Scratch { inputs, sums, .. }: &mut Scratch,
    ) {
        let (inputs, sums) = (&mut inputs[..self.bands_in], &mut sums[0]);
        for row in 0..lines {
            for (rows, grid) in inputs.iter_mut().zip(grids) {
                for (pairs, cell) in rows.0.iter_mut().zip(&grid.0[row + 1][1..=lines]) {
                    i16x16::load_array_ref(simd, cell).bitcast::<i32x8<S>>().store_array(pairs);
                }
            }
            let bands = self.squares.chunks_exact(self.bands_in).zip(&self.scales);
            for ((weights, scales), map) in bands.zip(&mut *maps) {
                multiply(simd, (inputs, lines), weights, sums);
                for (half, scales) in halves(simd, scales).into_iter().enumerate() {
                    for (point, sums) in map.0[row][..lines].iter_mut().zip(&sums.0) {
                        let sum = i32x8::load_array_ref(simd, &sums[half]).to_float::<f32x8<S>>();
                        (sum * (scales * unit)).store_array(&mut point.as_chunks_mut().0[half]);
                    }
                }
            }
        }
    }
}
