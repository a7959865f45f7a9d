//! How the search compares moves: which to try next, and which to trust in the end.

use serde::{Deserialize, Serialize};

use super::node::{Edge, Node};
use super::tally::Tally;

/// Weighs the bonus for moves that have been tried less than their prior asks.
const EXPLORATION: f32 = 0.45;
/// An untried move is taken to be worse than its position by this much, once most of the prior is tried.
const DOUBT_OF_UNTRIED: f32 = 0.1;
/// When playing to win, the part of a position's worth that comes from the chance of winning.
const WIN_SHARE: f32 = 0.7;
/// A change of this many points, for each line of the board, counts as large.
const POINTS_A_LINE: f32 = 0.6;
/// A move's lower bound lies this many standard errors below its worth. Visits are far from
/// independent, so it takes more than it would in a poll.
const ERRORS: f32 = 5.0;
/// Only a move with this share of the favourite's visits can take its place by that bound.
const LEAST_SHARE: f32 = 0.2;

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

    /// The move with the highest lower bound on its worth. One that was found late can be the surest
    /// without having caught up in visits.
    pub(super) fn surest(self, node: &Node) -> Option<usize> {
        let least = LEAST_SHARE * node.edges.iter().map(Edge::visits).max()? as f32;
        let tallies = node.edges.iter().enumerate().filter_map(|(at, it)| Some((at, it.tally()?)));
        let bounds = tallies.filter(|(_, tally)| tally.visits > 1 && tally.visits as f32 >= least);
        let bounds = bounds.map(|(index, tally)| (index, self.lower_bound(tally)));
        Some(bounds.max_by(|one, other| one.1.total_cmp(&other.1))?.0)
    }

    fn lower_bound(self, tally: Tally) -> f32 {
        let ([wins, points], visits) = (tally.deviations(), tally.visits as f32);
        let deviation = self.win_share * wins + (1.0 - self.win_share) * 0.5 * points / self.width;
        // A few visits can agree by chance, so they are given a spread that fades quickly.
        let variance = deviation * deviation + 0.25 / (visits * visits * visits);
        self.worth(tally) - ERRORS * (variance / visits).sqrt()
    }
}
