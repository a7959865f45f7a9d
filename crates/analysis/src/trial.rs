//! What one move leads to. Moves are weighed by searching the positions after them alike.

use tengen_engine::{Evaluation, Position};
use tengen_rules::{Color, IllegalMove, Move, Point, Size};

use crate::effort::{Effort, Judge};
use crate::search::sign;

/// As much of a line as a person can follow, and a short search can vouch for.
const LONGEST_LINE: usize = 6;

/// A move, and a search of the position after it. Everything is from the mover's side.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub mover: Color,
    pub played: Move,
    pub lead: f32,
    after: Evaluation,
}

impl Trial {
    /// What to search for a trial of this move.
    pub fn position_after(position: &Position, played: Move) -> Result<Position, IllegalMove> {
        let mut after = position.clone();
        after.history.play(position.to_move, played)?;
        after.to_move = position.to_move.opponent();
        Ok(after)
    }

    /// The visits, or else the playouts, that an [`Analysis`](crate::Analysis) gives to a trial.
    pub fn effort(size: Size, judge: Judge) -> u32 {
        Effort::new(judge, size, 1).trial
    }

    pub fn new(mover: Color, played: Move, after: Evaluation) -> Self {
        Self { mover, played, lead: sign(mover) * after.lead, after }
    }

    /// The move and the best play after it, up to any pass that follows.
    pub fn line(&self) -> Vec<Move> {
        let replies = [&self.after.best].into_iter().chain(&self.after.sequel).copied();
        let stones = replies.take_while(|&reply| reply != Move::Pass);
        [self.played].into_iter().chain(stones).take(LONGEST_LINE).collect()
    }

    /// From 1 for the mover to −1 for the opponent.
    pub(crate) fn hold(&self, point: Point) -> f32 {
        sign(self.mover) * self.after.ownership(point)
    }
}
