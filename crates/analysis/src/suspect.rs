//! Which moves get a second look, and what it takes to convict one.

use tengen_record::NodeId;
use tengen_rules::{Color, Move};

use crate::effort::{Effort, SUSPECTS};
use crate::search::Rival;
use crate::trial::Trial;

/// A move that lost points in every trial against a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// The trials so far of the move that was played, and of its rival.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trials {
    played: Vec<Trial>,
    other: Vec<Trial>,
}

impl Trials {
    pub(crate) fn add(&mut self, rival: Rival, trial: Trial) {
        match rival {
            Rival::Played => self.played.push(trial),
            Rival::Other => self.other.push(trial),
        }
    }

    pub(crate) fn first_pair(&self) -> Option<(&Trial, &Trial)> {
        self.played.first().zip(self.other.first())
    }

    /// Whether a pair of trials has just ended, and left the move under suspicion.
    pub(crate) fn want_another(&self, effort: Effort) -> bool {
        let done = self.played.len();
        done == self.other.len() && done < effort.trials && self.is_clear(effort.least_loss)
    }

    /// The mean loss so far, clear or not.
    pub(crate) fn loss(&self) -> Option<f32> {
        let losses = self.played.iter().zip(&self.other).map(|(bad, good)| good.lead - bad.lead);
        (losses.len() > 0).then(|| losses.clone().sum::<f32>() / losses.len() as f32)
    }

    /// The mean loss, if the trials are over and clear.
    pub(crate) fn confirmed_loss(&self, effort: Effort) -> Option<f32> {
        let is_over = self.played.len() == effort.trials && self.other.len() == effort.trials;
        self.loss().filter(|_| is_over && self.is_clear(effort.least_loss))
    }

    /// Whether even the other move's worst trial beats the played move's best by `least`.
    fn is_clear(&self, least: f32) -> bool {
        (self.other.iter()).all(|good| self.played.iter().all(|bad| good.lead - bad.lead >= least))
    }
}

/// The `doubted` steps that deserve a second look, given the mover's lead at every step.
///
/// Half are the steepest drops. The rest are each from another episode, and favour a close game,
/// since the swings of one that is already decided would crowd out the moves that decided it.
pub(crate) fn suspects(
    leads: &[f32],
    mut doubted: Vec<usize>,
    episode: impl Fn(usize) -> usize,
    least: f32,
) -> Vec<usize> {
    // A quick search may see the damage only once the opponent has answered.
    let drop = |&step: &usize| {
        let after = leads[step..].iter().take(2).copied().fold(f32::MAX, f32::min);
        leads[step - 1] - after
    };
    doubted.retain(|step| drop(step) >= least / 2.0);
    let mut chosen = largest(doubted.clone(), SUSPECTS / 2, drop);
    let decisive = |step: &usize| drop(step) / (leads[step - 1].abs() + 2.0 * least);
    for _ in 0..SUSPECTS / 2 {
        doubted.retain(|&step| chosen.iter().all(|&other| episode(other) != episode(step)));
        chosen.extend(largest(doubted.clone(), 1, decisive));
    }
    chosen
}

/// The `count` items with the largest `size`, in their own order.
pub(crate) fn largest<T>(mut items: Vec<T>, count: usize, size: impl Fn(&T) -> f32) -> Vec<T> {
    while items.len() > count {
        let smallest =
            (0..items.len()).min_by(|&a, &b| size(&items[a]).total_cmp(&size(&items[b])));
        items.remove(smallest.unwrap_or(0));
    }
    items
}

#[cfg(test)]
mod tests {
    use tengen_engine::{Method, Position, evaluate};

    use super::*;

    fn loss(played: &[f32], better: &[f32]) -> Option<f32> {
        let game = tengen_rules::Game::new(tengen_rules::Setup::default());
        let after = evaluate(Method::Playouts, Position::of_game(&game, Color::White), 1, 1, false);
        let trial = |&lead: &f32| {
            let mut trial = Trial::new(Color::Black, Move::Pass, after.clone());
            trial.lead = lead;
            trial
        };
        let [played, other] = [played, better].map(|leads| leads.iter().map(trial).collect());
        Trials { played, other }.confirmed_loss(Effort::new(
            crate::Judge::Playouts,
            tengen_rules::Size::NINE,
            1,
        ))
    }

    #[test]
    fn an_early_slip_is_suspected_beside_the_swings_of_a_lost_game() {
        let mut leads = vec![0.0, 0.0, -5.0];
        leads.extend([-40.0, -60.0].repeat(8));
        let doubted = (4..leads.len()).step_by(2).chain([1]);
        let suspects = suspects(&leads, doubted.collect(), |step| step, 4.0);
        assert!(suspects.len() == SUSPECTS && suspects.contains(&1), "{suspects:?}");
    }

    #[test]
    fn a_loss_stands_only_if_every_trial_shows_it() {
        assert_eq!(loss(&[-3.0, -1.0], &[3.0, 5.0]), Some(6.0));
        assert_eq!(loss(&[-20.0, 2.0], &[3.0, 5.0]), None);
        assert_eq!(loss(&[-20.0], &[3.0, 5.0]), None);
    }
}
