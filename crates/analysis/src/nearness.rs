use tengen_rules::{Point, PointSet, Size};

/// In lines, with a diagonal step counting as one.
pub(crate) fn distance(one: Point, other: Point) -> u8 {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
}

pub(crate) fn within(size: Size, centre: Point, lines: u8) -> PointSet {
    size.points().iter().filter(|&point| distance(point, centre) <= lines).collect()
}
