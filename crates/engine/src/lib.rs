//! A Go engine: Monte-Carlo tree search whose knowledge is rules of thumb refined by self-play.
//!
//! A [`Player`] chooses moves, [`evaluate`] judges a position and [`dead_stones`] a finished game.
//! Nothing here does I/O or reads the time, so the same code runs natively and in a Web Worker.
//!
//! To read it from the bottom up:
//!
//! | Module | Job |
//! |---|---|
//! | `fast` | A board with incremental chains, liberties and 3×3 codes |
//! | `tactics` | Ladders, self-atari, eyes and nakade |
//! | `knowledge` | The weights: first guesses, shapes drawn as pictures, and learned corrections |
//! | `playout` | Finishes a game with quick, plausible moves |
//! | `search` | The tree, with RAVE, priors and dynamic komi; its constants are in `tuning` |
//! | `dead`, `ending` | Dead stones, settled territory and open points |
//! | `player`, `choice`, `easy` | Time, levels and the final choice |
//! | `learn` | Self-play training, behind the feature of that name |

mod choice;
mod dead;
mod easy;
mod ending;
mod evaluation;
mod fast;
mod knowledge;
#[cfg(feature = "learn")]
pub mod learn;
mod level;
mod player;
mod playout;
mod position;
mod random;
mod search;
mod tactics;

pub use choice::{Choice, Votes};
pub use dead::dead_stones;
pub use evaluation::{Evaluation, evaluate};
pub use level::{Level, ParseLevelError};
pub use player::{Player, Progress};
pub use position::{Counting, Position};
