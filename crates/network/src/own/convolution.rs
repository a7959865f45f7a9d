//! A 3×3 convolution of rectified inputs, by Winograd's F(2×2, 3×3).
//!
//! Each 2×2 tile of outputs takes 16 products for a pair of channels in place of 36. The transforms
//! only add and subtract, so in integers the result is exact.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};

use super::grid::{CEILING, Cell, Grid, SIDE, UNIT, VECTORS};
use super::weights::{CHANNELS, Layer};
use crate::products::{LANES, ROUNDER, ROWS, Rows, Square, Sums, multiply};

/// The values of a transformed tile.
const TERMS: usize = 16;

pub(crate) struct Scratch {
    inputs: [[Rows; VECTORS]; TERMS],
    sums: [Sums; TERMS],
}

impl Scratch {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self { inputs: Default::default(), sums: Default::default() })
    }
}

/// What becomes of the values that the output grid held.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Merge {
    Replace,
    Add,
}

pub(crate) struct Convolution {
    /// By band of outputs, term, and band of inputs.
    terms: Vec<[[Square; VECTORS]; TERMS]>,
    bands_in: usize,
    scales: [f32; CHANNELS],
    biases: [f32; CHANNELS],
}

impl Convolution {
    /// The layer's weights run by output, row, column and input. It may have fewer inputs than channels.
    pub(crate) fn new(layer: &Layer) -> Self {
        let inputs = layer.weights.len() / (9 * CHANNELS);
        let mut terms = vec![[[Square::default(); VECTORS]; TERMS]; VECTORS];
        // Twice the usual transform on each axis, which keeps it whole.
        let spread = |[a, b, c]: [i16; 3]| [2 * a, a + b + c, a - b + c, 2 * c];
        for (output, kernel) in layer.weights.chunks_exact(9 * inputs).enumerate() {
            for input in 0..inputs {
                let weight = |row: usize, column: usize| {
                    i16::from(kernel[(3 * row + column) * inputs + input])
                };
                let rows = [0, 1, 2].map(|row| spread([0, 1, 2].map(|column| weight(row, column))));
                for column in 0..4 {
                    for (row, term) in spread(rows.map(|row| row[column])).into_iter().enumerate() {
                        terms[output / LANES][4 * row + column][input / LANES]
                            .set(input, output, term);
                    }
                }
            }
        }
        Self {
            terms,
            bands_in: inputs.div_ceil(LANES),
            scales: std::array::from_fn(|output| layer.scales[output] / 4.0),
            biases: std::array::from_fn(|output| layer.biases[output]),
        }
    }

    /// `shift` is added to the layer's biases.
    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        (input, output): (&Grid, &mut Grid),
        shift: &[f32; CHANNELS],
        merge: Merge,
        scratch: &mut Scratch,
    ) {
        let biases = std::array::from_fn(|channel| UNIT * (self.biases[channel] + shift[channel]));
        let across = input.lines.div_ceil(2);
        let corner = |tile| (2 * (tile / across), 2 * (tile % across));
        // The last four terms make only a tile's second row, which may lie off the board.
        let with_two_rows = across * (input.lines / 2);
        for first in (0..across * across).step_by(ROWS) {
            let count = ROWS.min(across * across - first);
            for slot in 0..count {
                transform_input(simd, input, corner(first + slot), slot, scratch);
            }
            for (vector, terms) in self.terms.iter().enumerate() {
                for (term, weights) in terms.iter().enumerate() {
                    let needed = match term < TERMS - 4 {
                        true => count,
                        false => count.min(with_two_rows.saturating_sub(first)),
                    };
                    let inputs = &scratch.inputs[term][..self.bands_in];
                    multiply(simd, (inputs, needed), weights, &mut scratch.sums[term]);
                }
                for slot in 0..count {
                    let low = self.transform_output(simd, scratch, slot, 2 * vector, &biases);
                    let high = self.transform_output(simd, scratch, slot, 2 * vector + 1, &biases);
                    store(output, corner(first + slot), vector, (low, high), merge);
                }
            }
        }
    }

    /// Eight channels of a tile's four outputs, scaled and rounded.
    #[inline(always)]
    fn transform_output<S: Simd>(
        &self,
        simd: S,
        scratch: &Scratch,
        slot: usize,
        eight: usize,
        biases: &[f32; CHANNELS],
    ) -> [i32x8<S>; 4] {
        let mut rows = [[i32x8::splat(simd, 0); 2]; 4];
        for (row, terms) in rows.iter_mut().zip(scratch.sums.as_chunks::<4>().0) {
            let mut sums = [i32x8::splat(simd, 0); 4];
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum = i32x8::load_array_ref(simd, &term.0[slot][eight % 2]);
            }
            *row = gather(sums);
        }
        let [a, b, c, d] = rows;
        let (left, right) = (gather([a[0], b[0], c[0], d[0]]), gather([a[1], b[1], c[1], d[1]]));
        let scale = f32x8::load_array_ref(simd, &self.scales.as_chunks().0[eight]);
        let bias = f32x8::load_array_ref(simd, &biases.as_chunks().0[eight]);
        let mut tile = [left[0], right[0], left[1], right[1]];
        for sum in &mut tile {
            let rounded = sum.to_float::<f32x8<S>>() * scale + bias + ROUNDER;
            *sum = rounded.bitcast::<i32x8<S>>() - ROUNDER.to_bits().cast_signed();
        }
        tile
    }
}

#[inline(always)]
fn scatter<S: Simd>([a, b, c, d]: [i16x16<S>; 4]) -> [i16x16<S>; 4] {
    [a - c, b + c, c - b, b - d]
}

#[inline(always)]
fn gather<S: Simd>([a, b, c, d]: [i32x8<S>; 4]) -> [i32x8<S>; 2] {
    [a + b + c, b - c - d]
}

#[inline(always)]
fn transform_input<S: Simd>(
    simd: S,
    input: &Grid,
    (top, left): (usize, usize),
    slot: usize,
    scratch: &mut Scratch,
) {
    let window: &[Cell] = &input.cells[top * SIDE + left..][..3 * SIDE + 4];
    let zero = i16x16::splat(simd, 0);
    for vector in 0..VECTORS {
        let mut rows = [[zero; 4]; 4];
        for (row, values) in rows.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value =
                    i16x16::load_array_ref(simd, &window[row * SIDE + column].0[vector]).max(zero);
            }
            *values = scatter(*values);
        }
        let [a, b, c, d] = rows;
        for column in 0..4 {
            let terms = scatter([a[column], b[column], c[column], d[column]]);
            for (row, term) in terms.into_iter().enumerate() {
                let pairs = &mut scratch.inputs[4 * row + column][vector].0[slot];
                term.bitcast::<i32x8<S>>().store_array(pairs);
            }
        }
    }
}

/// Writes those of a tile's outputs that are on the board.
#[inline(always)]
fn store<S: Simd>(
    output: &mut Grid,
    (top, left): (usize, usize),
    vector: usize,
    (low, high): ([i32x8<S>; 4], [i32x8<S>; 4]),
    merge: Merge,
) {
    for place in 0..4 {
        let (row, column) = (top + place / 2, left + place % 2);
        if row < output.lines && column < output.lines {
            let lanes = &mut output.cells[(row + 1) * SIDE + column + 1].0[vector];
            let mut value = low[place].saturating_narrow(high[place]);
            if merge == Merge::Add {
                value = value.saturating_add(i16x16::load_array_ref(value.simd, lanes));
            }
            value.min(CEILING).store_array(lanes);
        }
    }
}
