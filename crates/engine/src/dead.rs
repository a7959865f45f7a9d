//! Which stones are dead. Playouts and the network say how likely, exact reading decides where they
//! leave doubt, and the players' borders settle the close calls that remain.

use std::cmp::Reverse;

use tengen_rules::{Area, Board, Chain, Color, PointSet};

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
/// The positions that exact reading may look at, for the whole board.
const MOST_POSITIONS: u32 = 100_000;

// These compare with the enemy's hold on a chain's points, which runs from −1 to 1.
const SURELY_ALIVE: f32 = -0.3;
const SURELY_DEAD: f32 = 0.65;
const DEAD_ABOVE: f32 = 0.15;
/// Playouts break sekis, so alone they must be surer.
const DEAD_BY_PLAYOUTS_ABOVE: f32 = 0.4;
/// A chain is not read if playouts and the network both lean this far the same way.
const AGREEMENT: f32 = 0.25;

/// Living groups leave about this many neutral points around them, in a seki or as dame.
const USUAL_NEUTRAL_POINTS: f32 = 3.0;
/// Each further one suggests by this much that the players saw no border there.
const WEIGHT_OF_NEUTRAL_POINT: f32 = 0.08;

/// The stones that would be captured if a finished game were played out.
///
/// The answer depends on the board alone, and is the same on every platform.
pub fn dead_stones(board: &Board) -> PointSet {
    let [black_first, white_first] = Color::BOTH.map(|first| ownership_at_a_glance(board, first));
    let (playouts, network) = (survey(board), mean(board, &black_first, &white_first));
    let mut dead = by_estimate(board, &mean(board, &playouts, &network), DEAD_ABOVE);
    let mut budget = MOST_POSITIONS;
    // A small chain's standing may follow from a large one's.
    let mut chains: Vec<_> = board.chains().collect();
    chains.sort_by_key(|chain| Reverse(chain.stones.len()));
    for chain in chains {
        let holds =
            [&playouts, &network].map(|view| view.hold(chain.color.opponent(), chain.stones));
        let looks_dead = holds.iter().all(|&hold| hold > AGREEMENT);
        let looks_alive = holds.iter().all(|&hold| hold < -AGREEMENT);
        if looks_dead && !is_in_ko(board, chain, dead)
            || looks_alive && !looks_like_seki(board, chain, dead)
        {
            continue;
        }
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
    by_estimate(board, &survey(board), DEAD_BY_PLAYOUTS_ABOVE)
}

fn mean(board: &Board, one: &Ownership, other: &Ownership) -> Ownership {
    Ownership::new(board.size(), |vertex| {
        one.at(point_of(vertex)).midpoint(other.at(point_of(vertex)))
    })
}

/// Whether a ko hangs on it, as one does in a double ko. A lone stone needs living friends for that.
fn is_in_ko(board: &Board, chain: Chain, dead: PointSet) -> bool {
    let lost = if chain.stones.len() == 1 { dead - chain.stones } else { PointSet::EMPTY };
    let is_lone_in_atari = |other: Chain| other.stones.len() == 1 && other.liberties.len() == 1;
    chain.liberties.iter().map(|liberty| board.size().around(liberty)).any(|around| {
        (around - (board.stones(chain.color) - lost)).is_empty()
            && around.iter().filter_map(|point| board.chain(point)).any(is_lone_in_atari)
    })
}

/// Whether it shares both liberties of a living enemy chain. A bent four does too, and is no seki.
fn looks_like_seki(board: &Board, chain: Chain, dead: PointSet) -> bool {
    let shares = |other: Chain| {
        other.color != chain.color
            && other.liberties.len() == 2
            && (other.liberties - chain.liberties).is_empty()
            && (other.stones & dead).is_empty()
    };
    board.chains().any(shares)
}

fn by_estimate(board: &Board, estimate: &Ownership, dead_above: f32) -> PointSet {
    let mut dead = estimate.chains_lost(board, SURELY_DEAD);
    let unsure = estimate.chains_lost(board, SURELY_ALIVE) - dead;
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
            let is_walled_in = !border.is_empty() && estimate.hold(enemy, border) > SURELY_DEAD;
            let hint = WEIGHT_OF_NEUTRAL_POINT * unexplained.max(0.0);
            dead |= if is_walled_in && estimate.hold(enemy, group) + hint > dead_above {
                group
            } else {
                group & estimate.chains_lost(board, dead_above)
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
