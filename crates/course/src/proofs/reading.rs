//! The solver, as every proof uses it.

use tengen_problems::{Contest, Question, Solver, Square};
use tengen_rules::{Board, Color, PointSet};

pub(super) const BUDGET: u32 = 500_000;

pub(super) fn contest(board: &Board, question: Question) -> Contest {
    Contest::new(board, Square::whole(board.size()), question).expect("the solver reads it")
}

/// Whether the `hunter` captures the other side's target before it loses its own.
pub(super) fn race(board: &Board, targets: PointSet, hunter: Color) -> Contest {
    let of = |color| (targets & board.stones(color)).first().expect("a target of each colour");
    contest(board, Question::Race(of(hunter.opponent()), of(hunter)))
}

/// Whether a side loses though it moves first and is favoured.
pub(super) fn cannot_win(side: Color, contest: &Contest) -> bool {
    Solver::new(contest, Some(side), BUDGET).winner(&contest.start(side)) == Some(side.opponent())
}

pub(super) fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}
