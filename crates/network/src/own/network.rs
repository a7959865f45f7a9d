use std::fmt;

use fearless_simd::{Level, Simd, dispatch};

use super::convolution::{Convolution, Merge, Scratch};
use super::grid::{Cell, Grid, UNIT};
use super::inputs::{Inputs, Outputs};
use super::pooling;
use super::weights::{CHANNELS, Layer, Reader, WeightsError};

const PLANES: usize = u32::BITS as usize;
const HIDDEN: usize = 32;
/// Every third block pools.
const POOL_EVERY: usize = 3;
const NO_SHIFT: [f32; CHANNELS] = [0.0; CHANNELS];

struct Block {
    first: Convolution,
    second: Convolution,
    /// Turns the board's pooled channels into biases for the second convolution.
    pooling: Option<Layer>,
}

/// Weights, arranged for this processor's vector instructions.
pub struct Network {
    level: Level,
    stem: Convolution,
    blocks: Vec<Block>,
    /// For each point: the odds of a move there, its owner, and a correction to the lead.
    point_head: Layer,
    hidden: Layer,
    /// The odds of a pass, another correction to the lead, and its spread.
    board_head: Layer,
}

impl Network {
    /// Reads weights from a file, for the rest of the program's life.
    pub fn load(path: &str) -> std::io::Result<&'static Self> {
        let network = Self::from_bytes(&std::fs::read(path)?).map_err(std::io::Error::other)?;
        Ok(Box::leak(Box::new(network)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut reader = Reader::new(bytes)?;
        let stem = Convolution::new(&reader.layer(CHANNELS, 9 * PLANES)?);
        let blocks = (1..=reader.blocks).map(|number| {
            let first = Convolution::new(&reader.layer(CHANNELS, 9 * CHANNELS)?);
            let second = Convolution::new(&reader.layer(CHANNELS, 9 * CHANNELS)?);
            let pools = number % POOL_EVERY == 0;
            let pooling = pools.then(|| reader.layer(CHANNELS, 2 * CHANNELS)).transpose()?;
            Ok(Block { first, second, pooling })
        });
        let network = Self {
            level: Level::new(),
            stem,
            blocks: blocks.collect::<Result<_, _>>()?,
            point_head: reader.layer(3, CHANNELS)?,
            hidden: reader.layer(HIDDEN, 3 * CHANNELS)?,
            board_head: reader.layer(3, HIDDEN)?,
        };
        reader.finish().map(|()| network)
    }

    pub fn evaluate(&self, inputs: &Inputs) -> Outputs {
        dispatch!(self.level, simd => self.heads(&self.trunk(simd, inputs)))
    }

    #[inline(always)]
    fn trunk<S: Simd>(&self, simd: S, inputs: &Inputs) -> Grid {
        let lines = usize::from(inputs.lines());
        let (mut trunk, mut inner, mut scratch) =
            (Grid::new(lines), Grid::new(lines), Scratch::new());
        for (cell, &planes) in inner.points_mut().zip(inputs.planes()) {
            for (plane, value) in cell.0.as_flattened_mut()[..PLANES].iter_mut().enumerate() {
                *value = if planes & 1 << plane == 0 { 0 } else { UNIT as i16 };
            }
        }
        // Not inlined, so that the code of a convolution is there once.
        let mut convolve = |layer: &Convolution, grids: (&Grid, &mut Grid), shift: &_, merge| {
            simd.vectorize(
                #[inline(always)]
                || layer.apply(simd, grids, shift, merge, &mut scratch),
            );
        };
        convolve(&self.stem, (&inner, &mut trunk), &NO_SHIFT, Merge::Replace);
        for block in &self.blocks {
            convolve(&block.first, (&trunk, &mut inner), &NO_SHIFT, Merge::Replace);
            let mut shift = NO_SHIFT;
            if let Some(layer) = &block.pooling {
                shift = layer.apply(&pooling::over_board(&inner));
                pooling::over_groups(&mut inner, inputs.groups());
            }
            convolve(&block.second, (&inner, &mut trunk), &shift, Merge::Add);
        }
        trunk
    }

    #[inline(always)]
    fn heads(&self, trunk: &Grid) -> Outputs {
        let mut policy = Vec::with_capacity(trunk.area() + 1);
        let (mut ownership, mut lead) = (Vec::with_capacity(trunk.area()), 0.0);
        for row in trunk.rows() {
            for cell in row {
                let owner = libm::tanhf(self.at_point(cell, 1));
                policy.push(self.at_point(cell, 0));
                ownership.push(owner);
                lead += owner + self.at_point(cell, 2) / 16.0;
            }
        }
        let (pooled, largeness) = (pooling::over_board(trunk), (trunk.lines as f32 - 13.0) / 6.0);
        let features: [f32; 3 * CHANNELS] = std::array::from_fn(|index| {
            pooled.get(index).copied().unwrap_or_else(|| largeness * pooled[index % CHANNELS])
        });
        let hidden = self.hidden.apply::<HIDDEN>(&features).map(|value| value.max(0.0));
        let [pass, correction, spread] = self.board_head.apply(&hidden);
        policy.push(pass);
        Outputs {
            policy,
            ownership,
            lead: lead + 4.0 * correction,
            spread: 0.8 + libm::expf(spread.min(4.0)),
        }
    }

    #[inline(always)]
    fn at_point(&self, cell: &Cell, output: usize) -> f32 {
        let Layer { scales, biases, weights } = &self.point_head;
        let products =
            (cell.0.as_flattened().iter().zip(&weights.as_chunks::<CHANNELS>().0[output]))
                .map(|(&value, &weight)| i32::from(value.max(0)) * i32::from(weight));
        products.sum::<i32>() as f32 * scales[output] / UNIT + biases[output]
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("blocks", &self.blocks.len()).finish_non_exhaustive()
    }
}

#[test]
fn the_oldest_instructions_give_the_same_bits_as_the_newest() {
    let newest = Network::from_bytes(crate::WEIGHTS).unwrap();
    let oldest =
        Network { level: Level::baseline(), ..Network::from_bytes(crate::WEIGHTS).unwrap() };
    for lines in [2, 9, 19] {
        let point = |index: u16| (u32::from(index).wrapping_mul(0x9E37_79B1), index / 3);
        let inputs = Inputs::new(lines, (0..u16::from(lines).pow(2)).map(point));
        assert_eq!(newest.evaluate(&inputs), oldest.evaluate(&inputs));
    }
}
