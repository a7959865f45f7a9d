//! What two players say to each other. It is numbered apart from the log, and only they can read it.

use serde::{Deserialize, Serialize};
use tengen_rules::Color;

use super::ActionId;

pub(crate) const MAX_MESSAGE_CHARS: usize = 500;
/// For one seat in one game.
pub(crate) const MAX_MESSAGES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    /// Counted from 1, with no gaps.
    pub(crate) number: u32,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    pub(crate) by: Color,
    pub(crate) id: ActionId,
    /// How many moves stood when it was stored.
    pub(crate) after_move: usize,
    pub(crate) said: Said,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Said {
    Text(String),
    Phrase(Phrase),
}

/// Each player reads these in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phrase {
    HaveAGoodGame,
    NiceMove,
    Oops,
    BackLater,
    ThanksForTheGame,
}

/// Where one seat stands in the conversation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Talk {
    /// The number of the newest message.
    pub(crate) last: u32,
    pub(crate) unread: u32,
    pub(crate) muted: bool,
}
