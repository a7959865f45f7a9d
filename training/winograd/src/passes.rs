//! The forward and backward passes, over a few tiles at a time so that they stay in the cache.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use tengen_network::CHANNELS;

use crate::transforms::{
    Cell, Input, InputTransposed, Output, OutputTransposed, Transform, VECTORS,
};

const TERMS: usize = 36;
const TILES: usize = 24;
/// Rows multiplied at once. With two vectors of columns, their sums fill the registers.
const ROWS: usize = if CHANNELS.is_multiple_of(6) { 6 } else { 4 };
const ZERO: Cell = [[0.0; 8]; VECTORS];

/// For each term of a tile, a matrix from input channels to outputs.
pub(crate) type Weights = [[Cell; CHANNELS]; TERMS];

/// One term of several tiles.
#[derive(Clone)]
#[repr(align(64))]
struct Term([Cell; TILES]);

#[derive(Clone, Copy)]
pub(crate) struct Boards {
    pub(crate) count: usize,
    pub(crate) lines: usize,
}

impl Boards {
    #[inline(always)]
    pub(crate) fn forward<S: Simd>(
        self,
        simd: S,
        weights: &Weights,
        input: &[Cell],
        bias: &[Cell],
        residual: Option<&[Cell]>,
        output: &mut [Cell],
    ) {
        let [mut inputs, mut sums] = [(); 2].map(|()| vec![Term([ZERO; TILES]); TERMS]);
        for first in (0..self.tiles()).step_by(TILES) {
            self.transform::<S, 6, Input>(simd, input, first, 0.0, &mut inputs);
            for ((inputs, sums), weights) in inputs.iter().zip(&mut sums).zip(weights) {
                multiply::<S, TILES, CHANNELS, false>(
                    simd,
                    |tile, at| channel(&inputs.0[tile], at),
                    weights,
                    &mut sums.0,
                );
            }
            for (slot, tile) in (first..self.tiles()).take(TILES).enumerate() {
                let (places, bias) = (self.places::<4>(tile), &bias[tile / self.across().pow(2)]);
                for vector in 0..VECTORS {
                    let square = Output::square(&load_terms(simd, &sums, slot, vector));
                    for (&value, place) in square.as_flattened().iter().zip(places.as_flattened()) {
                        if let Some(output) = output.get_mut(*place) {
                            let rest = residual.map_or([0.0; 8], |cells| cells[*place][vector]);
                            add(add(value, &bias[vector]), &rest).store_array(&mut output[vector]);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn backward<S: Simd>(
        self,
        simd: S,
        transposed: &Weights,
        input: &[Cell],
        of_output: &[Cell],
        of_weights: &mut Weights,
        of_input: &mut [Cell],
    ) {
        let [mut inputs, mut of_sums] = [(); 2].map(|()| vec![Term([ZERO; TILES]); TERMS]);
        for first in (0..self.tiles()).step_by(TILES) {
            self.transform::<S, 6, Input>(simd, input, first, 0.0, &mut inputs);
            self.transform::<S, 4, OutputTransposed>(
                simd,
                of_output,
                first,
                f32::MIN,
                &mut of_sums,
            );
            for (term, (inputs, of_sums)) in inputs.iter_mut().zip(&of_sums).enumerate() {
                let across = |at, tile: usize| channel(&inputs.0[tile], at);
                multiply::<S, CHANNELS, TILES, true>(
                    simd,
                    across,
                    &of_sums.0,
                    &mut of_weights[term],
                );
                // The inputs have done their work, and give their place to their gradients.
                let along = |tile: usize, at| channel(&of_sums.0[tile], at);
                multiply::<S, TILES, CHANNELS, false>(
                    simd,
                    along,
                    &transposed[term],
                    &mut inputs.0,
                );
            }
            for (slot, tile) in (first..self.tiles()).take(TILES).enumerate() {
                let places = self.places::<6>(tile);
                for vector in 0..VECTORS {
                    let square = InputTransposed::square(&load_terms(simd, &inputs, slot, vector));
                    for (&value, place) in square.as_flattened().iter().zip(places.as_flattened()) {
                        if let (Some(input), Some(sum)) =
                            (input.get(*place), of_input.get_mut(*place))
                        {
                            let is_active =
                                f32x8::load_array_ref(simd, &input[vector]).simd_gt(0.0);
                            let passed = is_active.select(value, f32x8::splat(simd, 0.0));
                            add(passed, &sum[vector]).store_array(&mut sum[vector]);
                        }
                    }
                }
            }
        }
    }

    fn across(self) -> usize {
        self.lines.div_ceil(4)
    }

    fn tiles(self) -> usize {
        self.count * self.across().pow(2)
    }

    /// The indices of a square centred on a tile. Off the board they are past the end of any array.
    #[inline(always)]
    fn places<const SIDE: usize>(self, tile: usize) -> [[usize; SIDE]; SIDE] {
        let (across, lines) = (self.across(), self.lines);
        let (board, top, left) = (tile / across / across, tile / across % across, tile % across);
        let line = |tile: usize, step: usize| (4 * tile + step).wrapping_sub((SIDE - 4) / 2);
        let mut places = [[usize::MAX; SIDE]; SIDE];
        for (down, places) in places.iter_mut().enumerate() {
            for (right, place) in places.iter_mut().enumerate() {
                let (row, column) = (line(top, down), line(left, right));
                if row < lines && column < lines {
                    *place = (board * lines + row) * lines + column;
                }
            }
        }
        places
    }

    /// Transforms the tiles from `first` on, with no value below `floor`.
    #[inline(always)]
    fn transform<S: Simd, const SIDE: usize, T: Transform<SIDE, 6>>(
        self,
        simd: S,
        cells: &[Cell],
        first: usize,
        floor: f32,
        terms: &mut [Term],
    ) {
        let terms = &mut terms[..TERMS];
        for slot in 0..TILES {
            let window = self
                .places::<SIDE>(first + slot)
                .map(|row| row.map(|at| cells.get(at).unwrap_or(&ZERO)));
            for vector in 0..VECTORS {
                let mut square = [[f32x8::splat(simd, 0.0); SIDE]; SIDE];
                for (value, cell) in square.as_flattened_mut().iter_mut().zip(window.as_flattened())
                {
                    *value = f32x8::load_array_ref(simd, &cell[vector]).max(floor);
                }
                for (value, term) in T::square(&square).as_flattened().iter().zip(&mut *terms) {
                    value.store_array(&mut term.0[slot][vector]);
                }
            }
        }
    }
}

#[inline(always)]
fn add<S: Simd>(value: f32x8<S>, other: &[f32; 8]) -> f32x8<S> {
    value + f32x8::load_array_ref(value.simd, other)
}

#[inline(always)]
fn channel(cell: &Cell, channel: usize) -> f32 {
    cell.as_flattened()[channel]
}

#[inline(always)]
fn load_terms<S: Simd>(simd: S, terms: &[Term], slot: usize, vector: usize) -> [[f32x8<S>; 6]; 6] {
    let mut square = [[f32x8::splat(simd, 0.0); 6]; 6];
    for (value, term) in square.as_flattened_mut().iter_mut().zip(&terms[..TERMS]) {
        *value = f32x8::load_array_ref(simd, &term.0[slot][vector]);
    }
    square
}

/// Writes, or adds, the product of `left` (by row and step) and `right` to `output`.
#[inline(always)]
fn multiply<S: Simd, const HEIGHT: usize, const STEPS: usize, const ADD: bool>(
    simd: S,
    left: impl Fn(usize, usize) -> f32,
    right: &[Cell; STEPS],
    output: &mut [Cell; HEIGHT],
) {
    for band in 0..HEIGHT / ROWS {
        for part in 0..VECTORS / 2 {
            let mut sums = [[f32x8::splat(simd, 0.0); 2]; ROWS];
            for (step, right) in right.iter().enumerate() {
                for (row, sums) in sums.iter_mut().enumerate() {
                    let left = f32x8::splat(simd, left(band * ROWS + row, step));
                    for (half, sum) in sums.iter_mut().enumerate() {
                        *sum = left.mul_add(right[2 * part + half], *sum);
                    }
                }
            }
            for (row, sums) in sums.iter().enumerate() {
                for (half, &sum) in sums.iter().enumerate() {
                    let output = &mut output[band * ROWS + row][2 * part + half];
                    if ADD { add(sum, output) } else { sum }.store_array(output);
                }
            }
        }
    }
}
