//! The second look at a move that the survey disliked.

use tengen_record::NodeId;
use tengen_rules::{Color, Move};

use crate::effort::TRIALS;

/// A move that lost points in every trial against a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The node that holds the move.
    pub node: NodeId,
    /// Its number in the game, counted from 1.
    pub number: usize,
    pub color: Color,
    pub played: Move,
    pub better: Move,
    /// In points, on average over the trials.
    pub loss: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Played,
    Better,
}

/// The mover's lead in each trial so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trials {
    played: Vec<f32>,
    better: Vec<f32>,
}

impl Trials {
    pub(crate) fn add(&mut self, rival: Rival, lead: f32) {
        match rival {
            Rival::Played => self.played.push(lead),
            Rival::Better => self.better.push(lead),
        }
    }

    /// The mean loss, if even the better move's worst trial beats the played move's best by `least`.
    pub(crate) fn confirmed_loss(&self, least: f32) -> Option<f32> {
        let played: [f32; TRIALS] = self.played.as_slice().try_into().ok()?;
        let better: [f32; TRIALS] = self.better.as_slice().try_into().ok()?;
        let is_clear = (better.iter()).all(|good| played.iter().all(|bad| good - bad >= least));
        let total = better.iter().sum::<f32>() - played.iter().sum::<f32>();
        is_clear.then_some(total / TRIALS as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loss(played: &[f32], better: &[f32]) -> Option<f32> {
        let (played, better) = (played.to_vec(), better.to_vec());
        Trials { played, better }.confirmed_loss(4.0)
    }

    #[test]
    fn a_loss_stands_only_if_every_trial_shows_it() {
        assert_eq!(loss(&[-3.0, -1.0], &[3.0, 5.0]), Some(6.0));
        assert_eq!(loss(&[-20.0, 2.0], &[3.0, 5.0]), None);
        assert_eq!(loss(&[-20.0], &[3.0, 5.0]), None);
    }
}
