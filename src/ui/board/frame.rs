use std::ops::Range;

use tengen_rules::{Point, Size};

/// The square part of a board that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    pub(super) size: Size,
    left: u8,
    bottom: u8,
    pub(super) lines: u8,
}

impl Frame {
    /// From its lowest point on the left.
    pub(crate) fn new(size: Size, corner: Point, lines: u8) -> Self {
        Self { size, left: corner.column(), bottom: corner.row(), lines }
    }

    pub(super) fn whole(size: Size) -> Self {
        Self { size, left: 0, bottom: 0, lines: size.lines() }
    }

    pub(super) fn columns(self) -> Range<u8> {
        self.left..self.left + self.lines
    }

    pub(super) fn rows(self) -> Range<u8> {
        self.bottom..self.bottom + self.lines
    }

    pub(super) fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.column()) && self.rows().contains(&point.row())
    }

    /// The point so many lines from its left and from its bottom.
    pub(super) fn point(self, column: u8, row: u8) -> Option<Point> {
        Point::new(self.left + column, self.bottom + row).filter(|&point| self.contains(point))
    }

    pub(super) fn center(self) -> Point {
        self.point(self.lines / 2, self.lines / 2).unwrap_or(self.size.center())
    }

    pub(super) fn diagonal(self) -> impl Iterator<Item = Point> {
        (0..self.lines).filter_map(move |line| self.point(line, line))
    }
}
