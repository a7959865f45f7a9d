//! The named, focusable cells that lie over the drawing.

use leptos::prelude::*;
use tengen_rules::{Color, Point, Size};

use super::layers::{Layers, Mark};
use super::touch::within_reach;
use crate::text::Language;

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    point: Point,
    stone: Option<Color>,
    dead: bool,
    newest: bool,
    owner: Option<Color>,
    mark: Option<Mark>,
    is_cursor: bool,
    grips_pending: bool,
}

/// One row. Only the cells that change are touched, which keeps a tap quick on 19×19.
pub(super) fn row(
    language: Language,
    size: Size,
    row: u8,
    layers: Memo<Layers>,
    cursor: Memo<Point>,
    pending: Signal<Option<Point>>,
) -> AnyView {
    let compute = move || {
        let (layers, cursor, pending) = (layers.read(), cursor.get(), pending.get());
        let points = (0..size.lines()).filter_map(|column| size.point(column, row));
        points.map(|point| Cell::at(point, &layers, cursor, pending)).collect::<Vec<_>>()
    };
    let cells: Vec<_> = untrack(compute).into_iter().map(RwSignal::new).collect();
    let views = cells.iter().map(|&cell| cell_view(language, cell)).collect_view();
    // Not memos: those would wake every attribute of every cell to ask whether it had changed.
    Effect::new(move || {
        for (cell, now) in cells.iter().zip(compute()) {
            cell.maybe_update(|cell| std::mem::replace(cell, now) != now);
        }
    });
    view! { <div role="row">{views}</div> }.into_any()
}

/// Only its attributes change: rebuilding a cell would take the keyboard's focus from it.
fn cell_view(language: Language, cell: RwSignal<Cell>) -> impl IntoView {
    view! {
        <div
            role="gridcell"
            aria-label=move || cell.get().name(language)
            data-point=cell.get_untracked().point.to_string()
            tabindex=move || if cell.get().is_cursor { "0" } else { "-1" }
            data-grip=move || cell.get().grips_pending
        ></div>
    }
}

impl Cell {
    fn at(point: Point, layers: &Layers, cursor: Point, pending: Option<Point>) -> Self {
        let marked = layers.marks.iter().find(|(_, points)| points.contains(point));
        Self {
            point,
            stone: layers.board.stone(point),
            dead: layers.dead.contains(point),
            newest: layers.last_move == Some(point),
            owner: Color::BOTH.into_iter().find(|&color| layers.territory[color].contains(point)),
            mark: marked.map(|&(mark, _)| mark),
            is_cursor: point == cursor,
            grips_pending: pending.is_some_and(|pending| within_reach(pending, point)),
        }
    }

    fn name(&self, language: Language) -> String {
        let content = match self.stone {
            None => language.point_empty(),
            Some(Color::Black) => language.point_black(),
            Some(Color::White) => language.point_white(),
        };
        let owner = self.owner.map(|owner| match owner {
            Color::Black => language.point_black_area(),
            Color::White => language.point_white_area(),
        });
        let mark = self.mark.map(|mark| match mark {
            Mark::Target => language.point_marked(),
            Mark::Atari => language.point_in_atari(),
            Mark::Liberty => language.point_liberty(),
            Mark::Ko => language.point_ko(),
            Mark::Hint => language.point_good_move(),
            Mark::Wrong => language.point_bad_move(),
            Mark::Open => language.point_open(),
            Mark::Disputed => language.point_disputed(),
        });
        let dead = self.dead.then(|| language.point_dead());
        let newest = self.newest.then(|| language.point_newest());
        let words = [Some(content), dead, newest, owner, mark].into_iter().flatten();
        words.fold(self.point.to_string(), |name, word| name + ", " + word)
    }
}
