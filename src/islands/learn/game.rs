//! The game on the Ladder that ends a part.

use leptos::prelude::*;
use tengen_engine::{Ladder, Step, Strength};
use tengen_rules::{Setup, Size};

use super::session::Session;
use crate::browser::storage::{NextGame, Score, Settings};
use crate::islands::shared::preferences::Preferences;
use crate::islands::shared::replace_game::{Destination, Replacer};
use crate::islands::shared::setup::local_game;
use crate::text::Language;
use crate::ui::{Button, Dialog};
use crate::view::view;

#[derive(Clone, Copy)]
struct Terms {
    /// The test whose milestone offered the game.
    test: usize,
    next: NextGame,
    adds_coach: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Games {
    session: Session,
    preferences: Preferences,
    replacer: Replacer,
    /// Kept until the game has started, since either question before that can be cancelled.
    terms: StoredValue<Option<Terms>>,
    is_offering_coach: RwSignal<bool>,
}

impl Games {
    pub(super) fn new(language: Language, session: Session, preferences: Preferences) -> Self {
        let terms = StoredValue::new(None);
        let on_started = Callback::new(move |()| {
            let Some(Terms { test, next, adds_coach }) = terms.get_value() else { return };
            // Or New game would go back to whatever Setup said before the course.
            preferences.change(|settings| {
                settings.next_game = next;
                settings.coach |= adds_coach;
            });
            session.record(|progress, outline| progress.take_up_game(outline, test));
        });
        let replacer = Replacer::new(Destination::first_page(language, session.store), on_started);
        Self { session, preferences, replacer, terms, is_offering_coach: RwSignal::new(false) }
    }

    /// The first of a part's boards on which no game has been rated, or else its last, with the
    /// learner's step there.
    pub(super) fn due(self, test: usize) -> (Size, Step) {
        let (ladder, outline) = (self.ladder(), self.session.shelf.outline.read_untracked());
        let boards = &outline.part_of(test).boards;
        let untried = boards.iter().find(|&&size| ladder.climb(size).next().is_none());
        let size = untried.or(boards.last()).copied().unwrap_or(Size::NINE);
        (size, ladder.place(size))
    }

    pub(super) fn start(self, test: usize, size: Size) {
        let Ok(setup) = Setup::new(size, 0) else { return };
        let level = Strength::Step(self.ladder().place(size));
        let next = NextGame { setup, level, ..Settings::default().next_game };
        self.terms.set_value(Some(Terms { test, next, adds_coach: false }));
        let offers_coach = self.session.shelf.outline.read_untracked().part_of(test).offers_coach;
        match offers_coach && !untrack(|| self.preferences.get().coach) {
            true => self.is_offering_coach.set(true),
            false => self.hand_over(false),
        }
    }

    pub(super) fn dialogs(self, language: Language) -> AnyView {
        let offer = move || {
            view! {
                <Dialog title=language.learn_coach_ask() on_close=move |()| self.is_offering_coach.set(false)>
                    <p>{language.learn_coach_detail()}</p>
                    <div class="buttons">
                        <Button label=language.learn_without_coach() on_press=move || self.hand_over(false) />
                        <Button label=language.learn_with_coach() class="primary" on_press=move || self.hand_over(true) />
                    </div>
                </Dialog>
            }
        };
        view! {
            {move || self.is_offering_coach.get().then(offer)}
            {self.replacer.dialogs(language)}
        }
    }

    fn hand_over(self, adds_coach: bool) {
        self.is_offering_coach.set(false);
        let Some(terms) = self.terms.get_value() else { return };
        self.terms.set_value(Some(Terms { adds_coach, ..terms }));
        local_game(terms.next).into_iter().for_each(|game| self.replacer.start(game));
    }

    fn ladder(self) -> Ladder {
        self.session.store.load::<Score>().unwrap_or_default().ladder
    }
}
