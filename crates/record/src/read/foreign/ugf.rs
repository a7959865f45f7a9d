//! Pandanet's UGF: sections as in an INI file, with a line for each stone under `[Data]`.

use std::collections::BTreeMap;

use tengen_rules::Color;

use super::{Game, Notes, letters};
use crate::value::{self, push_text};

pub(super) fn read(lines: &[&str], notes: &mut Notes) -> Option<Game> {
    lines.iter().find(|line| !line.is_empty()).filter(|&&line| line == "[Header]")?;
    let section = |name: &'static str| {
        let from_it = lines.iter().copied().skip_while(move |&line| line != name).skip(1);
        from_it.take_while(|line| !(line.starts_with('[') && line.ends_with(']')))
    };
    let header = |key: &str| {
        section("[Header]")
            .find_map(|line| line.strip_prefix(key)?.strip_prefix('='))
            .unwrap_or_default()
    };
    let field = |key, index| header(key).split(',').nth(index).unwrap_or_default().trim();

    let mut game = Game::default();
    game.set("SZ", header("Size"));
    game.set("RU", if header("Rule").starts_with(['C', 'c']) { "Chinese" } else { "Japanese" });
    game.set("HA", field("Hdcp", 0));
    game.set("KM", field("Hdcp", 1));
    game.set("EV", field("Title", 1));
    game.set("PC", header("Place"));
    game.set_date(header("Date"));
    for (color, key) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
        game.set_player(color, field(key, 0), field(key, 1));
    }
    match (field("Winner", 0), field("Winner", 1)) {
        (winner @ ("B" | "W"), "C") => game.set("RE", &format!("{winner}+R")),
        (winner @ ("B" | "W"), by) => game.set("RE", &format!("{winner}+{by}")),
        ("D", _) => game.set("RE", "0"),
        _ => {}
    }

    let (size, comments) = (header("Size").parse().unwrap_or(19_u8), comments(section("[Figure]")));
    let is_from_the_bottom = matches!(header("CoordinateType"), "" | "IGS");
    let mut set_up = [String::new(), String::new()];
    for line in section("[Data]").filter(|line| !line.is_empty()) {
        let mut fields = line.split(',').map(str::trim);
        let (at, color, number) = (fields.next().unwrap_or_default(), fields.next(), fields.next());
        let color = color.and_then(|color| value::color(color.get(..1)?));
        let (&[column @ b'A'..=b'Z', row @ b'A'..=b'Z'], Some(color), Some(number)) =
            (at.as_bytes(), color, number)
        else {
            notes.bad_value("Data", line);
            continue;
        };
        let at = Some((column - b'A', row - b'A')).filter(|&(column, row)| column.max(row) < size);
        let at =
            at.map(|(column, row)| (column, if is_from_the_bottom { size - 1 - row } else { row }));
        match (number, at) {
            ("0", Some(at)) => {
                push_text(&mut set_up[usize::from(color == Color::White)], "", &letters(at))
            }
            _ => game.play(color, at),
        }
        if let Some(comment) = comments.get(number).filter(|_| number != "0") {
            push_text(&mut game.moves, "C", comment.trim());
        }
    }
    for (name, points) in ["AB", "AW"].iter().zip(set_up).filter(|(_, points)| !points.is_empty()) {
        game.root += &format!("{name}{points}");
    }
    game.set("C", comments.get("0").map_or("", String::as_str));
    Some(game)
}

/// By the number of their move.
fn comments<'a>(lines: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, String> {
    let (mut comments, mut open) = (BTreeMap::<_, String>::new(), None);
    for line in lines {
        if line.starts_with('.') && !line.starts_with(".#") {
            open = line.strip_prefix(".Text,").map(str::trim);
        } else if let Some(number) = open.filter(|_| !line.starts_with(".#")) {
            comments.entry(number).or_default().extend([line, "\n"]);
        }
    }
    comments
}
