//! A board built for playouts: fixed size, no allocation, exact liberties, simple ko only.

mod board;
mod liberties;
mod list;
#[cfg(test)]
mod tests;
mod vertex;

pub(crate) use board::{Cell, FastBoard, Side};
pub(crate) use liberties::Sketch;
pub(crate) use list::List;
pub(crate) use vertex::{ByVertex, RING, Vertex, offset};
