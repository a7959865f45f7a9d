//! Which stones are dead: playouts say how likely, and the players' borders settle the close calls.

use tengen_rules::{Area, Board, Color, PointSet};

use crate::Ownership;
use crate::enclosure::{self, Fate};
use crate::knowledge::Knowledge;
use crate::neural::ownership_at_a_glance;
use crate::playout::Playout;
use crate::position::{fast_board, point_of};
use crate::random::Random;
use crate::survey::Survey;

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

/// The positions that exact reading may look at, for the whole board.
const MOST_POSITIONS: u32 = 150_000;

/// The stones that would be captured if a finished game were played out.
///
/// The answer depends on the board alone, and is the same on every platform.
pub fn dead_stones(board: &Board) -> PointSet {
    let [black, white] = Color::BOTH.map(|first| ownership_at_a_glance(board, first));
    let playouts = survey(board);
    let mean = |vertex| {
        let point = point_of(vertex);
        0.5 * playouts.at(point) + 0.25 * (black.at(point) + white.at(point))
    };
    let mut dead = by_estimate(board, &Ownership::new(board.size(), mean));
    let mut budget = MOST_POSITIONS;
    for chain in board.chains() {
        match enclosure::fate(board, chain, &mut budget) {
            Some(Fate::Alive) => dead -= chain.stones,
            Some(Fate::Dead) => dead |= chain.stones,
            None => {}
        }
    }
    dead
}

/// The same judgement for where the network is not to be had. It is wrong more often.
pub fn dead_stones_by_playouts(board: &Board) -> PointSet {
    by_estimate(board, &survey(board))
}

fn by_estimate(board: &Board, survey: &Ownership) -> PointSet {
    let mut dead = survey.chains_lost(board, SURELY_DEAD);
    let unsure = survey.chains_lost(board, SURELY_ALIVE) - dead;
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
                group & survey.chains_lost(board, DEAD_ABOVE)
            };
        }
    }
    dead
}

/// Plays the position out, each side moving first as often, for as long as any chain is unsure.
fn survey(board: &Board) -> Ownership {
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
        let survey = survey.ownership(board.size());
        if survey.chains_lost(board, SURELY_ALIVE) == survey.chains_lost(board, SURELY_DEAD) {
            break;
        }
    }
    survey.ownership(board.size())
}
