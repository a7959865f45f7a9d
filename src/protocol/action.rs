use serde::{Deserialize, Serialize};
use tengen_rules::{Life, Point, PointSet};

/// Chosen by the client, and different for each action of one seat in one game. An action that is
/// sent again with its id applies once.
pub(crate) type ActionId = u64;

/// What a player asks for. The server knows whose it is from the cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Play(Point),
    Pass,
    Mark {
        point: Point,
        life: Life,
    },
    RestoreSuggestion,
    /// Accepts the count with these stones dead.
    Accept(PointSet),
    Resume,
    Resign,
    AskUndo,
    GrantUndo,
    /// Declines the opponent's request, or withdraws one's own.
    DeclineUndo,
    /// Offers a rematch, or takes up the opponent's offer.
    Rematch,
    /// Declines the opponent's offer, or withdraws one's own.
    DeclineRematch,
    /// Withdraws an invitation that nobody has joined.
    Cancel,
    /// Wins a game whose opponent has been silent too long.
    Claim,
}
