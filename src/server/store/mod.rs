//! All the SQL. `docs/storage.md` describes the format.

mod claim;
mod failure;
mod file;
mod migrations;
mod read;
mod write;

use std::ops::Range;

use tengen_rules::Color;

pub(super) use claim::OpenFiles;
pub(super) use failure::{Failure, explain};
pub use file::back_up;
pub(super) use file::open;
pub(super) use read::{Reader, StoredGame};
pub(super) use write::{Writer, Writes};

use super::secret::Hash;

/// A game's row number. Unlike its id, it opens nothing, so logs may show it.
pub(super) type GameKey = i64;

/// One browser's hold on a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Seat {
    pub(super) holder: Hash,
    pub(super) color: Color,
    /// Present once this browser has asked for its seat link.
    pub(super) link: Option<Hash>,
}

/// The server's last reading of time. Dates are in milliseconds since 1970.
#[derive(Clone)]
pub(super) struct StoredTime {
    pub(super) play_time: u64,
    /// `None` in a new database.
    pub(super) at: Option<u64>,
    /// Oldest first.
    pub(super) outages: Vec<Range<u64>>,
}

fn color_name(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}
