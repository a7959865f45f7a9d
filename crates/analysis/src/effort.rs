//! Every tuning constant of the analysis.

use tengen_rules::Size;

/// How many of each side's moves get a second look.
pub(crate) const SUSPECTS: usize = 6;
/// How many of those are named.
pub(crate) const NAMED: usize = 3;
/// How often the position after each of two rival moves is searched, with a new seed each time.
pub(crate) const TRIALS: usize = 2;

const SURVEY_PLAYOUTS: u32 = 90_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Playouts for each position of the game.
    pub(crate) survey: u32,
    /// Playouts for finding a better move.
    pub(crate) rethink: u32,
    /// Playouts for each trial.
    pub(crate) trial: u32,
    /// In points. A smaller loss cannot be told from noise.
    pub(crate) least_loss: f32,
}

impl Effort {
    pub(crate) fn new(size: Size, positions: usize) -> Self {
        let (rethink, trial, least_loss) = match size.lines() {
            0..=9 => (5_000, 2_000, 4.0),
            10..=13 => (4_000, 2_000, 6.0),
            _ => (4_000, 1_500, 8.0),
        };
        Self {
            survey: (SURVEY_PLAYOUTS / positions as u32).clamp(500, 1_500),
            rethink,
            trial,
            least_loss,
        }
    }

    /// The playouts that one suspect can take.
    pub(crate) fn second_look(self) -> u32 {
        self.rethink + 2 * TRIALS as u32 * self.trial
    }
}
