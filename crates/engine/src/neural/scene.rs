//! A position inside a search, with as much of its past as a network is told.

use tengen_rules::Scoring;

use crate::Position;
use crate::board::fast::{ByVertex, FastBoard, Side, Vertex};
use crate::board::{fast_board, side_of, vertex_of};
use crate::position::ledger::Ledger;

const BOARDS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// A ring, in which the present one is at `now`.
    boards: Box<[FastBoard; BOARDS]>,
    now: usize,
    /// The newest first, as far back as the sides took turns.
    pub(super) moves: [Option<Vertex>; 5],
    /// The board's ko is a simple one. At the root, this may instead ban a retake that repeats an older board.
    pub(super) banned_retake: Vertex,
    /// Of the stones on the present board.
    fingerprint: u64,
    /// The same for every earlier board.
    earlier: Vec<u64>,
    /// A stone anywhere else makes a new position.
    was_used: Box<ByVertex<bool>>,
    pub(super) ledger: Ledger,
    pub(super) scoring: Scoring,
}

impl Scene {
    pub(super) fn of(position: &Position) -> Self {
        let start = fast_board(position.history.start(), position.to_move);
        let mut was_used = Box::new(ByVertex::filled(false));
        start.vertices().for_each(|vertex| was_used[vertex] = !start.is_empty(vertex));
        let mut scene = Self {
            fingerprint: fingerprint(&start),
            boards: Box::new([start.clone(), start.clone(), start]),
            now: 0,
            moves: [None; 5],
            banned_retake: Vertex::NONE,
            earlier: Vec::new(),
            was_used,
            ledger: position.ledger(),
            scoring: position.scoring,
        };
        for turn in position.history.turns() {
            scene.give_turn(side_of(turn.color));
            scene.play(turn.played.point().map_or(Vertex::NONE, vertex_of));
        }
        scene.give_turn(side_of(position.to_move));
        // Playouts draw from a board's own order of its empty points, which must owe nothing to the past.
        let mut board = position.fast_board();
        scene.banned_retake = std::mem::replace(&mut board.ko, scene.board().ko);
        (scene.boards[scene.now], scene.ledger) = (board, position.ledger());
        scene
    }

    pub(super) fn board(&self) -> &FastBoard {
        &self.boards[self.now]
    }

    /// The board up to two moves ago, which must be among [`Self::moves`].
    pub(super) fn board_before(&self, moves: usize) -> &FastBoard {
        &self.boards[(self.now + BOARDS - moves) % BOARDS]
    }

    /// Plays a move that a simple ko allows, or passes for `NONE`.
    pub(super) fn play(&mut self, vertex: Vertex) {
        let next = (self.now + 1) % BOARDS;
        let [board, before] = self.boards.get_disjoint_mut([next, self.now]).expect("they differ");
        board.reset_to(before);
        board.play(vertex);
        (self.now, self.banned_retake) = (next, board.ko);
        self.moves.rotate_right(1);
        self.moves[0] = Some(vertex);
        self.ledger = self.ledger.after(before.to_move, vertex);
        if vertex.is_point() {
            self.was_used[vertex] = true;
            self.earlier.push(self.fingerprint);
            self.fingerprint = match board.captured.is_point() {
                true => fingerprint(board),
                false => self.fingerprint ^ key(vertex, before.to_move),
            };
        }
    }

    /// Whether a stone on this empty point would bring back an earlier board.
    pub(super) fn would_repeat(&self, vertex: Vertex) -> bool {
        let (board, enemy) = (self.board(), self.board().to_move.other());
        self.was_used[vertex] && board.is_legal(vertex) && {
            let heads = vertex.neighbors().map(|near| board.head(near));
            let mut after = self.fingerprint ^ key(vertex, board.to_move);
            for (index, &head) in heads.iter().enumerate() {
                let is_taken = board.holds(head, enemy) && board.liberties(head).count() == 1;
                if is_taken && !heads[..index].contains(&head) {
                    board.chain(head).for_each(|stone| after ^= key(stone, enemy));
                }
            }
            self.earlier.contains(&after)
        }
    }

    fn give_turn(&mut self, side: Side) {
        if std::mem::replace(&mut self.boards[self.now].to_move, side) != side {
            (self.moves, self.boards[self.now].ko) = ([None; 5], Vertex::NONE);
        }
    }
}

pub(super) fn fingerprint(board: &FastBoard) -> u64 {
    let stone = |vertex| [Side::Black, Side::White].into_iter().find(|&it| board.holds(vertex, it));
    board.vertices().filter_map(|at| Some(key(at, stone(at)?))).fold(0, |all, key| all ^ key)
}

fn key(vertex: Vertex, side: Side) -> u64 {
    scramble((vertex.index() << 2 | side as usize) as u64)
}

/// SplitMix64's finaliser. The standard hashers differ between wasm and native builds.
pub(super) fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
