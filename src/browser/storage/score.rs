//! Wins and losses, and the place on the Ladder that follows from them.

use serde::{Deserialize, Serialize};
use tengen_engine::{Climb, Step, Strength};
use tengen_rules::Size;

use super::Record;
use super::envelope::{Format, Migration, UNCHANGED};

/// Who a game was against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pairing {
    Computer(Strength),
    /// Any of its steps.
    Ladder,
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

/// A game that moved the person on the Ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatedGame {
    pub(crate) id: u64,
    /// Milliseconds since 1970.
    pub(crate) finished_at: u64,
    pub(crate) size: Size,
    pub(crate) step: Step,
    pub(crate) won: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) tallies: Vec<Tally>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) ladder: Vec<RatedGame>,
    /// It outlives a reset, or opening an old online game would count it again.
    counted: Vec<String>,
}

impl Record for Score {
    const KEY: &'static str = "tengen.score";
}

impl Format for Score {
    /// Version 2 allows Master, and version 3 the Ladder.
    const MIGRATIONS: &[Migration] = &[UNCHANGED; 2];

    fn version(&self) -> usize {
        let version = |tally: &Tally| match tally.pairing {
            Pairing::Ladder => 3,
            Pairing::Computer(Strength::Master) => 2,
            _ => 1,
        };
        self.tallies.iter().map(version).max().unwrap_or(1)
    }
}

impl Score {
    /// Counts a game, and says whether it was new.
    pub(crate) fn count(&mut self, id: String, pairing: Pairing, size: Size, won: bool) -> bool {
        if self.counted.contains(&id) {
            return false;
        }
        self.counted.push(id);
        let known = self.tallies.iter().position(|t| (t.pairing, t.size) == (pairing, size));
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { pairing, size, wins: 0, losses: 0 });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        let side = if won { &mut tally.wins } else { &mut tally.losses };
        *side = side.saturating_add(1);
        true
    }

    /// A board's rated games, each with the step that it led to.
    pub(crate) fn climb(&self, size: Size) -> impl Iterator<Item = (RatedGame, Step)> {
        let games = self.ladder.iter().filter(move |game| game.size == size);
        games.scan(Climb::default(), move |climb, &game| {
            climb.record(size, game.step, game.won);
            Some((game, climb.step))
        })
    }

    pub(crate) fn place(&self, size: Size) -> Step {
        self.climb(size).last().map_or(Climb::default().step, |(_, step)| step)
    }

    /// Whether a win against this step would move them up.
    pub(crate) fn can_rise(&self, size: Size, against: Step) -> bool {
        let place = self.place(size);
        place <= against && place < Step::top(size)
    }

    /// The same level, or on the Ladder the step that is due.
    pub(crate) fn due(&self, level: Strength, size: Size) -> Strength {
        if let Strength::Step(_) = level { Strength::Step(self.place(size)) } else { level }
    }

    pub(crate) fn reset(&mut self) {
        self.tallies.clear();
        self.ladder.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_once_even_after_a_reset() {
        let mut score = Score::default();
        assert!(score.count("a".into(), Pairing::Online, Size::NINE, true));
        assert!(!score.count("a".into(), Pairing::Online, Size::NINE, true));
        assert_eq!((score.tallies[0].wins, score.tallies[0].losses), (1, 0));
        score.reset();
        assert!(!score.count("a".into(), Pairing::Online, Size::NINE, true));
        assert_eq!(score.tallies, []);
    }

    #[test]
    fn each_board_has_a_place_of_its_own() {
        let mut score = Score::default();
        for (size, won) in [(Size::NINE, true), (Size::NINETEEN, false), (Size::NINE, true)] {
            let step = score.place(size);
            score.ladder.push(RatedGame { id: 0, finished_at: 0, size, step, won });
        }
        assert_eq!(Size::STANDARD.map(|size| score.place(size).number()), [7, 1, 1]);
    }
}
