//! A 1×1 convolution, a row of the board at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};

use super::kernels::Kernels;
use super::maps::{Grid, Map, halves};
use super::winograd::Scratch;
use crate::products::multiply;

pub(super) type Pointwise = Kernels<1>;

impl Pointwise {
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
        let squares = self.kernels.as_flattened().as_flattened();
        for row in 0..lines {
            for (rows, grid) in inputs.iter_mut().zip(grids) {
                for (pairs, cell) in rows.0.iter_mut().zip(&grid.0[row + 1][1..=lines]) {
                    i16x16::load_array_ref(simd, cell).bitcast::<i32x8<S>>().store_array(pairs);
                }
            }
            let bands = squares.chunks_exact(self.bands_in).zip(&self.scales);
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
