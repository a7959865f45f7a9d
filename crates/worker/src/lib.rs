//! Runs the engine off the page's thread.
//!
//! The `host` feature is the wasm inside a Web Worker, and the `client` feature is the page's
//! `Pool` of such workers. With `network`, a worker is of the larger kind, which holds the network.
//! With `converter` in place of `host`, it reads a file of KataGo's and does nothing else.
//! A worker only ever answers requests, each about a tenth of a second of work, so it is idle as
//! soon as the page stops asking, and a silent one is soon noticed.

#[cfg(feature = "client")]
mod client;
#[cfg(feature = "converter")]
mod converter;
#[cfg(feature = "host")]
mod host;
#[cfg(any(feature = "host", feature = "converter"))]
mod listener;
#[cfg(any(feature = "client", feature = "host"))]
mod protocol;

#[cfg(feature = "client")]
pub use client::{By, Guest, Pool, Unavailable, convert};
