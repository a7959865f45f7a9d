//! A 3×3 convolution by Winograd's F(4×4, 3×3).
//!
//! Each 4×4 tile of outputs takes 36 products for a pair of channels, in place of 144. The transforms
//! are scaled so that those of the weights and of the outputs are exact in integers. That of the
//! inputs gives up three bits between its two passes, to stay within sixteen.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};

use super::kernels::Kernels;
use super::maps::{Grid, Map, halves};
use crate::products::{LANES, Rows, Square, Sums, multiply};

const TILE: usize = 4;
/// The side of a tile's inputs, and of its transform.
pub(super) const WINDOW: usize = TILE + 2;
pub(super) const TERMS: usize = WINDOW * WINDOW;

/// What each term takes of a kernel's three weights along one axis. Done twice to weights of 8 bits,
/// it stays within 16.
const SPREAD: [[i16; 3]; WINDOW] =
    [[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 3]];

const DROPPED_BITS: u32 = 3;
/// The three transforms together multiply by 24 along each axis.
const GAIN: f32 = ((24 * 24) >> DROPPED_BITS) as f32;

/// What becomes of the values that the output held.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Merge {
    Replace,
    Add,
}

pub(super) struct Scratch {
    /// By term and band.
    pub(super) inputs: Vec<Rows>,
    /// One column of terms for one band of outputs, likewise.
    pub(super) weights: Vec<Square>,
    pub(super) sums: Box<[Sums; TERMS]>,
}

/// Transformed, the kernels are four times as large, and fetching that from memory takes longer than
/// making it again.
pub(super) type Winograd = Kernels<3>;

impl Winograd {
    /// An input of 1 stands for `unit`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        simd: S,
        (grids, unit): (&[Grid], f32),
        (maps, merge): (&mut [Map], Merge),
        lines: usize,
        Scratch { inputs, weights, sums }: &mut Scratch,
    ) {
        let (across, bands_in) = (lines.div_ceil(TILE), self.bands_in);
        let inputs = &mut inputs[..TERMS * bands_in];
        for (band, grid) in grids[..bands_in].iter().enumerate() {
            for tile in 0..across * across {
                let corner = (TILE * (tile / across), TILE * (tile % across));
                transform_input(simd, grid, corner, tile, (&mut inputs[band..], bands_in));
            }
        }
        let bands = self.kernels.chunks_exact(bands_in).zip(&self.scales);
        for ((kernels, scales), map) in bands.zip(maps) {
            for (column, mix) in SPREAD.into_iter().enumerate() {
                for (band, kernel) in kernels.iter().enumerate() {
                    transform_kernel(simd, kernel, mix, (&mut weights[band..], bands_in));
                }
                for (row, weights) in weights.chunks_exact(bands_in).take(WINDOW).enumerate() {
                    // The last terms make only a tile's last row, which may lie off the board.
                    let is_spared = row == WINDOW - 1 && !lines.is_multiple_of(TILE);
                    let (term, count) =
                        (WINDOW * row + column, across * (across - usize::from(is_spared)));
                    multiply(
                        simd,
                        (&inputs[term * bands_in..][..bands_in], count),
                        weights,
                        &mut sums[term],
                    );
                }
            }
            for (half, scales) in halves(simd, scales).into_iter().enumerate() {
                let scales = scales * (unit / GAIN);
                for tile in 0..across * across {
                    let corner = (TILE * (tile / across), TILE * (tile % across));
                    transform_output(simd, sums, (tile, half), scales, (map, merge), corner);
                }
            }
        }
    }
}

/// The whole of [`SPREAD`] at once.
#[inline(always)]
fn spread<S: Simd>([a, b, c]: [i16x16<S>; 3]) -> [i16x16<S>; WINDOW] {
    let (ends, middle) = ((a + c) * -4, b << 2);
    let (rising, twice) = (a + (c << 2), b + b);
    [a * 6, ends - middle, ends + middle, rising + twice, rising - twice, c * 3]
}

/// One axis of a tile's inputs. Every term takes exactly one of `e` and `f`.
#[inline(always)]
fn scatter<S: Simd>([a, b, c, d, e, f]: [i16x16<S>; WINDOW]) -> [i16x16<S>; WINDOW] {
    let (even, odd) = (e - (c << 2), d - (b << 2));
    let (rise, twice) = (e - c, (d - b) + (d - b));
    [
        ((a - c) << 2) + rise,
        even + odd,
        even - odd,
        rise + twice,
        rise - twice,
        f - d - (twice + twice),
    ]
}

