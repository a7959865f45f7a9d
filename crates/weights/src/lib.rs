//! KataGo's networks as data: read from its files, rounded, and kept in a compact form of our own.
//! `tengen-network` runs them.
//!
//! | Module | Job |
//! |---|---|
//! | `refusal` | Why a file cannot be used, and the limits |
//! | `layers` | The parts of a network, and the shapes that they must have |
//! | `rounding` | From floats to small integers |
//! | `tokens`, `katago` | KataGo's `.bin.gz` and `.txt.gz` |
//! | `file` | Reads one from disk, unless it is too large |
//! | `model` | A network that has been checked, and its compact form |

mod file;
mod katago;
mod layers;
mod model;
mod refusal;
mod rounding;
mod tokens;

pub use file::read_file;
pub use layers::{Block, GLOBALS, Layer, Layers, Norm, PLANES, PolicyHead, Pooling, ValueHead};
pub use model::{Label, Model};
pub use refusal::{MOST_BLOCKS, MOST_BYTES, MOST_CHANNELS, MOST_WEIGHTS, Refusal, VERSION};
