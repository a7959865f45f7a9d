//! What the network is told about a position, in training and in play alike.
//!
//! A small network cannot count liberties along a chain or read a ladder, so it is given them.
//! Changing a plane's meaning or place needs new weights.

use tengen_network::Inputs;

use crate::board::fast::{ByVertex, Cell, FastBoard, Side, Vertex, offset};
use crate::board::tactics::{
    atari_captures, caught_after, is_caught, is_true_eye, liberties_after,
};
use crate::neural::symmetry::Symmetry;

// The first bit of each fact. "Each side" is two bits or two runs of bits, the mover's first.
const ON_BOARD: u32 = 0;
/// Each side.
const STONE: u32 = 1;
/// Each side: one, two, three and four.
const LIBERTIES: u32 = 3;
/// Each side: its chain can be taken in a ladder.
const LADDERED: u32 = 11;
/// Each side: its atari here starts a ladder that works.
const STARTS_LADDER: u32 = 13;
/// Each side: its stone here would be caught in one.
const RUNS_INTO_LADDER: u32 = 15;
/// Each side: its stone here would have one liberty or none.
const SELF_ATARI: u32 = 17;
const ILLEGAL: u32 = 19;
const KO: u32 = 20;
/// The last move, and the one before it.
const RECENT: u32 = 21;
/// The first, second and third from the edge.
const LINE: u32 = 23;
const MANY_LIBERTIES: u32 = 26;
const LONG_CHAIN: u32 = 27;
/// Each side: an empty region that only it touches.
const ENCLOSED: u32 = 28;
/// The stone's group has one such region that is not a false eye, or two and more.
const EYES: u32 = 30;

pub(crate) fn inputs(board: &FastBoard, symmetry: Symmetry) -> Inputs {
    let mut planes = ByVertex::filled(1 << ON_BOARD);
    let mut reversed = board.clone();
    reversed.play(Vertex::NONE);
    for (side, board) in [(0, board), (1, &reversed)] {
        mark_tactics(board, side, &mut planes);
    }
    let groups = Groups::of(board);
    mark_eyes(board, &groups, &mut planes);
    planes[board.ko] |= 1 << KO;
    for (age, vertex) in (0..).zip(board.recent) {
        planes[vertex] |= 1 << (RECENT + age);
    }
    let (lines, mut places) = (board.size(), ByVertex::filled(0));
    for (place, vertex) in (0..).zip(symmetry.vertices(lines)) {
        places[vertex] = place;
    }
    let point = |vertex| (planes[vertex] | plain_facts(board, vertex), places[groups.root(vertex)]);
    Inputs::new(lines, symmetry.vertices(lines).map(point))
}

fn plain_facts(board: &FastBoard, vertex: Vertex) -> u32 {
    let from_edge = |at: u8| at.min(board.size() - 1 - at);
    let line = from_edge(vertex.column()).min(from_edge(vertex.row()));
    let line = u32::from(line < 3) << (LINE + u32::from(line.min(2)));
    if board.is_empty(vertex) {
        return line | u32::from(!board.is_legal(vertex)) << ILLEGAL;
    }
    let side = u32::from(!board.holds(vertex, board.to_move));
    let liberties = match board.liberties(vertex).count() as u32 {
        few @ 1..=4 => 1 << (LIBERTIES + 4 * side + few - 1),
        7.. => 1 << MANY_LIBERTIES,
        _ => 0,
    };
    line | 1 << (STONE + side)
        | liberties
        | u32::from(board.chain_length(vertex) >= 4) << LONG_CHAIN
}

/// What the side to move on `board` can do, and cannot escape. `side` is 0 for the real mover.
fn mark_tactics(board: &FastBoard, side: u32, planes: &mut ByVertex<u32>) {
    for vertex in board.vertices() {
        if board.is_empty(vertex) {
            match liberties_after(board, vertex, board.to_move) {
                0 | 1 => planes[vertex] |= 1 << (SELF_ATARI + side),
                2 if board.is_legal(vertex) && caught_after(board, vertex) => {
                    planes[vertex] |= 1 << (RUNS_INTO_LADDER + side);
                }
                _ => {}
            }
        } else if board.head(vertex) == vertex {
            let (liberties, is_own) = (board.liberties(vertex), board.holds(vertex, board.to_move));
            let mut is_laddered = is_own && liberties.count() == 1 && is_caught(board, vertex);
            if !is_own && liberties.count() == 2 {
                for atari in liberties.pair() {
                    let works = atari_captures(board, vertex, atari);
                    planes[atari] |= u32::from(works) << (STARTS_LADDER + side);
                    is_laddered |= works;
                }
            }
            if is_laddered {
                let owner = side ^ u32::from(!is_own);
                board.chain(vertex).for_each(|stone| planes[stone] |= 1 << (LADDERED + owner));
            }
        }
    }
}

fn mark_eyes(board: &FastBoard, groups: &Groups, planes: &mut ByVertex<u32>) {
    let (mut is_seen, mut region) = (ByVertex::filled(false), Vec::new());
    // For each group, how many eyes it has, and the first point of the last that was counted.
    let mut eyes = ByVertex::filled((0_u32, Vertex::NONE));
    for &start in board.empties() {
        if std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        region.clear();
        region.push(start);
        let (mut touches, mut next) = ([false; 4], 0);
        while let Some(&vertex) = region.get(next) {
            next += 1;
            for near in vertex.neighbors() {
                touches[board.cell(near) as usize] = true;
                if board.is_empty(near) && !std::mem::replace(&mut is_seen[near], true) {
                    region.push(near);
                }
            }
        }
        let owner = match (touches[Cell::Black as usize], touches[Cell::White as usize]) {
            (true, false) => Side::Black,
            (false, true) => Side::White,
            _ => continue,
        };
        let is_eye = region.len() > 1 || is_true_eye(board.code(start, owner));
        for &vertex in &region {
            planes[vertex] |= 1 << (ENCLOSED + u32::from(owner != board.to_move));
            for stone in vertex.neighbors_where(|near| is_eye & board.holds(near, owner)) {
                let (count, last) = &mut eyes[groups.root(stone)];
                *count += u32::from(std::mem::replace(last, start) != start);
            }
        }
    }
    for vertex in board.vertices() {
        planes[vertex] |= eyes[groups.root(vertex)].0.min(2) << EYES;
    }
}

/// Chains, joined across every diagonal that no enemy stone touches. An empty point is alone.
struct Groups(ByVertex<Vertex>);

impl Groups {
    fn of(board: &FastBoard) -> Self {
        let mut groups = Self(ByVertex::filled(Vertex::NONE));
        for vertex in board.vertices() {
            groups.0[vertex] = if board.is_empty(vertex) { vertex } else { board.head(vertex) };
        }
        for vertex in board.vertices().filter(|&vertex| !board.is_empty(vertex)) {
            for right in [-1, 1] {
                let [beside, above, across] = [(right, 0), (0, 1), (right, 1)]
                    .map(|(right, up)| vertex.step(offset(right, up)));
                if board.cell(across) == board.cell(vertex)
                    && board.is_empty(beside)
                    && board.is_empty(above)
                {
                    let root = groups.root(across);
                    groups.0[root] = groups.root(vertex);
                }
            }
        }
        groups
    }

    fn root(&self, mut vertex: Vertex) -> Vertex {
        while self.0[vertex] != vertex {
            vertex = self.0[vertex];
        }
        vertex
    }
}
