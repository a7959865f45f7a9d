//! Finished games: that nothing is left to play, and which stones are dead.

use tengen_problems::Question;
use tengen_rules::{Area, Board, PointSet};

use super::reading::{cannot_win, contest, ensure};
use crate::scene::chains_at;
use crate::{Attempt, Exercise, Input, Verdict};

/// The count, if no point is neutral and each dead chain falls though it moves first.
pub(super) fn count(board: &Board, dead: PointSet) -> Result<Area, String> {
    for stone in dead.iter() {
        let color = board.stone(stone).expect("the build finds the stone");
        let falls = cannot_win(color, &contest(board, Question::Chase(stone)));
        ensure(falls, &format!("{stone} is not dead"))?;
    }
    let area = Area::new(board, chains_at(board, dead));
    ensure(area.neutral.is_empty(), "the game is unfinished").map(|()| area)
}

/// Every other chain must make two eyes though it moves second, and a tap on it must be wrong.
pub(super) fn check_marking(exercise: &Exercise, dead: PointSet) -> Result<(), String> {
    let board = &exercise.diagram;
    count(board, dead)?;
    for chain in board.chains() {
        let stone = chain.stones.first().expect("a chain has a stone");
        let is_dead = !(chain.stones & dead).is_empty();
        let verdict = Attempt::new(exercise.clone()).answer(Input::Point(stone)).verdict;
        ensure((verdict == Verdict::Wrong) != is_dead, &format!("{stone} is {verdict:?}"))?;
        let two_eyes = contest(board, Question::TwoEyes(stone)).within(2);
        let is_settled = is_dead || cannot_win(chain.color.opponent(), &two_eyes);
        ensure(is_settled, &format!("{stone} is not alive"))?;
    }
    Ok(())
}
