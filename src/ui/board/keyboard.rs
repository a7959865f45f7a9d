//! What a key means on the board.

use tengen_rules::Point;

use super::frame::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    GoTo(Point),
    Choose,
    TellLiberties,
    /// What was typed names no point of this board.
    TellOffBoard,
}

/// The coordinate being typed, since `D1` may yet become `D12`, or `D14` on a board without one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Keyboard {
    #[default]
    Idle,
    Row(u8),
    /// A 1, on a zoomed board that hides the first row but shows some from 10 up.
    Teens,
    /// I is the one letter that names no column.
    AfterI,
    /// Enter must not play wherever the cursor has got to. A letter or an arrow starts afresh.
    OffBoard,
}

impl Keyboard {
    pub(super) fn refuses_enter(self) -> bool {
        matches!(self, Self::Teens | Self::OffBoard)
    }

    pub(super) fn press(&mut self, key: &str, frame: Frame, cursor: Point) -> Option<Command> {
        let (column, row, columns, rows) =
            (cursor.column(), cursor.row(), frame.columns(), frame.rows());
        let go = |typed, point: Option<Point>| match point.filter(|&point| frame.contains(point)) {
            Some(point) => (typed, Command::GoTo(point)),
            None => (Self::OffBoard, Command::TellOffBoard),
        };
        let step = |column: u8, row: u8| {
            let column = column.clamp(columns.start, columns.end - 1);
            go(Self::Idle, Point::new(column, row.clamp(rows.start, rows.end - 1)))
        };
        let to_row = |number: u8| go(Self::Row(number), Point::new(column, number.wrapping_sub(1)));
        let command;
        (*self, command) = match (key.as_bytes(), *self) {
            (b"Enter" | b" ", typed) if typed.refuses_enter() => go(typed, None),
            ([b'0'..=b'9'], typed @ (Self::OffBoard | Self::AfterI)) => go(typed, None),
            (b"Enter" | b" ", _) => (Self::Idle, Command::Choose),
            (b"?" | b"i" | b"I", _) => (Self::AfterI, Command::TellLiberties),
            (b"ArrowLeft", _) => step(column.saturating_sub(1), row),
            (b"ArrowRight", _) => step(column + 1, row),
            (b"ArrowUp", _) => step(column, row + 1),
            (b"ArrowDown", _) => step(column, row.saturating_sub(1)),
            (b"Home", _) => step(0, row),
            (b"End", _) => step(u8::MAX, row),
            (b"PageUp", _) => step(column, u8::MAX),
            (b"PageDown", _) => step(column, 0),
            ([digit @ b'0'..=b'9'], Self::Row(tens)) => to_row(tens * 10 + (digit - b'0')),
            ([digit @ b'0'..=b'9'], Self::Teens) => to_row(10 + (digit - b'0')),
            (b"1", _) if rows.start > 0 && rows.end >= 10 => (Self::Teens, Command::GoTo(cursor)),
            ([digit @ b'0'..=b'9'], _) => to_row(digit - b'0'),
            ([b'a'..=b'z' | b'A'..=b'Z'], _) => {
                go(Self::Idle, format!("{key}{}", row + 1).parse().ok())
            }
            _ => return None,
        };
        Some(command)
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::Size;

    use super::*;

    /// The point that Enter plays after these keys, if any.
    fn played_in(frame: Frame, keys: &str) -> Option<String> {
        let mut keyboard = Keyboard::default();
        let cursor = keys.split(' ').fold(frame.center(), |cursor, key| {
            match keyboard.press(key, frame, cursor) {
                Some(Command::GoTo(point)) => point,
                _ => cursor,
            }
        });
        (keyboard.press("Enter", frame, cursor) == Some(Command::Choose))
            .then(|| cursor.to_string())
    }

    fn played_after(size: Size, keys: &str) -> Option<String> {
        played_in(Frame::whole(size), keys)
    }

    /// Every square of the board along its diagonal, which gives every range of rows and of columns.
    fn frames(size: Size) -> impl Iterator<Item = Frame> {
        Frame::whole(size).diagonal().flat_map(move |corner| {
            (2..=size.lines() - corner.row()).map(move |lines| Frame::new(size, corner, lines))
        })
    }

    #[test]
    fn a_typed_coordinate_is_played_exactly_or_not_at_all() {
        for frame in Size::STANDARD.into_iter().flat_map(frames) {
            let numbers = if frame == Frame::whole(frame.size) { 300 } else { 30 };
            for (letter, number) in ('a'..='z').flat_map(|l| (0..numbers).map(move |n| (l, n))) {
                let name = format!("{letter}{number}");
                let keys: Vec<_> = name.chars().map(String::from).collect();
                let point = name.parse().ok().filter(|&point: &Point| frame.contains(point));
                let played = played_in(frame, &keys.join(" "));
                assert_eq!(played, point.map(|p| p.to_string()), "{name} in {frame:?}");
            }
        }
    }

    #[test]
    fn no_key_of_a_shown_coordinate_is_called_off_the_board() {
        for frame in frames(Size::NINETEEN) {
            for point in frame.diagonal() {
                let (mut keyboard, cursor) = (Keyboard::default(), frame.center());
                for key in point.to_string().chars().map(String::from) {
                    let command = keyboard.press(&key, frame, cursor);
                    assert!(matches!(command, Some(Command::GoTo(_))), "{point} in {frame:?}");
                }
            }
        }
    }

    #[test]
    fn a_letter_or_an_arrow_starts_afresh() {
        assert_eq!(played_after(Size::NINETEEN, "Shift J 1 0 a 1").unwrap(), "A1");
        assert_eq!(played_after(Size::THIRTEEN, "d 1 4 Enter d 4").unwrap(), "D4");
        assert_eq!(played_after(Size::THIRTEEN, "d 1 4 ArrowUp").unwrap(), "D2");
        assert_eq!(played_after(Size::THIRTEEN, "d 1 4 Enter"), None);
    }

    #[test]
    fn arrows_stop_at_the_edge() {
        let played = played_after(Size::NINE, "End ArrowRight PageDown ArrowDown ArrowUp");
        assert_eq!(played.unwrap(), "J2");
    }
}
