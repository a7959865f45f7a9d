use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tengen_rules::Size;

/// Each step's effort, by board. Below 1 it is the share of the moves that the step notices, and
/// from 1 on its number of visits. The last is what one worker gives Master on a desktop.
/// `tengen-bench ladder` measures the gaps between them.
const NINE: &[f32] = &[
    0.04, 0.054, 0.073, 0.097, 0.128, 0.168, 0.22, 0.29, 0.39, 0.54, 0.9, 5.0, 16.0, 40.0, 140.0,
    600.0, 1500.0, 2200.0,
];
const THIRTEEN: &[f32] = &[
    0.045, 0.062, 0.079, 0.098, 0.12, 0.146, 0.174, 0.207, 0.245, 0.29, 0.365, 0.49, 0.7, 7.0,
    13.0, 22.0, 39.0, 72.0, 140.0, 280.0, 650.0, 1800.0,
];
const NINETEEN: &[f32] = &[
    0.026, 0.0305, 0.036, 0.042, 0.049, 0.058, 0.069, 0.082, 0.098, 0.117, 0.139, 0.165, 0.195,
    0.232, 0.29, 0.39, 0.6, 6.0, 14.0, 23.0, 36.0, 56.0, 86.0, 130.0, 200.0, 310.0, 800.0,
];

/// One of the Ladder's opponents, numbered from 1. It thinks by count and never by the clock, so it
/// is equally strong on every device.
///
/// Larger boards have more steps. A step above a board's [top](Self::top) plays there as the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Step(NonZero<u8>);

impl Step {
    pub const FIRST: Self = Self(NonZero::<u8>::MIN);

    pub fn new(number: u8) -> Option<Self> {
        NonZero::new(number).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0.get()
    }

    pub fn top(size: Size) -> Self {
        Self(NonZero::<u8>::MIN.saturating_add(efforts(size).len() as u8 - 1))
    }

    /// A board's steps, the weakest first.
    pub fn all(size: Size) -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::top(size).number()).filter_map(Self::new)
    }

    /// How many positions it evaluates for a move.
    pub fn visits(self, size: Size) -> u32 {
        (self.effort(size) as u32).max(1)
    }

    /// The top step checks the network by playouts, as Master does. The others trust it alone.
    pub(crate) fn plays_out(self, size: Size) -> bool {
        self >= Self::top(size)
    }

    /// The share of the moves that it notices, unless that is all of them.
    pub(crate) fn attention(self, size: Size) -> Option<f32> {
        Some(self.effort(size)).filter(|&share| share < 1.0)
    }

    fn effort(self, size: Size) -> f32 {
        efforts(size)[usize::from(self.min(Self::top(size)).number() - 1)]
    }
}

fn efforts(size: Size) -> &'static [f32] {
    match size.lines() {
        ..=10 => NINE,
        11..=15 => THIRTEEN,
        _ => NINETEEN,
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a step is a number from 1 to {}", NINETEEN.len())]
pub struct ParseStepError;

impl FromStr for Step {
    type Err = ParseStepError;

    /// Takes the number of a step that some board has.
    fn from_str(text: &str) -> Result<Self, ParseStepError> {
        let step = text.parse().ok().map(Self);
        step.filter(|&step| step <= Self::top(Size::NINETEEN)).ok_or(ParseStepError)
    }
}
