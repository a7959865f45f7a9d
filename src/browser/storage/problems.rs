//! Progress with problems, and the positions that reviews have added to them.

use serde::{Deserialize, Serialize};
use tengen_analysis::Drill;
use tengen_problems::Progress;

use super::{Format, Record, Store, envelope};

pub(super) const OWN_PREFIX: &str = "tengen.mistake.";
/// Beyond so many, the oldest give way.
const MOST_OWN: usize = 100;

impl Format for Progress {}

impl Record for Progress {
    const KEY: &'static str = "tengen.problems";
}

/// A second copy, which stands in if the first is damaged. It is not exported.
#[derive(Serialize, Deserialize)]
struct Spare(Progress);

impl Format for Spare {}

impl Record for Spare {
    const KEY: &'static str = "tengen-problems-spare";
}

/// A position from one of the person's own games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnProblem {
    /// `game-` and the number of the game, and of the move.
    pub(crate) id: String,
    /// When the game was played, and when it was reviewed, in milliseconds since 1970.
    pub(crate) played_at: u64,
    pub(crate) added_at: u64,
    pub(crate) drill: Drill,
}

impl Format for OwnProblem {}

impl Store {
    pub(crate) fn problem_progress(self) -> Option<Progress> {
        self.load().or_else(|| {
            let Spare(progress) = self.load()?;
            self.save(&progress);
            Some(progress)
        })
    }

    pub(crate) fn save_problem_progress(self, progress: &Progress) -> bool {
        let is_saved = self.save(progress);
        if is_saved {
            self.save(&Spare(progress.clone()));
        }
        is_saved
    }

    /// Oldest first.
    pub(crate) fn own_problems(self) -> Vec<OwnProblem> {
        let mut problems: Vec<OwnProblem> =
            self.keys(OWN_PREFIX).iter().filter_map(|key| self.read(key)).collect();
        problems.sort_unstable_by_key(|problem| problem.added_at);
        problems
    }

    pub(crate) fn has_own_problem(self, id: &str) -> bool {
        self.text(&key(id)).is_some()
    }

    /// Says whether it was stored.
    pub(crate) fn add_own_problem(self, problem: &OwnProblem) -> bool {
        for oldest in self.own_problems().iter().rev().skip(MOST_OWN - 1) {
            self.remove(&key(&oldest.id));
        }
        self.write(&key(&problem.id), &envelope::seal(problem))
    }
}

fn key(id: &str) -> String {
    format!("{OWN_PREFIX}{id}")
}