/// One axis of a tile's outputs.
#[inline(always)]
fn gather<S: Simd>([a, b, c, d, e, f]: [i32x8<S>; WINDOW]) -> [i32x8<S>; TILE] {
    let (near, near_gap, far, far_gap) = (b + c, b - c, d + e, d - e);
    [
        a + near + far,
        near_gap + far_gap + far_gap,
        near + (far << 2),
        near_gap + ((far_gap + f) << 3),
    ]
}

/// One column of a kernel's terms. Those of one band lie `stride` apart, here and for the inputs.
#[inline(always)]
fn transform_kernel<S: Simd>(
    simd: S,
    kernel: &[[Square; 3]; 3],
    mix: [i16; 3],
    (terms, stride): (&mut [Square], usize),
) {
    let terms = &mut terms[..=(WINDOW - 1) * stride];
    for vector in 0..LANES {
        let mut column = [i16x16::splat(simd, 0); 3];
        for (value, taps) in column.iter_mut().zip(kernel) {
            for (tap, share) in taps.iter().zip(mix) {
                *value += i16x16::load_array_ref(simd, &tap.0.as_flattened()[vector]) * share;
            }
        }
        for (row, term) in spread(column).into_iter().enumerate() {
            term.store_array(&mut terms[row * stride].0.as_flattened_mut()[vector]);
        }
    }
}

#[inline(always)]
fn transform_input<S: Simd>(
    simd: S,
    grid: &Grid,
    (top, left): (usize, usize),
    tile: usize,
    (terms, stride): (&mut [Rows], usize),
) {
    let zero = i16x16::splat(simd, 0);
    let mut rows = [[zero; WINDOW]; WINDOW];
    for (row, cells) in rows.iter_mut().zip(&grid.0[top..][..WINDOW]) {
        let mut values = [zero; WINDOW];
        for (value, cell) in values.iter_mut().zip(&cells[left..][..WINDOW]) {
            *value = i16x16::load_array_ref(simd, cell);
        }
        // A half in every term, so that the shift rounds to the nearest.
        values[4] += 1 << (DROPPED_BITS - 1);
        values[5] += 1 << (DROPPED_BITS - 1);
        for (kept, term) in row.iter_mut().zip(scatter(values)) {
            *kept = term >> DROPPED_BITS;
        }
    }
    for column in 0..WINDOW {
        let [a, b, c, d, e, f] = &rows;
        let values = [a[column], b[column], c[column], d[column], e[column], f[column]];
        for (row, term) in scatter(values).into_iter().enumerate() {
            let place = &mut terms[(WINDOW * row + column) * stride].0[tile];
            term.bitcast::<i32x8<S>>().store_array(place);
        }
    }
}

#[inline(always)]
fn transform_output<S: Simd>(
    simd: S,
    sums: &[Sums; TERMS],
    (tile, half): (usize, usize),
    scales: f32x8<S>,
    (map, merge): (&mut Map, Merge),
    (top, left): (usize, usize),
) {
    let zero = i32x8::splat(simd, 0);
    let mut columns = [[zero; TILE]; WINDOW];
    for (column, gathered) in columns.iter_mut().enumerate() {
        let mut terms = [zero; WINDOW];
        for (row, term) in terms.iter_mut().enumerate() {
            *term = i32x8::load_array_ref(simd, &sums[WINDOW * row + column].0[tile][half]);
        }
        *gathered = gather(terms);
    }
    for (row, points) in map.0[top..][..TILE].iter_mut().enumerate() {
        let [a, b, c, d, e, f] = &columns;
        let totals = gather([a[row], b[row], c[row], d[row], e[row], f[row]]);
        for (point, total) in points[left..][..TILE].iter_mut().zip(totals) {
            let place = &mut point.as_chunks_mut().0[half];
            let mut value = total.to_float::<f32x8<S>>() * scales;
            if merge == Merge::Add {
                value += f32x8::load_array_ref(simd, place);
            }
            value.store_array(place);
        }
    }
}
