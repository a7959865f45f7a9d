//! Why a file cannot be used, and the limits that it may have passed.

use serde::{Deserialize, Serialize};

/// The one version of KataGo's models that is read.
pub const VERSION: u32 = 8;
pub const MOST_BLOCKS: usize = 40;
pub const MOST_CHANNELS: usize = 384;
/// Enough for 20 blocks of 256 channels. A weight takes two bytes when it is ready to run.
pub const MOST_WEIGHTS: usize = 25_000_000;
/// Of a file as it is given. That many weights take less, as compressed text.
pub const MOST_BYTES: usize = 150_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Refusal {
    #[error("this is not a KataGo network")]
    NotANetwork,
    #[error("this network is of KataGo's model version {0}, and only version {VERSION} can be run")]
    Version(u32),
    #[error("this network has a kind of layer that Tengen cannot run")]
    Kind,
    #[error(
        "this network is too large: the limits are {MOST_BLOCKS} blocks, {MOST_CHANNELS} channels, \
         {} million weights and a file of {} MB",
        MOST_WEIGHTS / 1_000_000,
        MOST_BYTES / 1_000_000
    )]
    TooLarge,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file is damaged")]
    Damaged,
}

pub(crate) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
