//! WBaduk's NGF: a header whose lines are told by their order, and then a line for each move.

use tengen_rules::Color;

use super::{Game, Notes};
use crate::{Repair, value};

/// Which line says what.
struct Layout {
    white: usize,
    date: usize,
    size: usize,
    handicap: usize,
    komi: usize,
    moves: usize,
}

const CURRENT: Layout = Layout { white: 2, date: 8, size: 1, handicap: 5, komi: 7, moves: 11 };
/// Each of its lines starts with `GI`, and the result is a remark after the moves.
const OLD: Layout = Layout { white: 1, date: 5, size: 6, handicap: 7, komi: 9, moves: 10 };

pub(super) fn read(lines: &[&str], notes: &mut Notes) -> Option<Game> {
    let is_old = lines.get(..=OLD.moves)?.iter().all(|line| line.starts_with("GI"));
    let layout = if is_old { OLD } else { CURRENT };
    let line =
        |index: usize| lines.get(index).map_or("", |line| &line[if is_old { 2 } else { 0 }..]);
    let number = |index| line(index).trim().parse::<u8>().ok();
    let (size, handicap) = (number(layout.size)?, number(layout.handicap)?);
    let count: usize = line(layout.moves).trim().parse().ok()?;

    let mut game = Game::default();
    game.set("SZ", &size.to_string());
    game.set("RU", "Korean");
    game.set("GN", line(0));
    game.set_date(line(layout.date));
    game.set_fixed_handicap(&size.to_string(), handicap);
    // The half point is left out.
    match number(layout.komi).filter(|&komi| komi > 0 && handicap == 0) {
        Some(whole) => game.set("KM", &format!("{whole}.5")),
        None => game.set("KM", line(layout.komi)),
    }
    for (color, player) in
        [(Color::White, line(layout.white)), (Color::Black, line(layout.white + 1))]
    {
        let (name, rank) = player.rsplit_once(' ').unwrap_or((player, ""));
        game.set_player(color, name, rank);
    }
    let last_remark =
        lines.iter().rev().find_map(|line| line.strip_prefix("IDB[")?.split_once(']'));
    let said = if is_old { last_remark.map_or("", |(_, text)| text) } else { line(10) };
    game.set("RE", &result(&said.to_lowercase()).unwrap_or_default());

    let mut found = 0;
    for line in lines[layout.moves + 1..].iter().filter(|line| line.starts_with("PM")) {
        found += 1;
        match *line.as_bytes() {
            [_, _, _, _, color @ (b'B' | b'W'), column @ b'A'..=b'Z', row @ b'A'..=b'Z', ..] => {
                let at = column.checked_sub(b'B').zip(row.checked_sub(b'B'));
                game.play(if color == b'B' { Color::Black } else { Color::White }, at);
            }
            _ => notes.bad_value("PM", line),
        }
    }
    notes.extend((found < count).then_some(Repair::CutOff));
    Some(game)
}

/// From a sentence in English, Korean, Chinese or Japanese.
fn result(said: &str) -> Option<String> {
    let first = |words: &[&str]| words.iter().filter_map(|word| said.find(word)).min();
    let named = [
        (first(&["black", "흑", "黑", "黒"]), Color::Black),
        (first(&["white", "백", "白"]), Color::White),
    ];
    let (_, named) = named.into_iter().filter(|(at, _)| at.is_some()).min_by_key(|&(at, _)| at)?;
    let winner = match first(&["win", "won", "승", "胜", "勝"]) {
        Some(_) => named,
        None => first(&["lose", "lost"]).map(|_| named.opponent())?,
    };
    let by = match said.split(|c: char| !c.is_ascii_digit() && c != '.').find_map(value::hundredths)
    {
        _ if first(&["resign", "불계", "中盘", "中押"]).is_some() => "R".to_owned(),
        _ if first(&["time", "시간", "时", "時"]).is_some() => "T".to_owned(),
        margin => {
            let half = first(&["반", "半"]).map_or(0, |_| 50);
            Some(margin.unwrap_or(0).saturating_add(half))
                .filter(|&it| it > 0)
                .map(|it| (f64::from(it) / 100.0).to_string())
                .unwrap_or_default()
        }
    };
    Some(format!("{}+{by}", value::letter(winner)))
}
