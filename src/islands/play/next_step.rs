//! After three like results in a row, a game one step harder or easier.

use leptos::prelude::*;
use tengen_engine::Strength;
use tengen_rules::{Color, Setup, Size};

use super::session::Session;
use crate::browser::storage::{NextGame, Opponent, OpponentKind, SavedGame, Streak};
use crate::islands::preferences::Preferences;
use crate::text::Language;
use crate::ui::Button;

const RUN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    level: Strength,
    setup: Setup,
    /// The person's.
    color: Color,
}

/// Any handicap that leans the wrong way goes first, then the level, then the board, and at the
/// end of those a handicap the other way.
fn step_after(streak: Streak) -> Option<Step> {
    let Streak { level, setup, color, won, games } = streak;
    if games < RUN {
        return None;
    }
    let (size, stones) = (setup.size(), setup.handicap());
    let now = Step { level, setup, color };
    let with_stones =
        |stones, color| Some(Step { setup: setup.with_board(size, stones).ok()?, color, ..now });
    // Black has the handicap, so this is the colour on which more stones lead the right way.
    let giving = if won { Color::White } else { Color::Black };
    if stones > 0 && color != giving {
        return with_stones(if stones == 2 { 0 } else { stones - 1 }, color);
    }
    let next_level = beside(&Strength::LEVELS, level, streak).map(|level| Step { level, ..now });
    let next_size = beside(&Size::STANDARD, size, streak)
        .and_then(|size| Some(Step { setup: setup.with_board(size, stones).ok()?, ..now }));
    next_level.or(next_size).or_else(|| with_stones(stones.max(1) + 1, giving))
}

/// The next of `all` after wins, and the one before after losses.
fn beside<T: Copy + PartialEq>(all: &[T], current: T, streak: Streak) -> Option<T> {
    let index = all.iter().position(|&each| each == current)?;
    all.get(index.checked_add_signed(if streak.won { 1 } else { -1 })?).copied()
}

/// The step that the game just ended calls for, if any.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    session: Session,
    preferences: Preferences,
}

impl Offer {
    pub(super) fn new(session: Session, preferences: Preferences) -> Self {
        Self { session, preferences }
    }

    pub(super) fn text(self, language: Language) -> Option<String> {
        let (streak, step) = self.due()?;
        let (level, size) = (language.level(step.level), step.setup.size());
        let terms = match (step.setup.handicap(), step.color) {
            (0, _) => language.step_even(level, size),
            (stones, Color::Black) => language.step_taking(level, size, stones),
            (stones, Color::White) => language.step_giving(level, size, stones),
        };
        Some(match streak.won {
            true => language.step_after_wins(streak.games, &terms),
            false => language.step_after_losses(streak.games, &terms),
        })
    }

    pub(super) fn button(self, language: Language) -> AnyView {
        let Some((streak, step)) = self.due() else {
            return ().into_any();
        };
        let label = if streak.won { language.step_up() } else { language.step_down() };
        view! { <Button class="small" label on_press=move |()| self.take(step) /> }.into_any()
    }

    fn due(self) -> Option<(Streak, Step)> {
        let session = self.session;
        let just_ended = session.opponent.get() != Opponent::SameDevice
            && session.game.read().outcome().is_some()
            && !session.is_practice();
        let streak = session.score.read().streak.filter(|_| just_ended)?;
        Some((streak, step_after(streak)?))
    }

    fn take(self, Step { level, setup, color }: Step) {
        self.preferences.change(|settings| {
            let (opponent, color) = (OpponentKind::Computer, Some(color));
            settings.next_game = NextGame { opponent, setup, level, color, ..settings.next_game };
        });
        let opponent = Opponent::Computer { level, plays: color.opponent() };
        self.session.start(SavedGame::new(setup, opponent));
    }
}

#[cfg(test)]
mod tests {
    use Color::{Black, White};

    use super::*;

    fn step((level, lines, stones, color): (&str, u8, u8, Color)) -> Step {
        Step {
            level: level.parse().unwrap(),
            setup: Setup::new(Size::new(lines).unwrap(), stones).unwrap(),
            color,
        }
    }

    #[test]
    fn each_step_changes_one_thing_in_the_direction_of_the_results() {
        let cases = [
            (true, ("easy", 9, 3, Black), Some(("easy", 9, 2, Black))),
            (true, ("easy", 9, 2, Black), Some(("easy", 9, 0, Black))),
            (true, ("easy", 9, 0, Black), Some(("medium", 9, 0, Black))),
            (true, ("hard", 9, 0, Black), Some(("master", 9, 0, Black))),
            (true, ("master", 9, 0, Black), Some(("master", 13, 0, Black))),
            (true, ("master", 19, 0, Black), Some(("master", 19, 2, White))),
            (true, ("master", 19, 9, White), None),
            (false, ("master", 19, 4, White), Some(("master", 19, 3, White))),
            (false, ("master", 19, 0, White), Some(("hard", 19, 0, White))),
            (false, ("easy", 13, 0, Black), Some(("easy", 9, 0, Black))),
            (false, ("easy", 13, 7, Black), Some(("easy", 13, 8, Black))),
            (false, ("easy", 9, 0, White), Some(("easy", 9, 2, Black))),
            (false, ("easy", 9, 5, Black), None),
        ];
        for (won, from, to) in cases {
            let Step { level, setup, color } = step(from);
            let streak = Streak { level, setup, color, won, games: 3 };
            assert_eq!(step_after(streak), to.map(step), "{streak:?}");
            assert_eq!(step_after(Streak { games: 2, ..streak }), None);
        }
    }
}
