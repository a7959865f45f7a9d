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

/// The point whose cell holds a place given in fractions of the drawing's width and height.
pub(super) fn point_at(size: Size, across: f64, down: f64) -> Option<Point> {
    let line = |fraction: f64| {
        (0.0..1.0).contains(&fraction).then_some((fraction * f64::from(size.lines())) as u8)
    };
    size.point(line(across)?, size.lines() - 1 - line(down)?)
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
    fn the_rim_with_its_coordinates_is_no_point() {
        let at = |across, down| point_at(Size::NINE, across, down).map(|point| point.to_string());
        let inside = [at(0.5, 0.5), at(0.0, 0.0), at(0.999, 0.999), at(0.12, 0.88)];
        assert_eq!(inside.map(Option::unwrap), ["E5", "A9", "J1", "B2"]);
        assert_eq!([at(-0.01, 0.5), at(0.5, 1.01), at(1.0, 0.5)], [None, None, None]);
    }
}
