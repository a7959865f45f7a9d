//! Handicap stones, by the standard's table rather than the page's.

use tengen_rules::{Board, Color, History, Point, PointSet};

use crate::session::{Origin, Session};
use crate::words::{Arguments, Failure, Reply, list};

pub(crate) fn fixed(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let stones = arguments.parse("a number of stones")?;
    let points =
        session.board().size().fixed_handicap(stones).ok_or(Failure::InvalidNumberOfStones)?;
    place(session, points, Origin::default())?;
    Ok(list(points))
}

/// The standard lets the engine place fewer stones than asked, so it stops at the fixed ones.
pub(crate) fn place_free(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (stones, size): (usize, _) =
        (arguments.parse("a number of stones")?, session.board().size());
    if !(2..size.points().len()).contains(&stones) {
        return Err(Failure::InvalidNumberOfStones);
    }
    let (low, high) = ((size.lines() - 1) / 3, size.lines() - 1 - (size.lines() - 1) / 3);
    let on_small_board = || [low, high].into_iter().filter_map(|at| size.point(at, at)).collect();
    let points = (2..=stones.min(9)).rev().find_map(|stones| size.fixed_handicap(stones));
    let points = points.unwrap_or_else(on_small_board);
    place(session, points, Origin::default())?;
    Ok(list(points))
}

pub(crate) fn set_free(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (all, mut points) = (session.board().size().points(), PointSet::EMPTY);
    for word in arguments.rest() {
        let point: Point = word.parse().map_err(|_| Failure::BadVertexList)?;
        if points.contains(point) || !all.contains(point) {
            return Err(Failure::BadVertexList);
        }
        points.insert(point);
    }
    if !(2..all.len()).contains(&points.len()) {
        return Err(Failure::BadVertexList);
    }
    place(session, points, Origin { may_be_set_up: true, ..Origin::default() })?;
    Ok(String::new())
}

fn place(session: &mut Session, points: PointSet, origin: Origin) -> Result<(), Failure> {
    if !session.board().occupied().is_empty() {
        return Err(Failure::BoardNotEmpty);
    }
    let mut board = Board::empty(session.board().size());
    board.add(Color::Black, points);
    session.start(
        History::new(board),
        Origin { handicap: points.len() as u16, ..origin },
        Color::White,
    );
    Ok(())
}
