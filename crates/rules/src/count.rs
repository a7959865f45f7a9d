use crate::{Area, ByColor, Color, HalfPoints, Outcome, PointSet, Score, Setup};

/// The count of a game. [`Score`] is the same for any board and rules, and has the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    pub area: Area,
    pub setup: Setup,
    prisoners: ByColor<u32>,
    seki: PointSet,
}

impl Count {
    pub(crate) fn new(score: Score, setup: Setup) -> Self {
        Self { area: score.area, setup, prisoners: score.prisoners, seki: score.seki }
    }

    pub fn total(&self, color: Color) -> HalfPoints {
        self.score().total(color)
    }

    /// Black's total less White's. Komi keeps it from being zero.
    pub fn lead(&self) -> HalfPoints {
        self.score().lead()
    }

    /// The result if this count stands.
    pub fn outcome(&self) -> Outcome {
        Outcome::by_lead(self.lead())
    }

    fn score(&self) -> Score {
        let Self { area, setup, prisoners, seki } = *self;
        Score { rules: setup.rules(), area, prisoners, seki }
    }
}
