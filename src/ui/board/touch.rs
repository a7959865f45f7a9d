//! Tells a tap from a scroll, and from a drag of the pending stone.

use tengen_rules::Point;

/// How far a finger may slip, in CSS pixels, and still be tapping.
const SLIP: i32 = 10;

/// One finger, from when it lands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    start: (i32, i32),
    point: Point,
    /// The pending stone that it landed on or beside.
    held: Option<Point>,
    moved: bool,
}

impl Touch {
    pub(super) fn land(start: (i32, i32), point: Point, pending: Option<Point>) -> Self {
        let held = pending.filter(|&pending| within_reach(pending, point));
        Self { start, point, held, moved: false }
    }

    /// Follows the finger, and says whether it is dragging the pending stone.
    pub(super) fn drags_at(&mut self, (x, y): (i32, i32)) -> bool {
        self.moved |= (x - self.start.0).abs().max((y - self.start.1).abs()) > SLIP;
        self.moved && self.held.is_some()
    }

    /// The point tapped, if lifting the finger now ends a tap.
    pub(super) fn tap(self) -> Option<Point> {
        (!self.moved).then_some(self.point)
    }

    /// Where a dragged stone goes back to when the touch is cancelled.
    pub(super) fn held(self) -> Option<Point> {
        self.held
    }
}

/// A fingertip is wider than a cell of 19×19, so the stone can be picked up from next to it.
pub(super) fn within_reach(pending: Point, point: Point) -> bool {
    pending.column().abs_diff(point.column()) <= 1 && pending.row().abs_diff(point.row()) <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn land(at: &str, pending: &str) -> Touch {
        Touch::land((100, 100), at.parse().unwrap(), pending.parse().ok())
    }

    #[test]
    fn a_slip_is_still_a_tap_where_the_finger_landed() {
        let mut touch = land("D4", "D4");
        assert!(!touch.drags_at((106, 95)));
        assert_eq!(touch.tap(), "D4".parse().ok());
    }

    #[test]
    fn a_moving_finger_drags_only_a_stone_within_reach_and_never_taps() {
        for (pending, drags) in [("E5", true), ("F5", false), ("", false)] {
            let mut touch = land("D4", pending);
            assert_eq!(touch.drags_at((130, 100)), drags);
            touch.drags_at((100, 100));
            assert_eq!(touch.tap(), None);
        }
    }
}
