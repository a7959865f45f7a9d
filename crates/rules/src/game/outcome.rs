use serde::{Deserialize, Serialize};

use crate::{Color, Forfeit, HalfPoints};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Color,
    pub by: Victory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    Points(HalfPoints),
    Resignation,
    Forfeit(Forfeit),
}
