//! Wins and losses.

use serde::{Deserialize, Serialize};
use tengen_engine::Strength;
use tengen_rules::{Color, Setup, Size};

use super::Record;
use super::envelope::{Format, Migration, UNCHANGED};

/// Who a game was against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pairing {
    Computer(Strength),
    /// Counted from Black's side.
    SameDevice,
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) pairing: Pairing,
    pub(crate) size: Size,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

/// The latest run of like results against the computer, on the same terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Streak {
    pub(crate) level: Strength,
    pub(crate) setup: Setup,
    /// The person's.
    pub(crate) color: Color,
    pub(crate) won: bool,
    pub(crate) games: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) tallies: Vec<Tally>,
    pub(crate) streak: Option<Streak>,
    /// It outlives a reset, or opening an old online game would count it again.
    counted: Vec<String>,
}

impl Record for Score {
    const KEY: &'static str = "tengen.score";
}

impl Format for Score {
    /// Version 2 allows Master, territory counting and any komi.
    const MIGRATIONS: &[Migration] = &[UNCHANGED];

    fn version(&self) -> usize {
        let has_master =
            self.tallies.iter().any(|tally| tally.pairing == Pairing::Computer(Strength::Master));
        if has_master || self.streak.is_some_and(|run| !run.setup.is_plain()) { 2 } else { 1 }
    }
}

impl Score {
    /// Counts a game that the person played as `color`, and says whether it was new.
    pub(crate) fn count(
        &mut self,
        id: String,
        pairing: Pairing,
        setup: Setup,
        color: Color,
        winner: Color,
    ) -> bool {
        if self.counted.contains(&id) {
            return false;
        }
        self.counted.push(id);
        let (size, won) = (setup.size(), color == winner);
        let known = self.tallies.iter().position(|t| (t.pairing, t.size) == (pairing, size));
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { pairing, size, wins: 0, losses: 0 });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        let side = if won { &mut tally.wins } else { &mut tally.losses };
        *side = side.saturating_add(1);
        if let Pairing::Computer(level) = pairing {
            let same = |run: &Streak| {
                // Colours may alternate in even games; with a handicap they are the terms.
                (run.level, run.setup, run.won) == (level, setup, won)
                    && (run.color == color || setup.handicap() == 0)
            };
            let games = self.streak.filter(same).map_or(1, |run| run.games.saturating_add(1));
            self.streak = Some(Streak { level, setup, color, won, games });
        }
        true
    }

    pub(crate) fn reset(&mut self) {
        self.tallies.clear();
        self.streak = None;
    }
}

#[cfg(test)]
mod tests {
    use Color::{Black, White};
    use tengen_engine::Level;

    use super::*;

    const EASY: Pairing = Pairing::Computer(Strength::Playouts(Level::Easy));

    #[test]
    fn a_game_counts_once_even_after_a_reset() {
        let mut score = Score::default();
        assert!(score.count("a".into(), EASY, Setup::default(), Black, Black));
        assert!(!score.count("a".into(), EASY, Setup::default(), Black, Black));
        assert_eq!((score.tallies[0].wins, score.tallies[0].losses), (1, 0));
        score.reset();
        assert!(!score.count("a".into(), EASY, Setup::default(), Black, Black));
        assert_eq!(score.tallies, []);
    }

    #[test]
    fn a_streak_needs_like_results_on_the_same_terms() {
        let games = [
            (EASY, Black, 1),
            (EASY, Black, 2),
            (Pairing::Online, White, 2),
            (EASY, Black, 3),
            (EASY, White, 1),
            (Pairing::Computer(Strength::Master), White, 1),
        ];
        let mut score = Score::default();
        for (id, (pairing, winner, run)) in games.into_iter().enumerate() {
            score.count(id.to_string(), pairing, Setup::default(), Black, winner);
            assert_eq!(score.streak.unwrap().games, run);
        }
    }
}
