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

/// One row. It redraws only when one of its own cells changes, which keeps a tap quick on 19×19.
pub(super) fn row(
    language: Language,
    size: Size,
    row: u8,
    layers: Memo<Layers>,
    cursor: Memo<Point>,
    pending: Signal<Option<Point>>,
) -> AnyView {
    let cells = Memo::new(move |_| {
        let (layers, cursor, pending) = (layers.read(), cursor.get(), pending.get());
        let points = (0..size.lines()).filter_map(|column| size.point(column, row));
        points.map(|point| Cell::at(point, &layers, cursor, pending)).collect::<Vec<_>>()
    });
    // Only the attributes are reactive: rebuilding a cell would briefly remove its `tabindex`, and
    // with it the focus.
    let cell_view = move |column: usize| {
        let cell = move || cells.read()[column];
        view! {
            <div
                role="gridcell"
                aria-label=move || cell().name(language)
                data-point=untrack(cell).point.to_string()
                tabindex=move || if cell().is_cursor { "0" } else { "-1" }
                data-grip=move || cell().grips_pending
            ></div>
        }
    };
    let columns = 0..usize::from(size.lines());
    view! { <div role="row">{columns.map(cell_view).collect_view()}</div> }.into_any()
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
