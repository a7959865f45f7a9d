//! Tengen's own network. `training/model.py` is the same in PyTorch.
//!
//! | Module | Job |
//! |---|---|
//! | `weights` | The file format |
//! | `convolution` | The 3×3 layers |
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
pub use weights::{CHANNELS, WEIGHTS, WEIGHTS_BYTES, WeightsError};
