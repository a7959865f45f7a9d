//! The search that is guided by a network.
//!
//! | Module | Job |
//! |---|---|
//! | `scene`, `symmetry` | A position with its recent past, and the ways to turn it |
//! | `evaluator` | What any network is asked, and what it answers |
//! | `own`, `katago` | The two kinds, each with its own inputs |
//! | `network` | A handle on either kind |
//! | `tally` | What a leaf is worth, by the network and by playouts |
//! | `node`, `scale` | The tree's parts, and how they are compared |
//! | `tree` | The search |

mod evaluator;
mod katago;
mod network;
mod node;
mod own;
mod scale;
mod scene;
mod symmetry;
mod tally;
mod tree;

pub use network::{Glance, Network, NetworkError};
pub(crate) use own::ownership_at_a_glance;
pub use scale::Aim;
pub(crate) use tree::Tree;
