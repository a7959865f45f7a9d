use serde::{Deserialize, Serialize};
use tengen_weights::Label;

use crate::browser::storage::Format;

/// A network that this browser has, or can get.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) label: Label,
    /// It came from the person's disk, and not from the host.
    pub(crate) is_own_file: bool,
    /// It is stored here, and so works offline.
    #[serde(skip)]
    pub(crate) is_kept: bool,
}

impl Format for Entry {}
