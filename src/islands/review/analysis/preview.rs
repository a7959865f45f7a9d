//! A candidate's line, shown at once as numbered stones without becoming part of the record.

use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;
use tengen_rules::{Color, History, Move, Point};

use crate::browser::dom;
use crate::islands::review::session::Session;
use crate::ui::Layers;

#[derive(Clone, PartialEq)]
struct Shown {
    /// Up to the end of the line.
    history: History,
    line: Vec<(Color, Move)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Preview {
    session: Session,
    shown: RwSignal<Option<Shown>>,
}

impl Preview {
    pub(crate) fn new(session: Session) -> Self {
        let preview = Self { session, shown: RwSignal::new(None) };
        session.watch(Callback::new(move |()| _ = preview.hide()));
        preview
    }

    /// The line starts in the position shown. It stays as it is, though the search goes on.
    pub(super) fn show(self, line: &[Move]) {
        let study = self.session.study().read_untracked();
        let (mut history, mover) = (study.record().history(study.node()), study.position().to_move);
        let turns = [mover, mover.opponent()].into_iter().cycle().zip(line.iter().copied());
        // Below its root, a search may know only simple ko.
        let line =
            turns.take_while(|&(color, played)| history.play(color, played).is_ok()).collect();
        self.shown.set(Some(Shown { history, line }));
    }

    /// Gives the first move of the line that was shown.
    pub(crate) fn hide(self) -> Option<Move> {
        untrack(|| self.first()).inspect(|_| self.shown.set(None))
    }

    pub(super) fn first(self) -> Option<Move> {
        Some(self.shown.read().as_ref()?.line.first()?.1)
    }

    pub(crate) fn line(self) -> Option<Vec<(Color, Move)>> {
        self.shown.read().as_ref().map(|shown| shown.line.clone())
    }

    pub(crate) fn layers(self) -> Option<Layers> {
        let Shown { history, line } = self.shown.get()?;
        let mut layers = Layers::new(*history.board());
        layers.number_moves(line.iter().map(|&(_, played)| played), line.len());
        Some(layers)
    }

    /// For an element that stands for a line: a mouse over it shows that.
    pub(super) fn hover(self, event: &PointerEvent, line: Option<&[Move]>) {
        if event.pointer_type() == "mouse" {
            self.follow(line);
        }
    }

    /// A mouse over a candidate on the board shows its line, and so does a first touch. The board has
    /// changed by the time that the finger lifts, so only a second touch plays.
    pub(super) fn watch_board(self, line_at: impl Fn(Point) -> Option<Vec<Move>> + Copy + 'static) {
        let point =
            |event: &PointerEvent| dom::attribute_of_target(event, "data-point")?.parse().ok();
        window_event_listener(ev::pointerover, move |event| {
            if let Some(point) = point(&event) {
                self.hover(&event, line_at(point).as_deref());
            }
        });
        window_event_listener(ev::pointerout, move |event| {
            point(&event).into_iter().for_each(|_: Point| self.hover(&event, None));
        });
        window_event_listener(ev::pointerdown, move |event| {
            let is_shown = |&point: &Point| untrack(|| self.first()) == Some(Move::Play(point));
            if let Some(point) = point(&event).filter(|point| !is_shown(point))
                && event.pointer_type() != "mouse"
            {
                self.follow(line_at(point).as_deref());
            }
        });
    }

    fn follow(self, line: Option<&[Move]>) {
        match line {
            Some(line) => self.show(line),
            None => _ = self.hide(),
        }
    }
}
