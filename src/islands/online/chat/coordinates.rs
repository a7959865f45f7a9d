use tengen_rules::{Point, Size};

/// A message in pieces, each with the point of this board that it names, if it is one.
pub(super) fn pieces(text: &str, size: Size) -> Vec<(&str, Option<Point>)> {
    let (mut pieces, mut plain_from, mut at) = (Vec::new(), 0, 0);
    for run in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = run.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        if let Some(point) = word.parse().ok().filter(|&point| size.points().contains(point)) {
            pieces.extend([(&text[plain_from..at], None), (word, Some(point))]);
            plain_from = at + word.len();
        }
        at += run.len();
    }
    pieces.push((&text[plain_from..], None));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_on_this_board_are_points_and_no_text_is_lost() {
        let text = "d4, then (J9)? Not K10, I5, AD4, D44 or 3d. 下在E5";
        let pieces = pieces(text, Size::NINE);
        let points = pieces.iter().filter_map(|piece| Some(piece.1?.to_string()));
        assert_eq!(points.collect::<Vec<_>>(), ["D4", "J9", "E5"]);
        assert_eq!(pieces.iter().map(|piece| piece.0).collect::<String>(), text);
    }
}
