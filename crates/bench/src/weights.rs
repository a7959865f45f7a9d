//! The networks that flags name.

use anyhow::Result;
use tengen_engine::Network;

/// Ours or KataGo's.
pub(crate) fn load(path: &str) -> Result<Network> {
    Ok(Network::from_file(&tengen_weights::read_file(path)?)?)
}
