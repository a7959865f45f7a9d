//! Runs a small residual network that judges Go positions on 2 to 19 lines.
//!
//! The trunk is integer arithmetic, and the rest uses only floating-point operations that round
//! alike everywhere, so the same [`Inputs`] give the same [`Outputs`] on every platform.
//! `training/model.py` is the same network in PyTorch.
//!
//! | Module | Job |
//! |---|---|
//! | `weights` | The file format |
//! | `convolution` | The 3×3 layers, where nearly all the time goes |
//! | `pooling` | What the stones of a group, and the whole board, tell each other |
//! | `network` | The layers in order |

mod convolution;
mod grid;
mod inputs;
mod network;
mod pooling;
mod weights;

pub use inputs::{Inputs, Outputs};
pub use network::Network;
pub use weights::WeightsError;

/// The width of the trunk.
pub const CHANNELS: usize = 48;

/// The weights that ship with this release, for [`Network::from_bytes`].
pub static WEIGHTS: &[u8] = include_bytes!("../weights.bin");
