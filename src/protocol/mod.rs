//! What the server and its clients say to each other, and the [`Match`] that both fold it into.
//!
//! A client starts from a [`MatchView`], sends [`Action`]s, and receives [`Push`]es of numbered
//! [`Entry`]s. The JSON forms are the API of `docs/api.md`, and entries are stored in theirs, so
//! nothing here is renamed or given another meaning.

mod action;
mod encoding;
mod entry;
mod game_id;
mod refusal;
mod state;
mod view;

pub(crate) use action::Action;
pub(crate) use encoding::{JsonText, Reply};
pub(crate) use entry::{ActionId, Change, Clocks, Entry};
pub(crate) use game_id::GameId;
pub(crate) use refusal::Refusal;
pub(crate) use state::{Dropped, Match, Rematch, Stage};
pub(crate) use view::{Invitation, Listing, MatchView, Push, Share, Status, Terms};

/// The longest name, in characters.
pub(crate) const MAX_NAME_CHARS: usize = 32;
/// The longest that an open socket goes without a push.
pub(crate) const HEARTBEAT_MS: u32 = 4_000;
