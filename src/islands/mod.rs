//! The parts of a page that run in the browser, one for each activity.
//!
//! Each is a bundle of its own, so that a page downloads only its own code. Islands share code
//! through the private modules here, `ui` and `browser`, never by importing each other.

// `#[island]` makes its function and its props `pub`.
#![allow(unreachable_pub)]

mod companions;
#[cfg(feature = "bundle-learn")]
pub(crate) mod learn;
#[cfg(feature = "bundle-online")]
pub(crate) mod online;
#[cfg(feature = "bundle-play")]
pub(crate) mod play;
mod preferences;
#[cfg(feature = "bundle-review")]
pub(crate) mod review;
mod setup;
mod storage_notice;
