//! Which stones are dead: playouts say how likely, and the players' borders settle the close calls.

use tengen_rules::{Area, Board, Color, PointSet};

use crate::knowledge::Knowledge;
use crate::playout::Playout;
use crate::position::fast_board;
use crate::random::Random;
use crate::search::Survey;

const PLAYOUTS_A_ROUND: u32 = 125;
const MOST_ROUNDS: u32 = 4;

// These compare with the enemy's hold on a chain's points, which runs from −1 to 1.
const SURELY_ALIVE: f32 = -0.3;
const DEAD_ABOVE: f32 = 0.4;
const SURELY_DEAD: f32 = 0.65;

/// Living groups leave about this many neutral points around them, in a seki or as dame.
const USUAL_NEUTRAL_POINTS: f32 = 3.0;
/// Each further one suggests by this much that the players saw no border there.
const WEIGHT_OF_NEUTRAL_POINT: f32 = 0.08;

/// The stones that would be captured if a finished game were played out.
///
/// The answer depends on the board alone, and is the same on every platform.
pub fn dead_stones(board: &Board) -> PointSet {
    let survey = survey(board);
    let mut dead = chains_above(board, &survey, SURELY_DEAD);
    let unsure = chains_above(board, &survey, SURELY_ALIVE) - dead;
    for color in Color::BOTH {
        let enemy = color.opponent();
        let walls = board.stones(enemy) - dead;
        let living = board.stones(color) - dead - unsure;
        for region in (board.size().points() - walls - living).parts() {
            let group = region & unsure & board.stones(color);
            if group.is_empty() {
                continue;
            }
            let neutral = |dead| Area::new(board, dead).neutral.len() as f32;
            let unexplained = neutral(dead) - neutral(dead | group) - USUAL_NEUTRAL_POINTS;
            let border = board.size().around(region);
            let is_walled_in = !border.is_empty() && survey.hold(enemy, border) > SURELY_DEAD;
            let hint = WEIGHT_OF_NEUTRAL_POINT * unexplained.max(0.0);
            dead |= if is_walled_in && survey.hold(enemy, group) + hint > DEAD_ABOVE {
                group
            } else {
                group & dead_in(board, &survey)
            };
        }
    }
    dead
}

/// Plays the position out, each side moving first as often, for as long as any chain is unsure.
fn survey(board: &Board) -> Survey {
    let (knowledge, mut random) = (Knowledge::built_in(), Random::new(0));
    let mut survey = Survey::new();
    for _ in 0..MOST_ROUNDS {
        for first in Color::BOTH {
            let start = fast_board(board, first);
            let mut board = start.clone();
            for _ in 0..PLAYOUTS_A_ROUND {
                board.reset_to(&start);
                Playout { knowledge, random: &mut random, observer: &mut () }.finish(&mut board);
                survey.add(&board);
            }
        }
        if chains_above(board, &survey, SURELY_ALIVE) == chains_above(board, &survey, SURELY_DEAD) {
            break;
        }
    }
    survey
}

/// The dead stones by playouts alone, which also suits an unfinished game.
pub(crate) fn dead_in(board: &Board, survey: &Survey) -> PointSet {
    chains_above(board, survey, DEAD_ABOVE)
}

fn chains_above(board: &Board, survey: &Survey, enemy_hold: f32) -> PointSet {
    board
        .chains()
        .filter(|chain| survey.hold(chain.color.opponent(), chain.stones) > enemy_hold)
        .fold(PointSet::EMPTY, |stones, chain| stones | chain.stones)
}
