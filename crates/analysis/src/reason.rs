//! Why one move is worse than another, read from who ends up with what after each.

use serde::Serialize;
use tengen_rules::{Board, Color, Move, Point, PointSet};

use crate::nearness::{distance, within};
use crate::trial::Trial;

// A side's hold on a point runs from −1 to 1, so a point that changes hands swings by 2.

/// A chain's fate has changed if it is held this firmly after one move, and lost as firmly after the other.
const DECIDED: f32 = 0.3;
/// A point that swings this far is part of what the move decided.
const CHANGED: f32 = 0.6;
/// Around a larger point, smaller swings add up.
const NUDGED: f32 = 0.25;
/// An area was the mover's to lose if the better move holds it this firmly.
const HELD: f32 = 0.45;
const SMALLEST_AREA: usize = 3;
/// A reason must account for this share of the loss.
const LEAST_SHARE: f32 = 0.5;
/// In lines: how far a stone's effect is felt, and so beyond which a move is elsewhere.
const REACH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The points are the mover's stones.
    GroupDies,
    /// The points are the opponent's stones.
    MissedCapture,
    AreaLost,
    /// The points are those that the better move gains.
    BiggerPoint,
    /// The points are those that were still at stake.
    EarlyPass,
}

/// What a mistake changed on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    pub cause: Cause,
    /// Never empty.
    pub points: PointSet,
}

impl Reason {
    /// Compares two moves on a `board`. There is no reason unless one change explains most of the loss.
    pub fn find(board: &Board, played: &Trial, better: &Trial) -> Option<Self> {
        let contrast = Contrast { board, played, better };
        let shown =
            |cause, points: PointSet| (!points.is_empty()).then_some(Self { cause, points });
        if played.played == Move::Pass {
            let at_stake = contrast.swinging(CHANGED) | better.played.point().into_iter().collect();
            return shown(Cause::EarlyPass, at_stake);
        }
        let explains = |swing: f32| swing >= LEAST_SHARE * (better.lead - played.lead);
        let changes = contrast.swinging(CHANGED).parts().map(|part| (part, contrast.stake(part)));
        let largest = changes.max_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((changed, _)) = largest.filter(|&(_, stake)| explains(stake)) {
            let [ours, theirs] =
                [played.mover, played.mover.opponent()].map(|color| contrast.fated(color, changed));
            let (cause, stones) = match ours.len() >= theirs.len() {
                true => (Cause::GroupDies, ours),
                false => (Cause::MissedCapture, theirs),
            };
            let area = changed & board.free();
            let was_held =
                area.len() >= SMALLEST_AREA && mean(area, |point| better.hold(point)) >= HELD;
            // A stone or two that go with a large area are not what the loss is about.
            if was_held && 4 * stones.len() < area.len().min(12) {
                return shown(Cause::AreaLost, area);
            }
            if !stones.is_empty() {
                return shown(cause, stones);
            }
        }
        let (here, there) = (played.played.point()?, better.played.point()?);
        let around = within(board.size(), there, REACH);
        let gained = contrast.swinging(NUDGED) & around & board.free();
        let is_bigger = distance(here, there) > REACH && explains(contrast.swing(around));
        shown(Cause::BiggerPoint, gained).filter(|_| is_bigger && gained.len() >= SMALLEST_AREA)
    }
}

struct Contrast<'a> {
    board: &'a Board,
    played: &'a Trial,
    better: &'a Trial,
}

impl Contrast<'_> {
    /// In points, what the better move gains there.
    fn swing(&self, points: PointSet) -> f32 {
        points.iter().map(|point| self.better.hold(point) - self.played.hold(point)).sum()
    }

    /// The swing of a region, and around any stones that fall with it: cutting stones also decide
    /// what lies beyond the chains that they cut.
    fn stake(&self, region: PointSet) -> f32 {
        let stones = self.fated(Color::Black, region) | self.fated(Color::White, region);
        let around = stones.iter().map(|stone| within(self.board.size(), stone, REACH));
        self.swing(around.fold(region, |all, near| all | near)).max(self.swing(region))
    }

    fn swinging(&self, least: f32) -> PointSet {
        let points = self.board.size().points().iter();
        points.filter(|&point| self.swing(point.into()) >= least).collect()
    }

    /// A colour's chains in a region that go to the mover after one move, and against after the other.
    fn fated(&self, color: Color, region: PointSet) -> PointSet {
        let is_fated = |&chain: &PointSet| {
            !(chain & region).is_empty()
                && mean(chain, |point| self.better.hold(point)) >= DECIDED
                && mean(chain, |point| self.played.hold(point)) <= -DECIDED
        };
        let chains = self.board.stones(color).parts().filter(is_fated);
        chains.fold(PointSet::EMPTY, |stones, chain| stones | chain)
    }
}

fn mean(points: PointSet, value: impl Fn(Point) -> f32) -> f32 {
    points.iter().map(value).sum::<f32>() / points.len() as f32
}
