//! Every tuning constant of the analysis.

use tengen_engine::Network;
use tengen_rules::Size;

/// How many of each side's moves get a second look.
pub(crate) const SUSPECTS: usize = 6;
/// How many of those are named.
pub(crate) const NAMED: usize = 3;
/// How many of each side's good moves are tried against the next best, to find its finest.
pub(crate) const PRAISED: usize = 2;

const SURVEY_PLAYOUTS: u32 = 90_000;
/// Visits on 19×19, for the survey of the whole game. Smaller boards get more in the same time.
const SURVEY_VISITS: u32 = 3_200;
/// The same for KataGo's networks, which see more in a visit and take longer over it.
const KATAGO_SURVEY_VISITS: u32 = 1_000;

/// What searches the positions. The better it is, the less effort it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Playouts,
    BuiltIn,
    /// Any network in KataGo's format.
    KataGo,
}

impl From<&Network> for Judge {
    fn from(network: &Network) -> Self {
        if network.is_own() { Self::BuiltIn } else { Self::KataGo }
    }
}

/// In playouts, or in visits of the network's search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// For a first sketch of the graph.
    pub(crate) sketch: Option<u32>,
    /// For each position of the game.
    pub(crate) survey: u32,
    /// For finding a better move.
    pub(crate) rethink: u32,
    /// For each trial.
    pub(crate) trial: u32,
    /// How often the position after each of two rival moves is searched, with a new seed each time.
    pub(crate) trials: usize,
    /// In points. A smaller loss cannot be told from noise.
    pub(crate) least_loss: f32,
}

impl Effort {
    pub(crate) fn new(judge: Judge, size: Size, positions: usize) -> Self {
        let share = |visits: u32, least, most| (visits / positions as u32).clamp(least, most);
        match judge {
            Judge::Playouts => Self::by_playouts(size, positions),
            Judge::BuiltIn => Self::by_network(size, [share(SURVEY_VISITS, 4, 40), 100, 70]),
            Judge::KataGo => Self::by_network(size, [share(KATAGO_SURVEY_VISITS, 3, 16), 64, 44]),
        }
    }

    fn by_playouts(size: Size, positions: usize) -> Self {
        let (rethink, trial, least_loss) = match size.lines() {
            0..=9 => (5_000, 2_000, 4.0),
            10..=13 => (4_000, 2_000, 6.0),
            _ => (4_000, 1_500, 8.0),
        };
        let survey = (SURVEY_PLAYOUTS / positions as u32).clamp(500, 1_500);
        Self { sketch: None, survey, rethink, trial, trials: 2, least_loss }
    }

    /// Takes the visits on 19×19.
    fn by_network(size: Size, [survey, rethink, trial]: [u32; 3]) -> Self {
        let (times, least_loss) = match size.lines() {
            0..=9 => (3, 3.0),
            10..=13 => (2, 4.0),
            _ => (1, 5.0),
        };
        Self {
            sketch: Some(1),
            survey: times * survey,
            rethink: times * rethink,
            trial: times * trial,
            trials: 1,
            least_loss,
        }
    }

    /// What one suspect can take.
    pub(crate) fn second_look(self) -> u32 {
        self.rethink + 2 * self.trials as u32 * self.trial
    }
}
