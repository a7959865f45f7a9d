//! What a key means on the board.

use tengen_rules::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    GoTo(Point),
    Choose,
    TellLiberties,
}

/// Remembers the coordinate being typed, since `D1` may yet become `D12`.
#[derive(Default)]
pub(super) struct Keyboard {
    tens_typed: bool,
}

impl Keyboard {
    pub(super) fn press(&mut self, key: &str, size: Size, cursor: Point) -> Option<Command> {
        let tens_typed = std::mem::take(&mut self.tens_typed);
        let (column, row, last) = (cursor.column(), cursor.row(), size.lines() - 1);
        let (column, row) = match key.as_bytes() {
            b"Enter" | b" " => return Some(Command::Choose),
            // I is the one letter that names no column.
            b"?" | b"i" | b"I" => return Some(Command::TellLiberties),
            b"ArrowLeft" => (column.saturating_sub(1), row),
            b"ArrowRight" => (last.min(column + 1), row),
            b"ArrowUp" => (column, last.min(row + 1)),
            b"ArrowDown" => (column, row.saturating_sub(1)),
            b"Home" => (0, row),
            b"End" => (last, row),
            b"PageUp" => (column, last),
            b"PageDown" => (column, 0),
            [digit @ b'0'..=b'9'] if tens_typed => (column, digit - b'0' + 9),
            [digit @ b'1'..=b'9'] => {
                self.tens_typed = *digit == b'1' && size.lines() > 9;
                (column, digit - b'1')
            }
            [_] => (format!("{key}1").parse::<Point>().ok()?.column(), row),
            _ => return None,
        };
        size.point(column, row).map(Command::GoTo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cursor_after(size: Size, keys: &str) -> String {
        let mut keyboard = Keyboard::default();
        let cursor = keys.split(' ').fold(size.center(), |cursor, key| {
            match keyboard.press(key, size, cursor) {
                Some(Command::GoTo(point)) => point,
                _ => cursor,
            }
        });
        cursor.to_string()
    }

    #[test]
    fn typing_a_coordinate_goes_there() {
        assert_eq!(cursor_after(Size::NINETEEN, "q 1 6"), "Q16");
        assert_eq!(cursor_after(Size::NINETEEN, "J 1 0 a 1"), "A1");
        assert_eq!(cursor_after(Size::NINETEEN, "a 1 b 2"), "B2");
        assert_eq!(cursor_after(Size::NINE, "t 1 2"), "E2");
    }

    #[test]
    fn arrows_stop_at_the_edge() {
        assert_eq!(cursor_after(Size::NINE, "End ArrowRight PageDown ArrowDown ArrowUp"), "J2");
    }
}
