//! Winograd's transforms along one axis, and their transposes for the gradients.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use tengen_network::CHANNELS;

pub(crate) const VECTORS: usize = CHANNELS / 8;

/// The channels of one point.
pub(crate) type Cell = [[f32; 8]; VECTORS];

pub(crate) trait Transform<const FROM: usize, const TO: usize> {
    fn along<S: Simd>(values: [f32x8<S>; FROM]) -> [f32x8<S>; TO];

    /// Along both axes of a square.
    #[inline(always)]
    fn square<S: Simd>(square: &[[f32x8<S>; FROM]; FROM]) -> [[f32x8<S>; TO]; TO] {
        let mut columns = [[square[0][0]; FROM]; TO];
        for (row, &values) in square.iter().enumerate() {
            for (column, value) in columns.iter_mut().zip(Self::along(values)) {
                column[row] = value;
            }
        }
        let mut rows = [[square[0][0]; TO]; TO];
        for (column, &values) in columns.iter().enumerate() {
            for (row, value) in rows.iter_mut().zip(Self::along(values)) {
                row[column] = value;
            }
        }
        rows
    }
}

pub(crate) struct Input;
pub(crate) struct InputTransposed;
pub(crate) struct Output;
pub(crate) struct OutputTransposed;

impl Transform<6, 6> for Input {
    #[inline(always)]
    fn along<S: Simd>([a, b, c, d, e, f]: [f32x8<S>; 6]) -> [f32x8<S>; 6] {
        let (even, odd) = (c.mul_add(-4.0, e), b.mul_add(-4.0, d));
        let (near, far) = (e - c, d - b);
        [
            a.mul_add(4.0, even - c),
            even + odd,
            even - odd,
            far.mul_add(2.0, near),
            far.mul_add(-2.0, near),
            f - d.mul_add(4.0, odd),
        ]
    }
}

impl Transform<6, 6> for InputTransposed {
    #[inline(always)]
    fn along<S: Simd>([a, b, c, d, e, f]: [f32x8<S>; 6]) -> [f32x8<S>; 6] {
        let (sum, gap, far_sum, far_gap) = (b + c, b - c, d + e, d - e);
        [
            a * 4.0,
            (f - gap).mul_add(4.0, far_gap * -2.0),
            a.mul_add(-5.0, sum.mul_sub(-4.0, far_sum)),
            f.mul_add(-5.0, far_gap.mul_add(2.0, gap)),
            a + sum + far_sum,
            f,
        ]
    }
}

impl Transform<6, 4> for Output {
    #[inline(always)]
    fn along<S: Simd>([a, b, c, d, e, f]: [f32x8<S>; 6]) -> [f32x8<S>; 4] {
        let (sum, gap, far_sum, far_gap) = (b + c, b - c, d + e, d - e);
        [
            a + sum + far_sum,
            far_gap.mul_add(2.0, gap),
            far_sum.mul_add(4.0, sum),
            far_gap.mul_add(8.0, gap + f),
        ]
    }
}

impl Transform<4, 6> for OutputTransposed {
    #[inline(always)]
    fn along<S: Simd>([a, b, c, d]: [f32x8<S>; 4]) -> [f32x8<S>; 6] {
        let (even, odd, far_even, far_odd) = (a + c, b + d, c.mul_add(4.0, a), d.mul_add(4.0, b));
        [
            a,
            even + odd,
            even - odd,
            far_odd.mul_add(2.0, far_even),
            far_odd.mul_add(-2.0, far_even),
            d,
        ]
    }
}
