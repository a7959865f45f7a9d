use std::{
    fmt,
    ops::{Add, Neg, Sub},
};

use serde::{Deserialize, Serialize};

/// A score, kept in whole half-points so that it is exact. It is stored as that number of halves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct HalfPoints(i32);

impl HalfPoints {
    pub const ZERO: Self = Self(0);

    pub const fn from_halves(halves: i32) -> Self {
        Self(halves)
    }

    pub const fn from_points(points: i32) -> Self {
        Self(points.saturating_mul(2))
    }

    pub const fn halves(self) -> i32 {
        self.0
    }

    pub fn points(self) -> f32 {
        self.0 as f32 / 2.0
    }

    pub const fn is_whole(self) -> bool {
        self.0 % 2 == 0
    }

    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }
}

impl Add for HalfPoints {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for HalfPoints {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for HalfPoints {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// As points: `7.5`, `12`, `-0.5`.
impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.is_whole() { "" } else { ".5" };
        write!(f, "{sign}{}{half}", self.0.unsigned_abs() / 2)
    }
}
