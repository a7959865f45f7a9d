//! A depth-limited search that tries every candidate move, and a pass, for both sides.

use std::collections::HashMap;

use tengen_rules::{Board, Color, Move, Point, PointSet};

/// A struggle in which one side must bring something about, and the other need only prevent it.
pub(super) trait Contest {
    fn achiever(&self) -> Color;

    /// Whether the achiever has succeeded or failed, once that is plain.
    fn settled(&self, board: &Board, to_move: Color) -> Option<bool>;

    fn candidates(&self, board: &Board) -> PointSet;

    /// How many of its moves the achiever spends on the one that led to this board.
    fn cost(&self, _: &Board) -> usize {
        1
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    board: Board,
    to_move: Color,
    ko: Option<Point>,
    /// The side with a ko threat in hand, which lets it retake a ko at once, one time.
    threat: Option<Color>,
}

impl Position {
    pub(super) fn new(board: Board, to_move: Color, threat: Option<Color>) -> Self {
        Self { board, to_move, ko: None, threat }
    }

    /// `None` if the move is not allowed.
    pub(super) fn after(&self, played: Move) -> Option<Self> {
        let mut next = Self::new(self.board, self.to_move.opponent(), self.threat);
        let Move::Play(point) = played else {
            return Some(next);
        };
        if self.ko == Some(point) {
            next.threat.take_if(|holder| *holder == self.to_move)?;
        }
        let captured = next.board.play(self.to_move, point).ok()?;
        let is_ko = captured.len() == 1
            && (next.board.chain(point))
                .is_some_and(|chain| chain.stones.len() == 1 && chain.liberties == captured);
        next.ko = captured.first().filter(|_| is_ko);
        Some(next)
    }
}

/// Whether the achiever succeeds in `moves` moves of its own against any defence.
pub(super) fn achieves(contest: &dyn Contest, position: Position, moves: usize) -> bool {
    let mut search = Search { contest, known: HashMap::new() };
    // Deepening finds a short win before it can wander down a long one.
    [moves / 4, moves / 2, moves].into_iter().any(|moves| search.achieves(position, moves))
}

struct Search<'a> {
    contest: &'a dyn Contest,
    known: HashMap<Position, Bounds>,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    enough: Option<usize>,
    too_few: Option<usize>,
}

impl Search<'_> {
    fn achieves(&mut self, position: Position, moves: usize) -> bool {
        let Position { board, to_move, .. } = position;
        if let Some(result) = self.contest.settled(&board, to_move) {
            return result;
        }
        let bounds = self.known.get(&position).copied().unwrap_or_default();
        if bounds.enough.is_some_and(|enough| moves >= enough) {
            return true;
        }
        if moves == 0 || bounds.too_few.is_some_and(|too_few| moves <= too_few) {
            return false;
        }

        let candidates = self.contest.candidates(&board) & board.free();
        let next: Vec<_> = (candidates.iter().map(Move::Play).chain([Move::Pass]))
            .filter_map(|played| position.after(played))
            .collect();
        let wish = to_move == self.contest.achiever();
        // A move that settles the matter at once spares searching the others.
        let gets_wish = (next.iter())
            .any(|next| self.contest.settled(&next.board, next.to_move) == Some(wish))
            || (next.iter()).any(|&next| {
                let cost = if wish { self.contest.cost(&next.board) } else { 0 };
                cost <= moves && self.achieves(next, moves - cost) == wish
            });
        let result = gets_wish == wish;

        let bounds = self.known.entry(position).or_default();
        if result {
            bounds.enough = Some(moves);
        } else {
            bounds.too_few = Some(moves);
        }
        result
    }
}
