//! What can be said of a group without reading.

use tengen_rules::Color;

use super::Position;
use super::arena::{Arena, Bits, diagonals, flood, grown, parts};

/// A chain with this many liberties outside a room is a wall that will stand.
const WALL: u32 = 3;
/// Space that joins this many points away from a group is the outside.
const OPEN_SPACE: u32 = 6;

/// Benson's test: the chain cannot be captured, however often its owner passes.
pub(super) fn has_two_eyes(arena: &Arena, position: &Position, owner: Color, chain: Bits) -> bool {
    let (mut alive, free) = (position.stones[owner], position.free(arena));
    let others = (arena.field | arena.rim) & !alive;
    let mut eyes = others & !flood(free & !grown(alive) | arena.rim, others);
    let has_two = |chain: Bits, eyes: Bits| {
        let reach = grown(chain);
        parts(reach, eyes).filter(|eye| eye & free & !reach == 0).nth(1).is_some()
    };
    while has_two(chain, eyes) {
        let Some(unsafe_chain) = parts(grown(eyes), alive).find(|&one| !has_two(one, eyes)) else {
            return true;
        };
        alive ^= unsafe_chain;
        eyes ^= flood(grown(unsafe_chain), eyes);
    }
    false
}

/// The points of its room where a chain could yet have an eye that is not false, and whether the
/// walls shut it in.
pub(super) fn eye_space(
    arena: &Arena,
    position: &Position,
    owner: Color,
    chain: Bits,
    room: Bits,
) -> (Bits, bool) {
    let stands = |&wall: &Bits| (position.liberties(arena, wall) & !room).count_ones() >= WALL;
    let walls = parts(grown(room), position.stones[owner.opponent()]).filter(stands);
    let walls = walls.fold(0, |all, wall| all | wall);
    let reach = flood(chain, (arena.field | arena.rim) & !walls);
    let [a, b, c, d] = diagonals(walls);
    let false_eyes = (a | b) & (c | d) | a & b | c & d | (a | b | c | d) & arena.edge;
    (reach & room & !(chain | grown(walls) | false_eyes), reach & !room == 0)
}

/// The points that a chain can reach without crossing the opponent's stones, short of open space.
pub(super) fn room(arena: &Arena, position: &Position, owner: Color, chain: Bits) -> Bits {
    let (own, free) = (position.stones[owner], position.free(arena));
    let mut group = chain;
    loop {
        let joined = flood(grown(grown(group) & free), own) | group;
        if joined == group {
            break;
        }
        group = joined;
    }
    let enemy = position.stones[owner.opponent()];
    let reach = flood(chain, (arena.field | arena.rim) & !enemy);
    let beyond = reach & !grown(group);
    let is_outside = |&part: &Bits| part & arena.rim != 0 || part.count_ones() >= OPEN_SPACE;
    let outside = parts(beyond, beyond).filter(is_outside).fold(0, |all, part| all | part);
    let inside = reach & !outside & arena.field;
    // The opponent's stones that stand within it may come off.
    let is_within = |&stones: &Bits| grown(stones) & free & !inside == 0;
    parts(grown(inside), enemy).filter(is_within).fold(inside, |all, stones| all | stones)
}
