//! What the page and a worker say. Each request gets one reply, in order.
//!
//! Both kinds of worker take the same requests, but each plays only the strengths of its own method.
//! Messages are postcard bytes, because JSON would make the worker a third larger to download.

use serde::{Deserialize, Serialize};
use tengen_engine::{Position, Step, Strength, Votes};
use tengen_rules::Board;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Turns to a position, keeping the tree if it still applies. The reply is `()`.
    Play {
        position: Position,
        #[serde(with = "ByNumber")]
        strength: Strength,
        seed: u32,
        by_guest: bool,
    },
    /// Turns to a position afresh, so that the result depends only on the seed. The reply is `()`.
    Study { position: Position, seed: u64, by_guest: bool },
    /// Searches for one slice of the time left. The reply is a `Progress` and the `Votes` so far.
    Think { millis_left: u32 },
    /// Makes exactly so many more playouts or visits. The reply is `()`.
    Run { effort: u32 },
    /// The reply is a `Choice`.
    Choose { others: Vec<Votes> },
    /// The reply is an `Evaluation`.
    Evaluate { is_rough: bool },
    /// The reply is a `Judgement`.
    Judge { board: Board },
    /// The reply is `()`, once the worker has loaded.
    Greet,
    /// Takes the guest, a network in the compact form, which follows in the same message. The reply
    /// says whether it could be read.
    Welcome,
    /// The reply is the search's `Assessment` so far, with so many of its best moves.
    View { moves: u8 },
}

/// Sends a strength by number. Its stored name would add a parser to the worker's download.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Strength")]
enum ByNumber {
    Easy,
    Medium,
    Hard,
    Master,
    Step(Step),
}
