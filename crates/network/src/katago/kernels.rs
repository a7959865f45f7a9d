//! A convolution's weights, in the order in which the products read them.

use tengen_weights as stored;

use super::maps::{Band, in_bands};
use crate::products::{LANES, Square};

pub(super) struct Kernels<const SIDE: usize> {
    /// By band of outputs and band of inputs.
    pub(super) kernels: Vec<[[Square; SIDE]; SIDE]>,
    pub(super) bands_in: usize,
    pub(super) scales: Vec<Band>,
}

impl<const SIDE: usize> Kernels<SIDE> {
    /// Layers that read the same inputs run as one. Each starts a new band of the outputs.
    pub(super) fn new(layers: &[&stored::Layer]) -> Self {
        let (inputs, taps) = (layers[0].inputs, SIDE * SIDE);
        let bands_in = inputs.div_ceil(LANES);
        let scales: Vec<_> = layers.iter().flat_map(|layer| in_bands(&layer.scales)).collect();
        let mut kernels = vec![[[Square::default(); SIDE]; SIDE]; scales.len() * bands_in];
        let bands = layers.iter().flat_map(|layer| layer.weights.chunks(LANES * inputs * taps));
        for (kernels, band) in kernels.chunks_exact_mut(bands_in).zip(bands) {
            for (index, weights) in band.chunks_exact(taps).enumerate() {
                let (output, input) = (index / inputs, index % inputs);
                let kernel = kernels[input / LANES].as_flattened_mut();
                for (tap, &weight) in kernel.iter_mut().zip(weights) {
                    tap.set(input, output, weight);
                }
            }
        }
        Self { kernels, bands_in, scales }
    }

    pub(super) fn bands_out(&self) -> usize {
        self.scales.len()
    }
}
