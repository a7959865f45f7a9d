//! The search that is guided by the network.
//!
//! | Module | Job |
//! |---|---|
//! | `planes`, `symmetry` | What the network is told |
//! | `glance` | One evaluation, on the engine's own board |
//! | `tally` | What a leaf is worth, by the network and by playouts |
//! | `tree` | The search, and its constants |

mod glance;
mod planes;
mod symmetry;
mod tally;
mod tree;

pub(crate) use glance::{built_in, ownership_at_a_glance};
pub use tree::Aim;
pub(crate) use tree::Tree;
