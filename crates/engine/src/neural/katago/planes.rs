//! Version 7 of KataGo's inputs. Area counting is its `chinese-ogs` rules, and territory counting its
//! `japanese` ones before their clean-up phases, which no game of ours has.

use tengen_network::katago::Inputs;
use tengen_rules::Scoring;

use super::{area, ladders};
use crate::board::fast::{ByVertex, Vertex};
use crate::neural::scene::Scene;
use crate::neural::symmetry::Symmetry;

// The first bit of each fact about a point. "Each side" has the mover's first.
const ON_BOARD: u32 = 0;
/// Each side.
const STONE: u32 = 1;
/// One, two and three.
const LIBERTIES: u32 = 3;
const KO: u32 = 6;
/// The last five moves, the newest first.
const RECENT: u32 = 9;
/// Now, and on the two boards before.
const LADDERED: u32 = 14;
const STARTS_LADDER: u32 = 17;
/// Each side.
const AREA: u32 = 18;

// The places of the facts about the game. The first five say which of the last moves were passes.
const KOMI: usize = 5;
/// Two places.
const SUPERKO: usize = 6;
const TERRITORY: usize = 9;
const NO_POINTS_IN_SEKI: usize = 10;
const PASS_WOULD_STOP: usize = 14;
const KOMI_PARITY: usize = 18;

/// Komi is told in units of this many points, and up to one unit beyond the whole board.
const POINTS: f32 = 20.0;

pub(super) fn inputs(scene: &Scene, symmetry: Symmetry) -> Inputs {
    let (board, moves) = (scene.board(), moves_told(scene));
    let (mut planes, mut globals) = (ByVertex::filled(1 << ON_BOARD), [0.0; 19]);
    for vertex in board.vertices().filter(|&vertex| !board.is_empty(vertex)) {
        planes[vertex] |= 1 << (STONE + u32::from(!board.holds(vertex, board.to_move)));
        if let few @ 1..=3 = board.liberties(vertex).count() as u32 {
            planes[vertex] |= 1 << (LIBERTIES + few - 1);
        }
    }
    planes[board.ko] |= 1 << KO;
    for (age, &vertex) in moves.iter().enumerate() {
        planes[vertex] |= 1 << (RECENT + age as u32);
        globals[age] = f32::from(!vertex.is_point());
    }
    for age in 0..3 {
        let ladders = ladders::on(scene.board_before(age.min(moves.len())));
        ladders.stones.iter().for_each(|&stone| planes[stone] |= 1 << (LADDERED + age as u32));
        if age == 0 {
            ladders.ataris.iter().for_each(|&atari| planes[atari] |= 1 << STARTS_LADDER);
        }
    }

    let limit = board.area() as f32 + POINTS;
    // Not `clamp`, whose panic would bring the printing of floats into the worker.
    let komi = (-board.to_move.sign() * scene.ledger.komi).max(-limit).min(limit);
    globals[KOMI] = komi / POINTS;
    match scene.scoring {
        Scoring::Area => {
            let owners = area::owners(board);
            for vertex in board.vertices() {
                let repeats = board.is_empty(vertex) && scene.would_repeat(vertex);
                planes[vertex] |= u32::from(repeats) << KO;
                if let Some(owner) = owners[vertex] {
                    planes[vertex] |= 1 << (AREA + u32::from(owner != board.to_move));
                }
            }
            (globals[SUPERKO], globals[SUPERKO + 1]) = (1.0, 0.5);
            globals[KOMI_PARITY] = parity(komi, board.area());
        }
        Scoring::Territory => {
            (globals[TERRITORY], globals[NO_POINTS_IN_SEKI]) = (1.0, 1.0);
            globals[PASS_WOULD_STOP] = globals[0];
        }
    }
    let planes = symmetry.vertices(board.size()).map(|vertex| planes[vertex]).collect();
    Inputs { lines: board.size(), planes, globals }
}

/// The last moves, the newest first.
///
/// In training, two passes under area counting ended a game with every stone alive. So after a pass the
/// network is told of no moves, and judges as if play went on. Nor has it seen what follows two passes.
fn moves_told(scene: &Scene) -> Vec<Vertex> {
    let mut moves: Vec<_> = scene.moves.iter().map_while(|&played| played).collect();
    let stop = moves.windows(2).position(|pair| pair == [Vertex::NONE; 2]);
    let follows_pass = moves.first() == Some(&Vertex::NONE);
    let is_hidden = stop == Some(0) || follows_pass && scene.scoring == Scoring::Area;
    moves.truncate(if is_hidden { 0 } else { stop.map_or(moves.len(), |stop| stop + 1) });
    moves
}

/// A wave that rises through each komi at which the area can be drawn, where half a point matters most.
fn parity(komi: f32, area: usize) -> f32 {
    match (komi - (area % 2) as f32).rem_euclid(2.0) {
        above @ ..0.5 => above,
        above @ ..1.5 => 1.0 - above,
        above => above - 2.0,
    }
}
