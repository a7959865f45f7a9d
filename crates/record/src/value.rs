//! SGF's value types, in both directions. A raw value is the text between its brackets.

use tengen_rules::{Color, Move, Point, PointSet, Size};

pub(crate) fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub(crate) fn color(raw: &str) -> Option<Color> {
    match raw.trim().to_ascii_lowercase().as_str() {
        "b" | "black" | "1" => Some(Color::Black),
        "w" | "white" | "2" => Some(Color::White),
        _ => None,
    }
}

/// SGF counts rows from the top.
pub(crate) fn coordinates(point: Point, size: Size) -> String {
    [point.column(), size.lines() - 1 - point.row()]
        .map(|line| char::from(b'a' + line))
        .iter()
        .collect()
}

/// White space is ignored, because mail programs wrap lines in the middle of a value.
pub(crate) fn point(raw: &str, size: Size) -> Option<Point> {
    let mut letters = raw.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut line = || letters.next()?.checked_sub(b'a');
    let (column, from_top) = (line()?, line()?);
    let point = size.point(column, (size.lines() - 1).checked_sub(from_top)?)?;
    letters.next().is_none().then_some(point)
}

pub(crate) fn played(raw: &str, size: Size) -> Option<Move> {
    match raw.trim() {
        "" | "tt" => Some(Move::Pass),
        word if word.eq_ignore_ascii_case("pass") => Some(Move::Pass),
        _ => point(raw, size).map(Move::Play),
    }
}

/// One point, none, or a rectangle given by two corners such as `aa:cc`.
pub(crate) fn points(raw: &str, size: Size) -> Option<PointSet> {
    if raw.trim().is_empty() {
        return Some(PointSet::EMPTY);
    }
    let (from, to) = raw.split_once(':').unwrap_or((raw, raw));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    span(from.row(), to.row())
        .flat_map(|row| span(from.column(), to.column()).map(move |column| Point::new(column, row)))
        .collect()
}

/// A decimal number times 100, written with a point or a comma. Further digits are dropped.
pub(crate) fn hundredths(raw: &str) -> Option<i32> {
    let raw = raw.trim();
    let (sign, digits) = match raw.strip_prefix('-') {
        Some(digits) => (-1, digits),
        None => (1, raw.strip_prefix('+').unwrap_or(raw)),
    };
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let mut all = whole.bytes().chain(fraction.bytes()).peekable();
    if all.peek().is_none() || !all.all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    (whole.bytes().chain(fraction.bytes().chain(*b"00").take(2)))
        .try_fold(0_i32, |sum, digit| sum.checked_mul(10)?.checked_add(i32::from(digit - b'0')))
        .map(|magnitude| sign * magnitude)
}

/// Undoes escapes, joins soft line breaks and makes every line end `\n`.
pub(crate) fn text(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(first) = chars.next() {
        let escaped = first == '\\';
        match if escaped { chars.next() } else { Some(first) } {
            Some(end @ ('\r' | '\n')) => {
                chars.next_if_eq(if end == '\r' { &'\n' } else { &'\r' });
                text.extend((!escaped).then_some('\n'));
            }
            Some(control) if control.is_control() => text.push(' '),
            other => text.extend(other),
        }
    }
    text
}

pub(crate) fn one_line(raw: &str) -> String {
    text(raw).trim().replace('\n', " ")
}

/// The start of a value, short enough to quote in a message.
pub(crate) fn excerpt(raw: &str) -> String {
    one_line(raw).chars().take(24).collect()
}

pub(crate) fn push_text(sgf: &mut String, name: &str, text: &str) {
    sgf.push_str(name);
    sgf.push('[');
    for character in text.chars() {
        sgf.extend(matches!(character, ']' | '\\').then_some('\\'));
        sgf.push(character);
    }
    sgf.push(']');
}

/// Copies a raw value with its escapes, which may guard a colon, and adds any that it lacks.
pub(crate) fn push_raw(sgf: &mut String, raw: &str) {
    sgf.push('[');
    let mut escaped = false;
    for character in raw.chars() {
        sgf.extend((character == ']' && !escaped).then_some('\\'));
        sgf.push(character);
        escaped = character == '\\' && !escaped;
    }
    sgf.push(']');
}

pub(crate) fn push_points(sgf: &mut String, name: &str, points: PointSet, size: Size) {
    for (index, point) in points.iter().enumerate() {
        push_text(sgf, if index == 0 { name } else { "" }, &coordinates(point, size));
    }
}
