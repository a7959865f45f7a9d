use serde::{Deserialize, Serialize};
use tengen_rules::{ByColor, Color, Outcome, Setup, TimeControl};

use super::{Clocks, Entry, GameId};

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) setup: Setup,
    /// `None` leaves it to chance.
    pub(crate) host_color: Option<Color>,
    pub(crate) clock: Option<TimeControl>,
}

/// All that is fixed when a match is created.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Invitation {
    pub(crate) id: GameId,
    pub(crate) terms: Terms,
    /// As chosen or drawn.
    pub(crate) host: Color,
    pub(crate) host_name: Option<String>,
}

/// A whole match, as one caller sees it. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MatchView {
    pub(crate) invitation: Invitation,
    pub(crate) share: Share,
    pub(crate) entries: Vec<Entry>,
    pub(crate) status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub(crate) url: String,
    /// Whether only the machine that runs the server can open it.
    pub(crate) local_only: bool,
}

/// What is true now and is not in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Status {
    /// `None` for a watcher.
    pub(crate) seat: Option<Color>,
    pub(crate) connected: ByColor<bool>,
    pub(crate) clocks: Option<Clocks>,
    /// Whether [`Action::Claim`](super::Action::Claim) would win.
    pub(crate) can_claim: bool,
    /// The queue for suggestions is full. The server keeps trying, and marking works meanwhile.
    pub(crate) suggestion_delayed: bool,
}

/// The one message of the socket. With no entries, it is a new status or a heartbeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Push {
    /// The number of the entry before the first of `entries`. At 0 the log starts afresh, which is
    /// how a client learns that the server was restored from a backup.
    pub(crate) after: u32,
    pub(crate) entries: Vec<Entry>,
    pub(crate) status: Status,
}

/// One line of "Your games".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) terms: Terms,
    pub(crate) seat: Color,
    pub(crate) opponent_name: Option<String>,
    /// Whether somebody has joined.
    pub(crate) started: bool,
    pub(crate) waiting_for_you: bool,
    pub(crate) moves: usize,
    pub(crate) outcome: Option<Outcome>,
}
