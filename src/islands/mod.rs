//! The parts of a page that run in the browser, one for each activity.
//!
//! Each belongs to one bundle, so that a page downloads only the code near its own. Islands of
//! different bundles share code through `ui` and `browser`, never by importing each other.

// `#[island]` makes its function and its props `pub`.
#![allow(unreachable_pub)]

mod companions;
#[cfg(feature = "bundle-study")]
pub(crate) mod learn;
#[cfg(feature = "bundle-play")]
pub(crate) mod online;
#[cfg(feature = "bundle-play")]
pub(crate) mod play;
mod preferences;
#[cfg(feature = "bundle-study")]
pub(crate) mod review;
mod setup;
mod storage_notice;
