//! KataGo's networks of model version 8, of any width and depth.
//!
//! The trunk is kept in floats. Each convolution rounds its inputs to integers, on a scale that is set
//! by the largest of them, so no network needs to be calibrated and none can overflow.
//!
//! | Module | Job |
//! |---|---|
//! | `inputs` | What goes in and what comes out |
//! | `maps` | A layer's values, their activation and their pooling |
//! | `dense` | Small matrices, in floats |
//! | `kernels` | A convolution's weights |
//! | `stem`, `winograd`, `pointwise` | The first convolution, the 3×3 ones, and the 1×1 one of the heads |
//! | `heads` | From the trunk to the outputs |
//! | `network` | The layers in order |

mod dense;
mod heads;
mod inputs;
mod kernels;
mod maps;
mod network;
mod pointwise;
mod stem;
mod winograd;

pub use inputs::{Inputs, Outputs};
pub use network::Network;
