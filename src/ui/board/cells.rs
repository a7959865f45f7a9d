//! The named, focusable cells that lie over the drawing.
//!
//! They are drawn once, and then only the attributes that change are set. Rebuilding a cell would
//! take the keyboard's focus from it, and a signal for each of 361 would slow every tap.

use leptos::html::Div;
use leptos::prelude::*;
use tengen_rules::{Color, Point, PointSet, Size};
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::input::Input;
use super::layers::{Layers, Mark};
use super::touch::within_reach;
use crate::text::Language;

pub(super) fn rows(language: Language, size: Size, layers: Memo<Layers>, input: Input) -> AnyView {
    let state = move || Cells::new(language, size, &layers.read(), input);
    let mut shown = untrack(state);
    let row = |row| {
        let points = (0..size.lines()).filter_map(|column| size.point(column, row));
        view! { <div role="row">{points.map(|point| shown.view(point)).collect_view()}</div> }
    };
    let rows = (0..size.lines()).rev().map(row).collect_view().into_any();
    Effect::new(move || {
        let now = state();
        // A board of another size is about to get cells of its own.
        if input.grid.get().is_some() && layers.read().board.size() == size {
            now.update(&shown, |point| element(input.grid, size, point));
            shown = now;
        }
    });
    rows
}

pub(super) fn element(grid: NodeRef<Div>, size: Size, point: Point) -> Option<Element> {
    let row = grid.get_untracked()?.children().item((size.lines() - 1 - point.row()).into())?;
    row.children().item(point.column().into())
}

struct Cells {
    /// What a cell's name can say, always in the same order, with the points that it is true of.
    words: Vec<(&'static str, PointSet)>,
    /// The board's one tab stop.
    cursor: PointSet,
    /// Where a finger picks up the pending stone.
    grip: PointSet,
}

impl Cells {
    fn new(language: Language, size: Size, layers: &Layers, input: Input) -> Self {
        let marked = |mark| {
            let sets = layers.marks.iter().filter(|&&(other, _)| other == mark);
            sets.fold(PointSet::EMPTY, |all, &(_, points)| all | points)
        };
        let words = vec![
            (language.point_empty(), layers.board.free()),
            (language.point_black(), layers.board.stones(Color::Black)),
            (language.point_white(), layers.board.stones(Color::White)),
            (language.point_dead(), layers.dead),
            (language.point_newest(), layers.last_move.into_iter().collect()),
            (language.point_black_area(), layers.territory.black),
            (language.point_white_area(), layers.territory.white),
            (language.point_marked(), marked(Mark::Target)),
            (language.point_in_atari(), marked(Mark::Atari)),
            (language.point_liberty(), marked(Mark::Liberty)),
            (language.point_ko(), marked(Mark::Ko)),
            (language.point_good_move(), marked(Mark::Hint)),
            (language.point_bad_move(), marked(Mark::Wrong)),
            (language.point_open(), marked(Mark::Open)),
            (language.point_disputed(), marked(Mark::Disputed)),
            (language.point_sending(), marked(Mark::Sending)),
        ];
        let grip = input.pending.get().map_or(PointSet::EMPTY, |pending| {
            size.points().iter().filter(|&point| within_reach(pending, point)).collect()
        });
        Self { words, cursor: input.cursor().into(), grip }
    }

    fn name(&self, point: Point) -> String {
        let words = self.words.iter().filter(|(_, points)| points.contains(point));
        words.fold(point.to_string(), |name, (word, _)| name + ", " + word)
    }

    fn tabindex(&self, point: Point) -> &'static str {
        if self.cursor.contains(point) { "0" } else { "-1" }
    }

    fn view(&self, point: Point) -> impl IntoView + use<> {
        view! {
            <div
                role="gridcell"
                aria-label=self.name(point)
                data-point=point.to_string()
                tabindex=self.tabindex(point)
            ></div>
        }
    }

    /// Brings the cells from `shown` to this.
    fn update(&self, shown: &Self, cell: impl Fn(Point) -> Option<Element>) {
        let set = |points: PointSet, set: &dyn Fn(Element, Point) -> Result<(), JsValue>| {
            points.iter().for_each(|point| drop(cell(point).map(|cell| set(cell, point))));
        };
        let words = self.words.iter().zip(&shown.words);
        let renamed = words.fold(PointSet::EMPTY, |all, (now, before)| all | (now.1 ^ before.1));
        set(renamed, &|cell, point| cell.set_attribute("aria-label", &self.name(point)));
        // Only where it changes: setting it on the focused cell makes the browser lay out the page.
        set(self.cursor ^ shown.cursor, &|cell, point| {
            cell.set_attribute("tabindex", self.tabindex(point))
        });
        set(self.grip ^ shown.grip, &|cell, _| cell.toggle_attribute("data-grip").map(drop));
    }
}
