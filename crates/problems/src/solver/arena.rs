//! The points of one fight as the bits of a number: up to 9×9, and a ring around them.

use std::iter::from_fn;

use tengen_rules::{Point, PointSet, Size};

use crate::Square;

/// A set of the arena's points.
pub(super) type Bits = u128;

/// No stone stands on the ring, so no shift carries one round to the next row.
const STRIDE: u32 = Square::MOST_SOLVED as u32 + 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Arena {
    corner: Point,
    /// Where stones are played.
    pub(super) field: Bits,
    /// The ring, where the board has it. These points are liberties that nobody can fill.
    pub(super) rim: Bits,
    /// The first line of the board.
    pub(super) edge: Bits,
}

impl Arena {
    pub(super) fn new(size: Size, square: Square) -> Option<Self> {
        let mut arena = Self { corner: square.corner(), field: 0, rim: 0, edge: 0 };
        (square.lines() <= Square::MOST_SOLVED).then(|| {
            arena.field = arena.bits(square.points());
            arena.rim = arena.bits(size.around(square.points()));
            arena.edge = arena.field & grown(!(arena.field | arena.rim));
            arena
        })
    }

    /// Leaves out the points that lie beyond the ring.
    pub(super) fn bits(&self, points: impl Into<PointSet>) -> Bits {
        let line = |at: u8, from: u8| {
            (u32::from(at) + 1).checked_sub(from.into()).filter(|&line| line < STRIDE)
        };
        let bit = |point: Point| {
            let row = line(point.row(), self.corner.row())?;
            Some(1 << (row * STRIDE + line(point.column(), self.corner.column())?))
        };
        points.into().iter().filter_map(bit).fold(0, |all, bit: Bits| all | bit)
    }

    pub(super) fn point(&self, bit: Bits) -> Option<Point> {
        let index = bit.trailing_zeros();
        let line = |line: u32, from: u8| (line as u8 + from).checked_sub(1);
        let row = line(index / STRIDE, self.corner.row()).filter(|_| bit != 0)?;
        Point::new(line(index % STRIDE, self.corner.column())?, row)
    }

    pub(super) fn points(&self, bits: Bits) -> PointSet {
        each(bits).filter_map(|bit| self.point(bit)).collect()
    }
}

/// These points and their neighbours, some of which may be off the board.
#[inline]
pub(super) fn grown(bits: Bits) -> Bits {
    bits | bits << 1 | bits >> 1 | bits << STRIDE | bits >> STRIDE
}

/// The points that have one of these on each of their four diagonals in turn.
pub(super) fn diagonals(bits: Bits) -> [Bits; 4] {
    [bits << (STRIDE - 1), bits << (STRIDE + 1), bits >> (STRIDE - 1), bits >> (STRIDE + 1)]
}

/// The points of `within` that are joined to one of the `seeds`.
pub(super) fn flood(seeds: Bits, within: Bits) -> Bits {
    let mut part = seeds & within;
    loop {
        let next = grown(part) & within;
        if next == part {
            return part;
        }
        part = next;
    }
}

#[inline]
pub(super) fn lowest(bits: Bits) -> Bits {
    bits & bits.wrapping_neg()
}

pub(super) fn each(mut bits: Bits) -> impl Iterator<Item = Bits> {
    from_fn(move || {
        let bit = lowest(bits);
        bits ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// The connected parts of `within` that hold one of the `seeds`.
pub(super) fn parts(mut seeds: Bits, within: Bits) -> impl Iterator<Item = Bits> {
    seeds &= within;
    from_fn(move || {
        let part = flood(lowest(seeds), within);
        seeds &= !part;
        (part != 0).then_some(part)
    })
}
