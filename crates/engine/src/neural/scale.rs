//! How the search compares moves, and which it tries next.

use serde::{Deserialize, Serialize};

use super::node::Node;
use super::tally::Tally;

/// Weighs the bonus for moves that have been tried less than their prior asks.
const EXPLORATION: f32 = 0.45;
/// An untried move is taken to be worse than its position by this much, once most of the prior is tried.
const DOUBT_OF_UNTRIED: f32 = 0.1;
/// When playing to win, the part of a position's worth that comes from the chance of winning.
const WIN_SHARE: f32 = 0.7;
/// A change of this many points, for each line of the board, counts as large.
const POINTS_A_LINE: f32 = 0.6;

/// What a search wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// It prefers a safe win to a large one.
    #[default]
    Win,
    /// As many points as it can get, however the game stands. That suits a review.
    Points,
}

/// Turns a tally into a worth from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    win_share: f32,
    /// The lead that is worth a half. It follows the root's, so points matter however large that is.
    centre: f32,
    width: f32,
}

impl Scale {
    pub(super) fn new(aim: Aim, root: Tally, lines: u8) -> Self {
        let win_share = if aim == Aim::Win { WIN_SHARE } else { 0.0 };
        Self { win_share, centre: root.lead(), width: POINTS_A_LINE * f32::from(lines) }
    }

    pub(super) fn worth(self, tally: Tally) -> f32 {
        let gain = (tally.lead() - self.centre) / self.width;
        let by_points = 0.5 + 0.5 * gain / (1.0 + gain * gain).sqrt();
        by_points + self.win_share * (tally.win_chance() - by_points)
    }

    pub(super) fn for_opponent(self) -> Self {
        Self { centre: -self.centre, ..self }
    }

    pub(super) fn select(self, node: &Node) -> usize {
        let tried: f32 =
            node.edges.iter().filter(|edge| edge.child.is_some()).map(|edge| edge.prior).sum();
        let untried = self.worth(node.tally) - DOUBT_OF_UNTRIED * tried.sqrt();
        let exploration = EXPLORATION * (node.tally.visits as f32).sqrt();
        let (mut best, mut best_promise) = (0, f32::MIN);
        for (index, edge) in node.edges.iter().enumerate() {
            let promise = edge.tally().map_or(untried, |tally| self.worth(tally))
                + exploration * edge.prior / (1 + edge.visits()) as f32;
            if promise > best_promise {
                (best, best_promise) = (index, promise);
            }
        }
        best
    }
}
