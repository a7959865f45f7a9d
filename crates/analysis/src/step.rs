//! One node of the line, and all that has been learned of it.

use tengen_engine::Evaluation;
use tengen_record::NodeId;
use tengen_rules::{Color, Move};

use crate::search::sign;
use crate::suspect::Trials;

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) node: NodeId,
    /// The move that led here, and its number.
    pub(crate) turn: Option<(Color, Move, usize)>,
    pub(crate) survey: Option<Evaluation>,
    /// What the move is tried against: a better one, or for a good move the next best.
    pub(crate) rival: Option<Move>,
    pub(crate) is_praised: bool,
    pub(crate) trials: Trials,
    /// The first step that missed what this one did.
    pub(crate) episode: usize,
}

impl Step {
    pub(crate) fn new(node: NodeId, turn: Option<(Color, Move, usize)>) -> Self {
        let trials = Trials::default();
        Self { node, turn, survey: None, rival: None, is_praised: false, trials, episode: 0 }
    }

    pub(crate) fn is_by(&self, color: Color) -> bool {
        self.turn.is_some_and(|(mover, ..)| mover == color)
    }

    pub(crate) fn played(&self) -> Option<Move> {
        self.turn.map(|(_, played, _)| played)
    }
}

/// What the survey would have played in place of a step's move, unless it agrees with that stone.
pub(crate) fn doubt(steps: &[Step], index: usize) -> Option<Move> {
    let (played, best) =
        (steps[index].played()?, steps[index.checked_sub(1)?].survey.as_ref()?.best);
    (best != played || played == Move::Pass).then_some(best)
}

/// By the survey, how far the mover's lead fell with a step's move.
pub(crate) fn fall(steps: &[Step], index: usize) -> f32 {
    let lead = |index: usize| Some(steps.get(index)?.survey.as_ref()?.lead);
    let change = lead(index.wrapping_sub(1)).zip(lead(index)).map(|(before, after)| before - after);
    steps[index].turn.zip(change).map_or(0.0, |((mover, ..), change)| sign(mover) * change)
}
