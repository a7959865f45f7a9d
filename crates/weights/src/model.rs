//! A network whose parts are known to fit, and the compact form in which a browser gets and keeps it.

use serde::{Deserialize, Serialize};

use crate::katago;
use crate::layers::Layers;
use crate::refusal::{MOST_BYTES, Refusal, require};

/// The compact form is this, and then the name and the layers in postcard.
const MAGIC: &[u8] = b"TGK\x01";

/// How the names of the KataGo project's own networks begin.
const KATAGOS_OWN: [&str; 4] =
    ["g170", "kata1", "b6c96-s175395328-d26788732", "b10c128-s1141046784-d204142634"];

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    name: String,
    layers: Layers,
    weights: usize,
}

/// What a page knows of a network without having it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// The same for the same weights, whoever converted them.
    pub id: String,
    /// As the file gives it.
    pub name: String,
    /// Its blocks and channels, as KataGo's users write them: `b6c96`.
    pub shape: String,
    /// Anyone can train a network in KataGo's format.
    pub is_by_katago: bool,
    pub weights: u32,
    /// Of the compact form.
    pub bytes: u32,
}

impl Model {
    /// Reads a `.bin.gz` or `.txt.gz`, packed or not.
    pub fn from_katago(file: &[u8]) -> Result<Self, Refusal> {
        katago::read(file).and_then(Self::checked)
    }

    pub fn from_compact(bytes: &[u8]) -> Result<Self, Refusal> {
        require(bytes.len() <= MOST_BYTES, Refusal::TooLarge)?;
        match postcard::take_from_bytes(bytes.strip_prefix(MAGIC).ok_or(Refusal::NotANetwork)?) {
            Ok((parts, [])) => Self::checked(parts),
            Err(postcard::Error::DeserializeUnexpectedEnd) => Err(Refusal::CutShort),
            Ok(_) | Err(_) => Err(Refusal::Damaged),
        }
    }

    pub fn to_compact(&self) -> (Label, Vec<u8>) {
        let bytes = postcard::to_extend(&(&self.name, &self.layers), MAGIC.to_vec())
            .expect("a vector takes any bytes");
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        let label = Label {
            id: format!("{:08x}", checksum.sum()),
            name: self.name.clone(),
            shape: format!("b{}c{}", self.layers.blocks.len(), self.layers.stem.outputs()),
            is_by_katago: KATAGOS_OWN.iter().any(|start| self.name.starts_with(start)),
            weights: self.weights as u32,
            bytes: bytes.len() as u32,
        };
        (label, bytes)
    }

    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    pub fn weights(&self) -> usize {
        self.weights
    }

    fn checked((name, layers): (String, Layers)) -> Result<Self, Refusal> {
        layers.check().map(|weights| Self { name, layers, weights })
    }
}
