use tengen_rules::{Board, Color, PointSet};

use crate::knowledge::Knowledge;
use crate::playout::Playout;
use crate::position::fast_board;
use crate::random::Random;
use crate::search::Survey;

const PLAYOUTS_A_SIDE: u32 = 500;

/// A chain is dead when the enemy's hold on its points is above this: two playouts in three.
const DEAD_ABOVE: f32 = 0.33;

/// The stones that would be captured if a finished game were played out.
///
/// The answer depends on the board alone, and is the same on every platform.
pub fn dead_stones(board: &Board) -> PointSet {
    let (knowledge, mut random) = (Knowledge::built_in(), Random::new(0));
    let mut survey = Survey::new();
    for first in Color::BOTH {
        let start = fast_board(board, first);
        for _ in 0..PLAYOUTS_A_SIDE {
            let mut board = start.clone();
            Playout {
                knowledge,
                random: &mut random,
                observer: &mut (),
            }
            .finish(&mut board);
            survey.add(&board);
        }
    }
    dead_in(board, &survey)
}

pub(crate) fn dead_in(board: &Board, survey: &Survey) -> PointSet {
    board
        .chains()
        .filter(|chain| survey.hold(chain.color.opponent(), chain.stones) > DEAD_ABOVE)
        .fold(PointSet::EMPTY, |dead, chain| dead | chain.stones)
}
