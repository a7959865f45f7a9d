//! The activations of one layer.

use super::weights::CHANNELS;
use crate::products::LANES;

/// The integer that stands for 1.
pub(crate) const UNIT: f32 = 256.0;
/// A convolution adds four activations in 16 bits, so none may be larger.
pub(crate) const CEILING: i16 = i16::MAX / 4;

pub(crate) const VECTORS: usize = CHANNELS / LANES;

/// The largest board, rounded up to whole tiles, with a border.
pub(crate) const SIDE: usize = 22;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Cell(pub(crate) [[i16; LANES]; VECTORS]);

impl Cell {
    pub(crate) const ZERO: Self = Self([[0; LANES]; VECTORS]);
}

/// Zero everywhere but on the board, which starts at row 1 and column 1.
pub(crate) struct Grid {
    pub(crate) lines: usize,
    pub(crate) cells: Box<[Cell]>,
}

impl Grid {
    pub(crate) fn new(lines: usize) -> Self {
        Self { lines, cells: vec![Cell::ZERO; SIDE * SIDE].into() }
    }

    pub(crate) fn area(&self) -> usize {
        self.lines * self.lines
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks_exact(SIDE).skip(1).take(self.lines).map(|row| &row[1..=self.lines])
    }

    #[inline(always)]
    pub(crate) fn points_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let lines = self.lines;
        self.cells
            .chunks_exact_mut(SIDE)
            .skip(1)
            .take(lines)
            .flat_map(move |row| &mut row[1..=lines])
    }
}
