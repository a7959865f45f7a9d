//! A handle on a network of either kind.

use std::sync::Arc;

use tengen_network::{WeightsError, katago};
use tengen_rules::Move;
use tengen_weights::{Model, Refusal};

use super::evaluator::Evaluator;
use super::own::BUILT_IN;
use super::scene::Scene;
use super::symmetry::Symmetry;
use crate::board::fast::ByVertex;
use crate::board::move_of;
use crate::{Ownership, Position};

/// Clones share the weights, and are equal.
#[derive(Clone, Debug)]
pub struct Network(pub(super) Arc<dyn Evaluator>);

/// What a network makes of a position with no search. The figures are those of the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Glance {
    /// The chance of every legal move, a pass among them.
    pub moves: Vec<(Move, f32)>,
    pub ownership: Ownership,
    pub win_chance: f32,
    /// After komi.
    pub lead: f32,
}

/// Why a file is not a network that can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("this is not a file of Tengen's weights or of KataGo's")]
    Neither,
    #[error(transparent)]
    Own(WeightsError),
    #[error(transparent)]
    KataGo(Refusal),
}

impl Network {
    /// The size of the built-in network's weights.
    pub const BUILT_IN_BYTES: usize = tengen_network::WEIGHTS_BYTES;

    pub fn built_in() -> Self {
        Self(BUILT_IN.clone())
    }

    /// Reads a file of either kind.
    pub fn from_file(bytes: &[u8]) -> Result<Self, NetworkError> {
        match tengen_network::Network::from_bytes(bytes) {
            Ok(own) => Ok(Self(Arc::new(own))),
            Err(WeightsError::Format) => match Model::from_katago(bytes) {
                Ok(model) => Ok(Self::from(&model)),
                Err(Refusal::NotANetwork) => Err(NetworkError::Neither),
                Err(refusal) => Err(NetworkError::KataGo(refusal)),
            },
            Err(error) => Err(NetworkError::Own(error)),
        }
    }

    /// Whether it has the form of our own, and not of KataGo's.
    pub fn is_own(&self) -> bool {
        self.0.is_own()
    }

    /// The `symmetry` is from 0 to 7, as KataGo numbers them.
    pub fn glance(&self, position: &Position, symmetry: usize) -> Glance {
        let mut verdict =
            self.0.evaluate(&Scene::of(position), Symmetry::as_katago_numbers(symmetry));
        verdict.logits.retain(|&(at, _)| move_of(at).point().is_none_or(|at| position.allows(at)));
        let mut owners = ByVertex::filled(0.0);
        verdict.add_owners(&mut owners);
        Glance {
            moves: verdict.moves(1.0).into_iter().map(|(at, odds)| (move_of(at), odds)).collect(),
            ownership: Ownership::new(position.board().size(), |vertex| owners[vertex]),
            win_chance: verdict.win_chance,
            lead: verdict.lead,
        }
    }
}

impl From<&Model> for Network {
    fn from(model: &Model) -> Self {
        Self(Arc::new(katago::Network::new(model)))
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
