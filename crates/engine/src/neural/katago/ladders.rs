//! The chains that can be taken by one atari after another, with every ko going to the defender.

use std::cell::RefCell;
use std::rc::Rc;

use crate::board::fast::{Cell, FastBoard, Side, Vertex, on_copy};
use crate::neural::scene::{fingerprint, scramble};

/// A reading that needs more moves counts as an escape.
const MOST_MOVES: u32 = 25_000;
const BOARDS_KEPT: usize = 512;

#[derive(Default)]
pub(super) struct Ladders {
    pub(super) stones: Vec<Vertex>,
    /// Where the side to move starts one that works.
    pub(super) ataris: Vec<Vertex>,
}

thread_local! {
    /// Each board is asked for again by the next two moves of every line that passes through it.
    static KEPT: RefCell<Vec<(u64, Rc<Ladders>)>> = RefCell::new(vec![Default::default(); BOARDS_KEPT]);
}

pub(super) fn on(board: &FastBoard) -> Rc<Ladders> {
    let rest = board.ko.index() << 8 | usize::from(board.size()) << 2 | board.to_move as usize;
    let key = fingerprint(board) ^ scramble(!(rest as u64));
    KEPT.with_borrow_mut(|kept| {
        let kept = &mut kept[key as usize % BOARDS_KEPT];
        if kept.0 != key {
            *kept = (key, Rc::new(read(board)));
        }
        Rc::clone(&kept.1)
    })
}

fn read(board: &FastBoard) -> Ladders {
    let mut ladders = Ladders::default();
    for prey in board.vertices().filter(|&vertex| board.head(vertex) == vertex) {
        let defender = if board.holds(prey, Side::Black) { Side::Black } else { Side::White };
        let is_lost = |board: &mut FastBoard| {
            (board.to_move, board.ko) = (defender, Vertex::NONE);
            let mut chase = Chase { prey, defender, moves: 0 };
            chase.defence_fails(board, 0) && chase.moves < MOST_MOVES
        };
        let atari_works = |&atari: &Vertex| {
            on_copy(board, |board| {
                board.to_move = defender.other();
                board.is_legal(atari) && {
                    board.play(atari);
                    is_lost(board)
                }
            })
        };
        let (liberties, mut ataris) = (board.liberties(prey), Vec::new());
        if liberties.count() == 2 {
            ataris.extend(liberties.pair().into_iter().filter(atari_works));
        }
        if !ataris.is_empty() || liberties.count() == 1 && on_copy(board, is_lost) {
            ladders.stones.extend(board.chain(prey));
        }
        if defender != board.to_move {
            ladders.ataris.extend(ataris);
        }
    }
    ladders
}

struct Chase {
    prey: Vertex,
    defender: Side,
    moves: u32,
}

impl Chase {
    fn defence_fails(&mut self, board: &mut FastBoard, depth: usize) -> bool {
        let liberties = board.liberties(self.prey);
        if liberties.count() != 1 || board.ko.is_point() {
            return false;
        }
        let mut moves = self.captures(board);
        if !moves.contains(&liberties.only()) {
            moves.insert(0, liberties.only());
        }
        !self.any_ends_in(false, board, &moves, depth, Self::attack_works)
    }

    fn attack_works(&mut self, board: &mut FastBoard, depth: usize) -> bool {
        let liberties = board.liberties(self.prey);
        if liberties.count() != 2 {
            return liberties.count() < 2;
        }
        let mut ataris = liberties.pair();
        if self.is_dead_in_double_ko(board, ataris) {
            return true;
        }
        // The prey must be kept from its wider way out, and from one into the open at all costs.
        let room = |at: Vertex| at.neighbors_where(|near| board.is_empty(near)).count();
        if room(ataris[1]) > room(ataris[0]) {
            ataris.reverse();
        }
        let is_apart = !ataris[0].is_next_to(ataris[1]);
        let ways_out = ataris.iter().filter(|&&at| is_apart && room(at) >= 3).count();
        self.any_ends_in(true, board, &ataris[..2 - ways_out], depth, Self::defence_fails)
    }

    /// Whether one of the legal `moves` leads to this answer on the prey's capture.
    fn any_ends_in(
        &mut self,
        is_captured: bool,
        board: &mut FastBoard,
        moves: &[Vertex],
        depth: usize,
        read_on: fn(&mut Self, &mut FastBoard, usize) -> bool,
    ) -> bool {
        moves.iter().enumerate().any(|(index, &vertex)| {
            let is_allowed = board.is_legal(vertex) && self.moves < MOST_MOVES;
            let mut answer = |board: &mut FastBoard| {
                self.moves += 1;
                board.play(vertex);
                // A chase that outlasts the board goes round in circles.
                2 * (depth + 1) >= 3 * board.area() || read_on(self, board, depth + 1)
            };
            is_allowed
                && is_captured
                    == if index + 1 == moves.len() { answer(board) } else { on_copy(board, answer) }
        })
    }

    /// Where the defender takes stones that touch the prey.
    fn captures(&self, board: &FastBoard) -> Vec<Vertex> {
        let is_in_atari =
            |near| board.holds(near, self.defender.other()) & (board.liberties(near).count() == 1);
        let mut captures = Vec::new();
        for near in board.chain(self.prey).flat_map(|stone| stone.neighbors_where(is_in_atari)) {
            if !captures.contains(&board.liberties(near).only()) {
                captures.push(board.liberties(near).only());
            }
        }
        captures
    }

    /// Both liberties are kos, and neither connecting one nor capturing would help.
    fn is_dead_in_double_ko(&self, board: &FastBoard, liberties: [Vertex; 2]) -> bool {
        let is_ko = |&mouth: &Vertex| {
            let stones = || mouth.neighbors_where(|near| board.cell(near) != Cell::Edge);
            let mut in_atari = stones().filter(|&near| board.liberties(near).count() == 1);
            stones().all(|near| board.holds(near, self.defender))
                && in_atari.next().is_some_and(|stone| board.chain_length(stone) == 1)
                && in_atari.next().is_none()
        };
        let stays_weak = |&mouth: &Vertex| {
            on_copy(board, |board| {
                board.place(mouth, self.defender);
                board.liberties(mouth).count() <= 2
            })
        };
        liberties.iter().all(is_ko)
            && liberties.iter().all(stays_weak)
            && self.captures(board).is_empty()
    }
}
