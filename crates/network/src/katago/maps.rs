//! A layer's values over the board, a band of channels at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use tengen_weights as stored;

use crate::products::{LANES, ROUNDER};

/// The largest board, rounded up to whole tiles.
pub(super) const SIDE: usize = 20;
/// The same with a border.
pub(super) const FRAMED: usize = SIDE + 2;

/// The integer that stands for the largest activation. A tile's transform makes up to 8.5 times that.
const CEILING: f32 = 3800.0;

/// One number for each channel of a band.
pub(super) type Band = [f32; LANES];

/// What lies off the board means nothing.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Map(pub(super) [[Band; SIDE]; SIDE]);

/// Activations as integers. It is zero off the board, which starts at row 1 and column 1.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Grid(pub(super) [[[i16; LANES]; FRAMED]; FRAMED]);

impl Map {
    pub(super) const ZERO: Self = Self([[[0.0; LANES]; SIDE]; SIDE]);
}

impl Grid {
    pub(super) const ZERO: Self = Self([[[0; LANES]; FRAMED]; FRAMED]);
}

/// The last band is filled up with zeros.
pub(super) fn in_bands(numbers: &[f32]) -> Vec<Band> {
    let mut bands = vec![[0.0; LANES]; numbers.len().div_ceil(LANES)];
    bands.as_flattened_mut()[..numbers.len()].copy_from_slice(numbers);
    bands
}

#[inline(always)]
pub(super) fn halves<S: Simd>(simd: S, band: &Band) -> [f32x8<S>; 2] {
    let halves = band.as_chunks().0;
    [f32x8::load_array_ref(simd, &halves[0]), f32x8::load_array_ref(simd, &halves[1])]
}

/// The larger of two, of which the first is not negative. Such floats order as their bits do, and
/// platforms agree on integers where they differ on NaN.
#[inline(always)]
pub(super) fn larger<S: Simd>(first: f32x8<S>, second: f32x8<S>) -> f32x8<S> {
    first.bitcast::<i32x8<S>>().max(second.bitcast::<i32x8<S>>()).bitcast()
}

/// A scale and a bias for each channel, after which negative values become zero.
#[derive(Clone)]
pub(super) struct Norm {
    channels: usize,
    pub(super) scales: Vec<Band>,
    pub(super) biases: Vec<Band>,
}

/// Each channel's activations over the board.
pub(super) struct Pooled {
    pub(super) means: Vec<f32>,
    pub(super) largest: Vec<f32>,
}

impl Norm {
    pub(super) fn new(norm: &stored::Norm) -> Self {
        let (scales, biases) = (in_bands(&norm.scales), in_bands(&norm.biases));
        Self { channels: norm.scales.len(), scales, biases }
    }

    pub(super) fn bands(&self) -> usize {
        self.scales.len()
    }

    /// As if the `shifts` were added to the channels first.
    pub(super) fn shifted(&self, shifts: &[f32]) -> Self {
        let (mut norm, scales) = (self.clone(), self.scales.as_flattened());
        for (bias, (scale, shift)) in
            norm.biases.as_flattened_mut().iter_mut().zip(scales.iter().zip(shifts))
        {
            *bias += scale * shift;
        }
        norm
    }

    #[inline(always)]
    pub(super) fn pool<S: Simd>(&self, simd: S, maps: &[Map], lines: usize) -> Pooled {
        let (mut means, mut largest) = (Vec::new(), Vec::new());
        for (band, map) in maps[..self.bands()].iter().enumerate() {
            let (scales, biases) =
                (halves(simd, &self.scales[band]), halves(simd, &self.biases[band]));
            let zero = f32x8::splat(simd, 0.0);
            let (mut sums, mut peaks) = ([zero; 2], [zero; 2]);
            for row in &map.0[..lines] {
                for point in &row[..lines] {
                    for (half, values) in halves(simd, point).into_iter().enumerate() {
                        let active = larger(zero, values * scales[half] + biases[half]);
                        (sums[half], peaks[half]) =
                            (sums[half] + active, larger(peaks[half], active));
                    }
                }
            }
            for half in 0..2 {
                means.extend((sums[half] / (lines * lines) as f32).to_array());
                largest.extend(peaks[half].to_array());
            }
        }
        means.truncate(self.channels);
        largest.truncate(self.channels);
        Pooled { means, largest }
    }

    /// Rounds the activations to integers, and gives what 1 then stands for.
    #[inline(always)]
    pub(super) fn activate<S: Simd>(
        &self,
        simd: S,
        maps: &[Map],
        lines: usize,
        grids: &mut [Grid],
    ) -> f32 {
        let unit = self.peak(simd, maps, lines).max(1e-6) / CEILING;
        let (rounder, zero) = (f32x8::splat(simd, ROUNDER), ROUNDER.to_bits().cast_signed());
        for (band, (map, grid)) in maps[..self.bands()].iter().zip(grids).enumerate() {
            let (scales, biases) =
                (halves(simd, &self.scales[band]), halves(simd, &self.biases[band]));
            let scales = [scales[0] / unit, scales[1] / unit];
            let biases = [biases[0] / unit, biases[1] / unit];
            for (row, cells) in map.0[..lines].iter().zip(&mut grid.0[1..]) {
                for (point, cell) in row[..lines].iter().zip(&mut cells[1..]) {
                    let mut rounded = [i32x8::splat(simd, 0); 2];
                    for (half, values) in halves(simd, point).into_iter().enumerate() {
                        let active =
                            larger(rounder, values * scales[half] + biases[half] + rounder);
                        rounded[half] = active.bitcast::<i32x8<S>>() - zero;
                    }
                    rounded[0].saturating_narrow(rounded[1]).store_array(cell);
                }
            }
        }
        unit
    }

    /// The largest activation.
    #[inline(always)]
    fn peak<S: Simd>(&self, simd: S, maps: &[Map], lines: usize) -> f32 {
        let mut peaks = [f32x8::splat(simd, 0.0); 2];
        for (band, map) in maps[..self.bands()].iter().enumerate() {
            let (scales, biases) =
                (halves(simd, &self.scales[band]), halves(simd, &self.biases[band]));
            for row in &map.0[..lines] {
                for point in &row[..lines] {
                    for (half, values) in halves(simd, point).into_iter().enumerate() {
                        peaks[half] = larger(peaks[half], values * scales[half] + biases[half]);
                    }
                }
            }
        }
        f32::from_bits(larger(peaks[0], peaks[1]).bitcast::<i32x8<S>>().reduce_max() as u32)
    }
}
