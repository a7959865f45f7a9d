//! All the SQL. `docs/storage.md` describes the format.

mod file;
mod read;
mod write;

use tengen_rules::Color;

pub use file::back_up;
pub(super) use file::{open, unusable};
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

fn color_name(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}
