//! The browser's own services. Call these from effects and handlers only: the server has no window.

pub(crate) mod adviser;
pub(crate) mod calendar;
pub(crate) mod decoding;
pub(crate) mod dom;
pub(crate) mod engine;
pub(crate) mod files;
mod indexed;
pub(crate) mod library;
pub(crate) mod networks;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod push;
pub(crate) mod request;
pub(crate) mod share;
pub(crate) mod socket;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod tab;
