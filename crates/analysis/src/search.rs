//! The searches that an analysis asks for.

use tengen_engine::{Evaluation, Method, Network, Position, evaluate};
use tengen_record::{NodeId, Record};
use tengen_rules::Color;

use crate::effort::Judge;

/// The arguments for one search, which are those of [`tengen_engine::evaluate`].
#[derive(Clone, Debug)]
pub struct Search {
    pub judge: Judge,
    pub position: Position,
    pub effort: u32,
    pub seed: u64,
    pub is_rough: bool,
    /// Goes back with the result, to [`Analysis::report`](crate::Analysis::report).
    pub ticket: Ticket,
}

impl Search {
    /// Runs it here, with the same result as in the page's workers. Playouts need no `network`.
    pub fn run(&self, network: &Network) -> Evaluation {
        let Self { effort, seed, is_rough, .. } = *self;
        match self.judge {
            Judge::Playouts => {
                evaluate(Method::Playouts, self.position.clone(), effort, seed, is_rough)
            }
            Judge::BuiltIn | Judge::KataGo => {
                network.evaluate(self.position.clone(), effort, seed, is_rough)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// An index into the line.
    pub(crate) step: usize,
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Task {
    Sketch,
    Survey,
    /// Of the position before the step's move.
    Rethink,
    Trial(Rival, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Rival {
    Played,
    Other,
}

/// What the engine is to search for one node of a record.
pub fn position_at(record: &Record, node: NodeId) -> Position {
    with_turn(record, node, record.position(node).to_move)
}

pub(crate) fn with_turn(record: &Record, node: NodeId, to_move: Color) -> Position {
    let earlier = record.captures_before_history(node);
    Position::under(record.info.counted_by(), record.history(node), to_move, earlier)
}

pub(crate) fn sign(color: Color) -> f32 {
    match color {
        Color::Black => 1.0,
        Color::White => -1.0,
    }
}
