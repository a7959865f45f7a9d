use std::time::Duration;

use tengen_rules::{Board, Move, PointSet};

use crate::judge::choice;
use crate::judge::findings::{Assessor, Findings};
use crate::neural::{Aim, Network, Tree};
use crate::opponents::steps::attention;
use crate::position::margin_of_best;
use crate::random::Random;
use crate::{
    Assessment, Choice, Evaluation, Judgement, Position, Progress, Searcher, Seat, Step, Strength,
    Votes, judge,
};

/// The least and the most visits spent on making sure that passing first is safe.
const PASS_CHECK_VISITS: (u32, u32) = (16, 100);

/// Chooses moves by a search on the network, keeping its tree from one to the next.
#[derive(Debug)]
pub struct Master {
    tree: Tree,
    random: Random,
    time_spent: Duration,
    step: Option<Step>,
}

impl Master {
    /// [`Searcher::think`] stops at this many.
    pub const MOST_VISITS: u32 = 60_000;

    /// Evaluates the position once, which is its first visit.
    pub fn new(position: Position, seed: u64) -> Self {
        Self::with_network(Network::built_in(), position, seed)
    }

    /// Plays with any network. The built-in one still judges the dead stones.
    pub fn with_network(network: Network, position: Position, seed: u64) -> Self {
        let (tree, random) = (Tree::new(network, position, Aim::default()), Random::new(seed));
        let mut master = Self { tree, random, time_spent: Duration::ZERO, step: None };
        master.run_to(1);
        master
    }

    #[must_use]
    pub fn aiming_for(mut self, aim: Aim) -> Self {
        self.tree.aim = aim;
        self
    }

    /// Turns to another position and evaluates it once, keeping whatever of the tree still applies.
    fn move_on(&mut self, position: Position) {
        self.tree.move_on(position);
        self.time_spent = Duration::ZERO;
        self.run_to(1);
    }
}

impl Searcher for Master {
    fn to_play(earlier: Option<Self>, position: Position, seat: Seat) -> Option<Self> {
        let step = match seat.strength {
            Strength::Easy | Strength::Medium | Strength::Hard => return None,
            Strength::Master => None,
            Strength::Step(step) => Some(step),
        };
        let network = seat.network.filter(|_| step.is_none());
        let network = network.cloned().unwrap_or_else(Network::built_in);
        // A step keeps no tree, so no earlier move makes it stronger.
        let goes_on = |it: &Self| it.step.or(step).is_none() && it.tree.network == network;
        if let Some(mut master) = earlier.filter(goes_on) {
            master.move_on(position);
            return Some(master);
        }
        let size = position.board().size();
        let mut master = Self { step, ..Self::with_network(network, position, seat.seed) };
        if let Some(step) = step {
            master.tree.plays_out = step.plays_out(size);
        }
        Some(master)
    }

    fn to_study(position: Position, seed: u64, network: Option<&Network>) -> Self {
        let network = network.cloned().unwrap_or_else(Network::built_in);
        Self::with_network(network, position, seed).aiming_for(Aim::Points)
    }

    fn judge(board: &Board) -> Judgement {
        judge(board)
    }

    fn run_to(&mut self, visits: u32) {
        while self.tree.new_visits() < visits {
            self.tree.visit(&mut self.random);
        }
    }

    fn think(&mut self, slice: Duration, left: Duration, clock: &dyn Fn() -> Duration) -> Progress {
        let (start, spent_before) = (clock(), self.time_spent);
        while self.tree.all_visits() < Self::MOST_VISITS {
            self.tree.visit(&mut self.random);
            let elapsed = clock().saturating_sub(start);
            self.time_spent = spent_before + elapsed;
            let (done, left) = (self.tree.new_visits(), left.saturating_sub(elapsed));
            let to_come = done as f32 * left.div_duration_f32(self.time_spent);
            // The visits that were kept say nothing of ownership, so some new ones are always made.
            let is_decided = done >= PASS_CHECK_VISITS.0
                && margin_of_best(self.tree.visits_by_move()) as f32 > to_come;
            if left.is_zero() || is_decided {
                break;
            }
            if elapsed >= slice {
                return Progress::Thinking;
            }
        }
        Progress::Decided
    }

    fn view(&self) -> Assessment {
        self.tree.assessment()
    }

    fn choose(&mut self, others: &[Votes]) -> Choice {
        choice::choose(&self.tree.position.clone(), &mut Findings::of(self), others)
    }

    fn rough_evaluation(&mut self) -> Evaluation {
        let assessment = self.view();
        let best = assessment.ranked().first().map_or(Move::Pass, |best| best.played);
        Evaluation::rough(&self.tree.position, &assessment, best)
    }

    fn evaluation(&mut self) -> Evaluation {
        Evaluation::of(&self.tree.position.clone(), &mut Findings::of(self))
    }
}

impl Assessor for Master {
    fn assessment(&self) -> Assessment {
        self.tree.assessment()
    }

    fn assessment_after_pass(&mut self) -> Assessment {
        let mut reply =
            Tree::new(self.tree.network.clone(), self.tree.position.reversed(), Aim::Points);
        for _ in 0..(self.tree.new_visits() / 4).clamp(PASS_CHECK_VISITS.0, PASS_CHECK_VISITS.1) {
            reply.visit(&mut self.random);
        }
        reply.assessment()
    }

    fn judgement(&self) -> Judgement {
        judge(self.tree.position.board())
    }

    fn temper(&mut self, best: Move, settled: PointSet) -> Move {
        let position = &self.tree.position;
        self.step.and_then(|step| step.attention(position.board().size())).map_or(best, |share| {
            let seen = (position, &self.tree.assessment());
            attention::choose(seen, best, settled, share, &mut self.random)
        })
    }
}
