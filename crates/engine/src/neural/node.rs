//! The parts of the tree.

use super::tally::Tally;
use crate::Line;
use crate::board::fast::Vertex;
use crate::board::move_of;

/// The longest line that an assessment spells out.
const LONGEST_LINE: usize = 20;

#[derive(Debug)]
pub(super) struct Edge {
    pub(super) vertex: Vertex,
    pub(super) prior: f32,
    pub(super) child: Option<Box<Node>>,
}

#[derive(Debug, Default)]
pub(super) struct Node {
    pub(super) tally: Tally,
    /// The likeliest first.
    pub(super) edges: Vec<Edge>,
}

impl Edge {
    /// For the side that makes the move.
    pub(super) fn tally(&self) -> Option<Tally> {
        self.child.as_ref().map(|child| child.tally.for_opponent())
    }

    pub(super) fn visits(&self) -> u32 {
        self.tally().map_or(0, |tally| tally.visits)
    }

    pub(super) fn line(&self) -> Option<Line> {
        let edges = std::iter::successors(Some(self), |edge| {
            let replies = edge.child.as_ref()?.edges.iter().rev();
            replies.filter(|reply| reply.child.is_some()).max_by_key(|reply| reply.visits())
        });
        let (tally, edges) = (self.tally()?, edges.take(LONGEST_LINE));
        let (moves, visits) = edges.map(|edge| (move_of(edge.vertex), edge.visits())).unzip();
        Some(Line { moves, visits, lead: tally.lead(), win_chance: tally.win_chance() })
    }
}

impl Node {
    /// Forgets the branches with fewer than `least` visits, which stay in the tallies above them.
    /// Gives how many nodes are left.
    pub(super) fn prune(&mut self, least: u32) -> u32 {
        let prune = |edge: &mut Edge| {
            edge.child.take_if(|child| child.tally.visits < least);
            edge.child.as_mut().map_or(0, |child| child.prune(least))
        };
        1 + self.edges.iter_mut().map(prune).sum::<u32>()
    }
}

/// Puts the likeliest moves first, and keeps so many.
pub(super) fn keep_likeliest(moves: &mut Vec<(Vertex, f32)>, count: usize) {
    // Positive floats order as their bits do.
    let rank = |&(vertex, prior): &(Vertex, f32)| (!prior.to_bits(), vertex);
    if moves.len() > count {
        moves.select_nth_unstable_by_key(count, rank);
        moves.truncate(count);
    }
    moves.sort_unstable_by_key(rank);
}
