use serde::{Deserialize, Serialize};
use tengen_rules::{ByColor, Color, Event, TimeLeft};

use super::{ActionId, GameId};

/// One line of a match's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Counted from 1, with no gaps.
    pub(crate) number: u32,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    /// Absent from the server's own entries: a suggestion, or a loss on time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) by: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<ActionId>,
    pub(crate) change: Change,
    /// As this entry left them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clocks: Option<Clocks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Game(Event),
    Joined { name: Option<String> },
    Cancelled,
    UndoAsked,
    UndoDeclined,
    RematchOffered,
    RematchDeclined,
    RematchCreated(GameId),
}

/// A reading of both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    /// At the start of the current turn.
    pub(crate) left: ByColor<TimeLeft>,
    /// How long the running clock, if there is one, has run in this turn.
    pub(crate) spent_ms: u64,
}
