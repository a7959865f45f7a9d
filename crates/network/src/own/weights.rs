//! The file of weights, which `training/export.py` writes.
//!
//! It is [`MAGIC`], a byte each for the channels and the blocks, and then the layers in the order
//! of use. A layer is a little-endian `f32` scale for each output, a bias for each likewise, and
//! one signed byte for each weight, output by output.

/// The width of the trunk.
pub const CHANNELS: usize = 48;

/// The weights that ship with this release, for [`Network::from_bytes`](crate::Network::from_bytes).
pub static WEIGHTS: &[u8] = include_bytes!("../../weights.bin");
/// Their size, for a program that does not hold them.
pub const WEIGHTS_BYTES: usize = include_bytes!("../../weights.bin").len();

const MAGIC: &[u8] = b"TGN\x01";

/// The bytes are not a network that this release can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("this is not a file of Tengen's weights")]
    Format,
    #[error("the weights are for {0} channels, not {CHANNELS}")]
    Channels(u8),
    #[error("the file of weights is cut short, or too long")]
    Length,
}

pub(crate) struct Layer {
    pub(crate) scales: Vec<f32>,
    pub(crate) biases: Vec<f32>,
    pub(crate) weights: Vec<i8>,
}

impl Layer {
    /// Treats the layer as a dense one.
    pub(crate) fn apply<const OUTPUTS: usize>(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        std::array::from_fn(|output| {
            let weights = &self.weights[output * inputs.len()..][..inputs.len()];
            // Eight running sums vectorise, and add up in the same order everywhere.
            let mut sums = [0.0; 8];
            for (weights, inputs) in
                weights.as_chunks::<8>().0.iter().zip(inputs.as_chunks::<8>().0)
            {
                for lane in 0..8 {
                    sums[lane] += f32::from(weights[lane]) * inputs[lane];
                }
            }
            sums.iter().sum::<f32>() * self.scales[output] + self.biases[output]
        })
    }
}

pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    pub(crate) blocks: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        match bytes.strip_prefix(MAGIC) {
            Some(&[channels, blocks, ref rest @ ..]) if usize::from(channels) == CHANNELS => {
                Ok(Self { rest, blocks: blocks.into() })
            }
            Some(&[channels, _, ..]) => Err(WeightsError::Channels(channels)),
            _ => Err(WeightsError::Format),
        }
    }

    pub(crate) fn layer(&mut self, outputs: usize, inputs: usize) -> Result<Layer, WeightsError> {
        Ok(Layer {
            scales: self.floats(outputs)?,
            biases: self.floats(outputs)?,
            weights: self.bytes(outputs * inputs)?.iter().map(|byte| byte.cast_signed()).collect(),
        })
    }

    pub(crate) fn finish(self) -> Result<(), WeightsError> {
        self.rest.is_empty().then_some(()).ok_or(WeightsError::Length)
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>, WeightsError> {
        Ok(self.bytes(4 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8], WeightsError> {
        self.rest.split_off(..count).ok_or(WeightsError::Length)
    }
}
