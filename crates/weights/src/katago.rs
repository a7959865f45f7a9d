//! The order of things in a KataGo file of model version 8.
//!
//! Every part begins with its name, which says nothing that its place does not. Each size is held to
//! the limits before anything is set aside for it. Whether the parts fit each other is checked later.

use std::io::{BufRead, BufReader};

use flate2::bufread::GzDecoder;

use crate::layers::{
    Block, GLOBALS, Layer, Layers, Norm, PLANES, POOLED, PolicyHead, Pooling, ValueHead,
    WIDEST_KERNEL,
};
use crate::refusal::{
    MOST_BLOCKS, MOST_BYTES, MOST_CHANNELS, MOST_WEIGHTS, Refusal, VERSION, require,
};
use crate::rounding::round;
use crate::tokens::Tokens;

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// The network's name, and its layers.
pub(crate) fn read(mut file: &[u8]) -> Result<(String, Layers), Refusal> {
    require(file.len() <= MOST_BYTES, Refusal::TooLarge)?;
    // Safari unpacks what it downloads.
    let source: &mut dyn BufRead =
        if file.starts_with(&GZIP) { &mut BufReader::new(GzDecoder::new(file)) } else { &mut file };
    let mut reader = Reader { tokens: Tokens::new(source), weights: 0 };
    let (name, layers) = (reader.heading()?, reader.layers()?);
    reader.tokens.finish().map(|()| (name, layers))
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    weights: usize,
}

impl Reader<'_> {
    fn heading(&mut self) -> Result<String, Refusal> {
        let mut read = || {
            let name = self.tokens.word()?.to_owned();
            Ok((name, self.tokens.number()?, (self.tokens.number()?, self.tokens.number()?)))
        };
        let (name, version, inputs): (_, u32, (usize, usize)) =
            read().map_err(|_: Refusal| Refusal::NotANetwork)?;
        require(version == VERSION, Refusal::Version(version))?;
        require(inputs == (PLANES, GLOBALS), Refusal::Kind).map(|()| name)
    }

    fn layers(&mut self) -> Result<Layers, Refusal> {
        self.skip_name()?;
        let (blocks, trunk, middle) = (self.size(MOST_BLOCKS)?, self.channels()?, self.channels()?);
        // Two kernels a block, less a little in those that pool. This spares a long read.
        require(blocks * trunk * middle * 15 <= MOST_WEIGHTS, Refusal::TooLarge)?;
        // More widths, which the layers repeat.
        for _ in 0..3 {
            self.tokens.number::<usize>()?;
        }
        Ok(Layers {
            stem: self.convolution()?,
            globals: self.matrix()?,
            blocks: (0..blocks).map(|_| self.block()).collect::<Result<_, _>>()?,
            tip: self.norm()?,
            policy: self.policy()?,
            value: self.value()?,
        })
    }

    fn block(&mut self) -> Result<Block, Refusal> {
        let pools = match self.tokens.word()? {
            "ordinary_block" => false,
            "gpool_block" => true,
            other if other.ends_with("_block") => return Err(Refusal::Kind),
            _ => return self.tokens.word().and(Err(Refusal::Damaged)),
        };
        self.skip_name()?;
        Ok(Block {
            norm: self.norm()?,
            first: self.convolution()?,
            pooling: pools.then(|| self.pooling()).transpose()?,
            middle: self.norm()?,
            second: self.convolution()?,
        })
    }

    fn pooling(&mut self) -> Result<Pooling, Refusal> {
        Ok(Pooling { layer: self.convolution()?, norm: self.norm()?, to_shifts: self.matrix()? })
    }

    fn policy(&mut self) -> Result<PolicyHead, Refusal> {
        self.skip_name()?;
        Ok(PolicyHead {
            layer: self.convolution()?,
            pooling: self.pooling()?,
            norm: self.norm()?,
            to_points: self.convolution()?,
            to_pass: self.matrix()?,
        })
    }

    fn value(&mut self) -> Result<ValueHead, Refusal> {
        self.skip_name()?;
        let (layer, norm, hidden) = (self.convolution()?, self.norm()?, self.biased_matrix()?);
        self.skip_name()?;
        let (to_outcomes, to_scores) = (self.biased_matrix()?, self.biased_matrix()?);
        Ok(ValueHead {
            layer,
            norm,
            hidden,
            to_outcomes,
            to_scores,
            to_owners: self.convolution()?,
        })
    }

    /// A batch normalisation, and the activation that always follows it.
    fn norm(&mut self) -> Result<Norm, Refusal> {
        self.skip_name()?;
        let (channels, epsilon) = (self.channels()?, self.tokens.number::<f32>()?);
        let (has_scales, has_biases) = (self.flag()?, self.flag()?);
        let (means, variances) = (self.tokens.floats(channels)?, self.tokens.floats(channels)?);
        let mut given = |is_given, otherwise| match is_given {
            true => self.tokens.floats(channels),
            false => Ok(vec![otherwise; channels]),
        };
        let mut norm = Norm { scales: given(has_scales, 1.0)?, biases: given(has_biases, 0.0)? };
        for channel in 0..channels {
            norm.scales[channel] /= (variances[channel] + epsilon).sqrt();
            norm.biases[channel] -= norm.scales[channel] * means[channel];
        }
        self.skip_name().map(|()| norm)
    }

    fn convolution(&mut self) -> Result<Layer, Refusal> {
        self.skip_name()?;
        let (rows, columns): (usize, usize) = (self.tokens.number()?, self.tokens.number()?);
        let (inputs, outputs) = (self.channels()?, self.channels()?);
        let dilation: (u32, u32) = (self.tokens.number()?, self.tokens.number()?);
        let is_plain = rows == columns && (1..=WIDEST_KERNEL).contains(&rows) && dilation == (1, 1);
        require(is_plain, Refusal::Kind)?;
        self.weights(rows, inputs, outputs)
    }

    fn matrix(&mut self) -> Result<Layer, Refusal> {
        self.skip_name()?;
        let (inputs, outputs) = (self.size(POOLED * MOST_CHANNELS)?, self.channels()?);
        self.weights(1, inputs, outputs)
    }

    fn biased_matrix(&mut self) -> Result<(Layer, Vec<f32>), Refusal> {
        let matrix = self.matrix()?;
        self.skip_name()?;
        let channels = self.channels()?;
        Ok((matrix, self.tokens.floats(channels)?))
    }

    fn weights(&mut self, side: usize, inputs: usize, outputs: usize) -> Result<Layer, Refusal> {
        let count = side * side * inputs * outputs;
        self.weights += count;
        require(self.weights <= MOST_WEIGHTS, Refusal::TooLarge)?;
        Ok(round(&self.tokens.floats(count)?, side, inputs, outputs))
    }

    fn channels(&mut self) -> Result<usize, Refusal> {
        self.size(MOST_CHANNELS)
    }

    fn size(&mut self, most: usize) -> Result<usize, Refusal> {
        let size = self.tokens.number::<u64>()?;
        require(size > 0, Refusal::Damaged)?;
        require(size <= most as u64, Refusal::TooLarge).map(|()| size as usize)
    }

    fn flag(&mut self) -> Result<bool, Refusal> {
        self.tokens.number::<u8>().map(|flag| flag != 0)
    }

    fn skip_name(&mut self) -> Result<(), Refusal> {
        self.tokens.word().map(drop)
    }
}
