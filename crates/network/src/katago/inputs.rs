//! What goes in and what comes out. Points run row by row, and all is seen by the side to move.

use tengen_weights::GLOBALS;

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    /// From 1 to 19.
    pub lines: u8,
    /// For each point, KataGo's planes as bits.
    pub planes: Vec<u32>,
    pub globals: [f32; GLOBALS],
}

/// Every number is finite, whatever the weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Outputs {
    /// The logarithm of each move's odds, legal or not. The pass comes last.
    pub policy: Vec<f32>,
    /// From 1 for the side to move to −1 for the other.
    pub ownership: Vec<f32>,
    /// In a game that has a result, as each of ours does.
    pub win_chance: f32,
    /// After komi.
    pub lead: f32,
}
