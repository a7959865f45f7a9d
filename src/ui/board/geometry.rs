//! Where things lie in the drawing. A cell is 100 units wide, and the top left corner is 0,0.

use std::fmt::Write;

use tengen_rules::{Point, PointSet, Size};

pub(super) const CELL: i32 = 100;

pub(super) fn width(size: Size) -> i32 {
    i32::from(size.lines()) * CELL
}

pub(super) fn view_box(size: Size) -> String {
    format!("0 0 {0} {0}", width(size))
}

pub(super) fn center(size: Size, point: Point) -> (i32, i32) {
    let along = |line: u8| i32::from(line) * CELL + CELL / 2;
    (along(point.column()), width(size) - along(point.row()))
}

/// The point nearest to a place given in fractions of the drawing's width and height.
pub(super) fn nearest(size: Size, across: f64, down: f64) -> Point {
    let last = size.lines() - 1;
    let line = |fraction: f64| ((fraction * f64::from(size.lines())) as u8).min(last);
    size.point(line(across), last - line(down)).unwrap_or(size.center())
}

/// One path that repeats `shape`, given in relative commands, at each of the points.
pub(super) fn stamp(size: Size, points: PointSet, shape: &str) -> String {
    let mut path = String::new();
    for (x, y) in points.iter().map(|point| center(size, point)) {
        let _ = write!(path, "M{x} {y}{shape}");
    }
    path
}

/// The row and the column through each of the points, from edge to edge.
pub(super) fn lines_through(size: Size, points: impl Iterator<Item = Point>) -> String {
    let (near, far) = (CELL / 2, width(size) - CELL / 2);
    let mut path = String::new();
    for (x, y) in points.map(|point| center(size, point)) {
        let _ = write!(path, "M{near} {y}H{far}M{x} {near}V{far}");
    }
    path
}

pub(super) fn diagonal(size: Size) -> impl Iterator<Item = Point> {
    (0..size.lines()).filter_map(move |line| size.point(line, line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_on_or_beyond_the_board_snaps_to_the_nearest_point() {
        let at = |across, down| nearest(Size::NINE, across, down).to_string();
        assert_eq!(
            [at(0.5, 0.5), at(-0.1, -0.1), at(1.2, 1.0), at(0.12, 0.88)],
            ["E5", "A9", "J1", "B2"]
        );
    }
}
