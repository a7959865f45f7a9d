//! Rows of 16-bit inputs times a matrix of 16-bit weights.
//!
//! Channels go in bands of [`LANES`], so that every stride is a constant whatever a network's width.
//! The products are dot products of pairs, one instruction in wasm and on x86.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};

/// The channels in a band.
pub(crate) const LANES: usize = 16;
const PAIRS: usize = LANES / 2;
/// The most rows in one multiplication.
pub(crate) const ROWS: usize = 25;

/// Adding this to a float leaves the nearest integer in its lowest bits.
pub(crate) const ROUNDER: f32 = (3 << 22) as f32;

/// The weights from one band to another. For each pair of inputs, the two weights of every output
/// lie side by side.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Square(pub(crate) [[[i16; LANES]; PAIRS]; 2]);

/// One band of each row. Each 32 bits hold a pair of channels.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Rows(pub(crate) [[i32; PAIRS]; ROWS]);

/// One band of each row's results, in two halves.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Sums(pub(crate) [[[i32; 8]; 2]; ROWS]);

impl Square {
    /// Takes channels by their numbers in the whole layer.
    pub(crate) fn set(&mut self, input: usize, output: usize, weight: i16) {
        self.0[output % LANES / 8][input % LANES / 2][output % 8 * 2 + input % 2] = weight;
    }
}

/// One band of outputs for the first `count` rows, from every band of the inputs. The sums of other
/// rows may be overwritten.
#[inline(never)]
pub(crate) fn multiply<S: Simd>(
    simd: S,
    (inputs, count): (&[Rows], usize),
    weights: &[Square],
    sums: &mut Sums,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut first = 0;
            while first < count {
                let (rows, left) = ((inputs, first), count - first);
                // With five rows in narrow vectors, the sums no longer fit V8's registers.
                first += match S::i32s::LEN {
                    ..8 if left < 3 => group::<S, 1, 2>(simd, rows, weights, sums),
                    ..8 => group::<S, 4, 1>(simd, rows, weights, sums),
                    _ if left < 4 || left.is_multiple_of(4) && !left.is_multiple_of(5) => {
                        group::<S, 4, 2>(simd, rows, weights, sums)
                    }
                    _ => group::<S, 5, 2>(simd, rows, weights, sums),
                };
            }
        },
    );
}

/// `COUNT` rows at once, and `HALVES` of their outputs at a time. Gives that count.
#[inline(always)]
fn group<S: Simd, const COUNT: usize, const HALVES: usize>(
    simd: S,
    (inputs, first): (&[Rows], usize),
    weights: &[Square],
    output: &mut Sums,
) -> usize {
    let first = first.min(ROWS - COUNT);
    for half in (0..2).step_by(HALVES) {
        let mut sums = [[i32x8::splat(simd, 0); HALVES]; COUNT];
        for (rows, square) in inputs.iter().zip(weights) {
            for pair in 0..PAIRS {
                for (sums, row) in sums.iter_mut().zip(&rows.0[first..][..COUNT]) {
                    let input: i16x16<S> = i32x8::splat(simd, row[pair]).bitcast();
                    for (sum, weights) in sums.iter_mut().zip(&square.0[half..]) {
                        let weights = i16x16::load_array_ref(simd, &weights[pair]);
                        *sum += input.pairwise_dot_product(weights);
                    }
                }
            }
        }
        for (sums, output) in sums.iter().zip(&mut output.0[first..]) {
            for (sum, output) in sums.iter().zip(&mut output[half..]) {
                sum.store_array(output);
            }
        }
    }
    COUNT
}
