//! The parts of a network, in the order of use.
//!
//! These types are the compact form, which browsers keep. A change to them needs a new version of it.

use serde::{Deserialize, Serialize};

use crate::refusal::{MOST_BLOCKS, MOST_CHANNELS, MOST_WEIGHTS, Refusal, require};

/// The yes-or-no facts that a network is told about each point.
pub const PLANES: usize = 22;
/// The numbers that it is told about the whole game.
pub const GLOBALS: usize = 19;
/// Pooling makes three numbers of each channel.
pub(crate) const POOLED: usize = 3;
pub(crate) const WIDEST_KERNEL: usize = 5;

/// A convolution. With a `side` of 1 it is a plain matrix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub side: usize,
    pub inputs: usize,
    /// For each output, what a weight of 1 stands for.
    pub scales: Vec<f32>,
    /// By output, input, row and column.
    pub weights: Vec<i16>,
}

/// A scale and a bias for each channel. Negative results become zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Norm {
    pub scales: Vec<f32>,
    pub biases: Vec<f32>,
}

/// Channels that are summed up over the board, and then shift the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pooling {
    pub layer: Layer,
    pub norm: Norm,
    pub to_shifts: Layer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub norm: Norm,
    pub first: Layer,
    pub pooling: Option<Pooling>,
    pub middle: Norm,
    pub second: Layer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PolicyHead {
    pub layer: Layer,
    pub pooling: Pooling,
    pub norm: Norm,
    pub to_points: Layer,
    pub to_pass: Layer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueHead {
    pub layer: Layer,
    pub norm: Norm,
    pub hidden: (Layer, Vec<f32>),
    /// A win, a loss, and no result.
    pub to_outcomes: (Layer, Vec<f32>),
    /// The mean score, its spread, the lead, and how long the game stays open.
    pub to_scores: (Layer, Vec<f32>),
    pub to_owners: Layer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layers {
    pub stem: Layer,
    pub globals: Layer,
    pub blocks: Vec<Block>,
    pub tip: Norm,
    pub policy: PolicyHead,
    pub value: ValueHead,
}

impl Layer {
    pub fn outputs(&self) -> usize {
        self.scales.len()
    }

    /// The kernels that hold nearly all the weights get 8 bits, and the rest 12.
    pub(crate) fn largest_weight(side: usize) -> i16 {
        if side > 1 { 127 } else { 2047 }
    }
}

impl Layers {
    /// How many weights there are, if every part fits the next.
    pub(crate) fn check(&self) -> Result<usize, Refusal> {
        let mut check = Check { weights: 0 };
        require(self.blocks.len() <= MOST_BLOCKS, Refusal::TooLarge)?;
        require(self.stem.side <= WIDEST_KERNEL && self.stem.side % 2 == 1, Refusal::Kind)?;
        let trunk = check.layer(&self.stem, self.stem.side, PLANES)?;
        check.matrix(&self.globals, GLOBALS, trunk)?;
        for block in &self.blocks {
            Check::norm(&block.norm, trunk)?;
            let middle = check.layer(&block.first, 3, trunk)?;
            if let Some(pooling) = &block.pooling {
                check.pooling(pooling, 3, trunk, middle)?;
            }
            Check::norm(&block.middle, middle)?;
            require(check.layer(&block.second, 3, middle)? == trunk, Refusal::Damaged)?;
        }
        Check::norm(&self.tip, trunk)?;
        check.policy(&self.policy, trunk)?;
        check.value(&self.value, trunk)?;
        Ok(check.weights)
    }
}

struct Check {
    weights: usize,
}

impl Check {
    /// Gives the number of outputs.
    fn layer(&mut self, layer: &Layer, side: usize, inputs: usize) -> Result<usize, Refusal> {
        let (outputs, largest) = (layer.outputs(), Layer::largest_weight(side));
        self.weights += layer.weights.len();
        require(layer.side == side, Refusal::Kind)?;
        require(outputs <= MOST_CHANNELS && self.weights <= MOST_WEIGHTS, Refusal::TooLarge)?;
        let fits = layer.inputs == inputs
            && outputs > 0
            && layer.weights.len() == outputs * inputs * side * side
            && layer.weights.iter().all(|weight| (-largest..=largest).contains(weight));
        require(fits, Refusal::Damaged)?;
        Self::numbers(&layer.scales, outputs).map(|()| outputs)
    }

    fn matrix(&mut self, layer: &Layer, inputs: usize, outputs: usize) -> Result<(), Refusal> {
        require(self.layer(layer, 1, inputs)? == outputs, Refusal::Damaged)
    }

    /// Gives the number of pooled values.
    fn pooling(
        &mut self,
        pooling: &Pooling,
        side: usize,
        inputs: usize,
        shifts: usize,
    ) -> Result<usize, Refusal> {
        let channels = self.layer(&pooling.layer, side, inputs)?;
        Self::norm(&pooling.norm, channels)?;
        self.matrix(&pooling.to_shifts, POOLED * channels, shifts).map(|()| POOLED * channels)
    }

    fn policy(&mut self, head: &PolicyHead, trunk: usize) -> Result<(), Refusal> {
        let channels = self.layer(&head.layer, 1, trunk)?;
        let pooled = self.pooling(&head.pooling, 1, trunk, channels)?;
        Self::norm(&head.norm, channels)?;
        self.matrix(&head.to_points, channels, 1)?;
        self.matrix(&head.to_pass, pooled, 1)
    }

    fn value(&mut self, head: &ValueHead, trunk: usize) -> Result<(), Refusal> {
        let channels = self.layer(&head.layer, 1, trunk)?;
        Self::norm(&head.norm, channels)?;
        let hidden = self.layer(&head.hidden.0, 1, POOLED * channels)?;
        Self::numbers(&head.hidden.1, hidden)?;
        for ((layer, biases), outputs) in [(&head.to_outcomes, 3), (&head.to_scores, 4)] {
            self.matrix(layer, hidden, outputs)?;
            Self::numbers(biases, outputs)?;
        }
        self.matrix(&head.to_owners, channels, 1)
    }

    fn norm(norm: &Norm, channels: usize) -> Result<(), Refusal> {
        Self::numbers(&norm.scales, channels).and(Self::numbers(&norm.biases, channels))
    }

    fn numbers(numbers: &[f32], count: usize) -> Result<(), Refusal> {
        require(numbers.len() == count && numbers.iter().all(|it| it.is_finite()), Refusal::Damaged)
    }
}
