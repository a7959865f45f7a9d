//! Runs networks that judge Go positions on 2 to 19 lines: our own small one, and KataGo's.
//!
//! The convolutions are integer arithmetic, and the rest uses only floating-point operations that
//! round alike everywhere, so the same inputs give the same outputs on every platform.
//!
//! | Module | Job |
//! |---|---|
//! | `products` | The multiplication of matrices, where nearly all the time of both kinds goes |
//! | `own` | Tengen's network |
//! | `katago` | KataGo's, as `tengen-weights` reads them |

pub mod katago;
mod own;
mod products;

pub use own::{CHANNELS, Inputs, Network, Outputs, WEIGHTS, WEIGHTS_BYTES, WeightsError};
