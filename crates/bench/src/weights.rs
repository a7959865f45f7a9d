use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tengen_network::Network;

/// Loads a network for the rest of the program's life.
pub(crate) fn load(path: &Path) -> Result<&'static Network> {
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = fs::read(path).with_context(cannot_read)?;
    Ok(Box::leak(Box::new(Network::from_bytes(&bytes).with_context(cannot_read)?)))
}
