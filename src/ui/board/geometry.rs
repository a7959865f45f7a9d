//! Where things lie in the drawing. A cell is 100 units wide, and the top left corner is 0,0.

use std::fmt::Write;

use tengen_rules::{Point, PointSet, Size};

use super::frame::Frame;

pub(super) const CELL: i32 = 100;

/// The left, the top and the width of what is shown.
pub(super) fn bounds(frame: Frame) -> (i32, i32, i32) {
    let units = |lines: u8| i32::from(lines) * CELL;
    (units(frame.columns().start), units(frame.size.lines() - frame.rows().end), units(frame.lines))
}

pub(super) fn view_box(frame: Frame) -> String {
    let (left, top, width) = bounds(frame);
    format!("{left} {top} {width} {width}")
}

pub(super) fn center(size: Size, point: Point) -> (i32, i32) {
    let along = |line: u8| i32::from(line) * CELL + CELL / 2;
    (along(point.column()), i32::from(size.lines()) * CELL - along(point.row()))
}

/// The point whose cell holds a place given in fractions of the drawing's width and height.
pub(super) fn point_at(frame: Frame, across: f64, down: f64) -> Option<Point> {
    let line = |fraction: f64| {
        (0.0..1.0).contains(&fraction).then_some((fraction * f64::from(frame.lines)) as u8)
    };
    frame.point(line(across)?, frame.lines - 1 - line(down)?)
}

/// One path that repeats `shape`, given in relative commands, at each of the points.
pub(super) fn stamp(size: Size, points: PointSet, shape: &str) -> String {
    let mut path = String::new();
    for (x, y) in points.iter().map(|point| center(size, point)) {
        let _ = write!(path, "M{x} {y}{shape}");
    }
    path
}

/// A line between two different points.
pub(super) fn stroke(size: Size, from: Point, to: Point, is_arrow: bool) -> String {
    let ((x0, y0), (x, y)) = (center(size, from), center(size, to));
    let length = ((x - x0).pow(2) + (y - y0).pow(2)).isqrt();
    let (along, up) = ((x - x0) * 36 / length, (y - y0) * 36 / length);
    let barb = |side: i32| format!("M{x} {y}l{} {}", side * up / 2 - along, -side * along / 2 - up);
    format!("M{x0} {y0}L{x} {y}") + &if is_arrow { barb(1) + &barb(-1) } else { String::new() }
}

/// The row and the column through each of the points, as far as they are shown. Where the board goes
/// on past the frame, they stop just short of its coordinates.
pub(super) fn lines_through(frame: Frame, points: impl Iterator<Item = Point>) -> String {
    let ((left, top, width), last) =
        (bounds(frame), i32::from(frame.size.lines()) * CELL - CELL / 2);
    let (near, far) = (CELL / 8, width - CELL / 8);
    let [left, right, top, bottom] =
        [left + near, left + far, top + near, top + far].map(|at| at.clamp(CELL / 2, last));
    let mut path = String::new();
    for point in points {
        let (x, y) = center(frame.size, point);
        if frame.rows().contains(&point.row()) {
            let _ = write!(path, "M{left} {y}H{right}");
        }
        if frame.columns().contains(&point.column()) {
            let _ = write!(path, "M{x} {top}V{bottom}");
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rim_with_its_coordinates_is_no_point() {
        let at = |across, down| {
            point_at(Frame::whole(Size::NINE), across, down).map(|point| point.to_string())
        };
        let inside = [at(0.5, 0.5), at(0.0, 0.0), at(0.999, 0.999), at(0.12, 0.88)];
        assert_eq!(inside.map(Option::unwrap), ["E5", "A9", "J1", "B2"]);
        assert_eq!([at(-0.01, 0.5), at(0.5, 1.01), at(1.0, 0.5)], [None, None, None]);
    }
}
