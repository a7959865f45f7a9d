//! What the page and a worker say, as JSON text. Each request gets one reply, in order.

use serde::{Deserialize, Serialize};
use tengen_engine::{Level, Position, Votes};
use tengen_rules::Board;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// Turns to a position, keeping the tree if it still applies. The reply is `null`.
    Play {
        position: Position,
        level: Level,
        seed: u32,
    },
    /// Turns to a position afresh, so that the result depends only on the seed. The reply is `null`.
    Study { position: Position, seed: u64 },
    /// Searches for one slice of the time left. The reply is a `Progress` and the `Votes` so far.
    Think { millis_left: u32 },
    /// Runs exactly so many playouts. The reply is `null`.
    Run { playouts: u32 },
    /// The reply is a `Choice`.
    Choose { others: Vec<Votes> },
    /// The reply is an `Evaluation`.
    Evaluate,
    /// The reply is a `PointSet`.
    DeadStones { board: Board },
}
