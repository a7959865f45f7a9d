//! The score of a finished game, and the status of its stones.

use std::cmp::Ordering;

use tengen_engine::dead_stones;
use tengen_rules::{Area, Board, Color, HalfPoints, PointSet};

use crate::session::Session;
use crate::words::{Arguments, Failure, Reply, list};

pub(crate) fn final_score(session: &mut Session, _: &mut Arguments) -> Reply {
    let area = Area::new(session.board(), dead_stones(session.board()));
    let [black, white] = Color::BOTH.map(|color| area.of(color).len() as i32);
    let lead = HalfPoints::from_points(black - white) - session.compensation();
    Ok(match lead.cmp(&HalfPoints::ZERO) {
        Ordering::Greater => format!("B+{lead}"),
        Ordering::Less => format!("W+{}", -lead),
        Ordering::Equal => "0".into(),
    })
}

/// One chain a line.
pub(crate) fn final_status_list(session: &mut Session, arguments: &mut Arguments) -> Reply {
    const EXPECTED: &str = "alive, dead or seki";
    let board = session.board();
    let stones = match arguments.word(EXPECTED)?.to_ascii_lowercase().as_str() {
        "dead" => dead_stones(board),
        "alive" => {
            let dead = dead_stones(board);
            board.occupied() - dead - in_seki(board, dead)
        }
        "seki" => in_seki(board, dead_stones(board)),
        _ => return Err(Failure::Syntax(EXPECTED)),
    };
    let chains =
        board.chains().map(|chain| chain.stones & stones).filter(|stones| !stones.is_empty());
    Ok(chains.map(list).collect::<Vec<_>>().join("\n"))
}

/// The living chains beside a point that either side would put itself in atari by filling.
fn in_seki(board: &Board, dead: PointSet) -> PointSet {
    let mut living = *board;
    living.clear(dead);
    let can_fill = |color, point| {
        let mut after = living;
        after.play(color, point).is_ok()
            && after.chain(point).is_some_and(|chain| chain.liberties.len() > 1)
    };
    let shared = (Area::new(board, dead).neutral.iter())
        .filter(|&point| !Color::BOTH.into_iter().any(|color| can_fill(color, point)))
        .collect();
    let chains = living.chains().filter(|chain| !(chain.liberties & shared).is_empty());
    chains.fold(PointSet::EMPTY, |stones, chain| stones | chain.stones)
}
