//! What each kind of problem means, and which moves are near enough to matter.

use tengen_rules::{Board, Chain, Color, Point, PointSet};

use super::search::Contest;

/// A chain in the open with this many liberties has got away.
const FREE: usize = 4;
/// In the open, a move that is not atari counts as this many, so that long ladders are read too.
const QUIET_MOVE: usize = 4;
/// Chains with this many liberties or fewer may be drawn into a neighbour's fight.
const WEAK: usize = 3;

pub(super) struct Hunt {
    pub(super) hunter: Color,
    /// Capturing any one of these is success.
    pub(super) targets: PointSet,
    pub(super) range: Range,
}

pub(super) enum Range {
    WholeBoard,
    /// The hunter must keep the target in atari, while the target may play anywhere.
    Ladder,
    /// The target's liberties, the points beside them, and the liberties of weak neighbours.
    Nearby,
    /// Both sides play in this room, and a target that breaks out of it is safe.
    Within(PointSet),
}

impl Hunt {
    fn prey(&self, board: &Board) -> Option<Vec<Chain>> {
        (self.targets.iter())
            .map(|point| board.chain(point).filter(|chain| chain.color != self.hunter))
            .collect()
    }
}

impl Contest for Hunt {
    fn cost(&self, board: &Board) -> usize {
        match (&self.range, self.prey(board)) {
            (Range::Nearby, Some(prey)) if prey[0].liberties.len() > 1 => QUIET_MOVE,
            _ => 1,
        }
    }

    fn achiever(&self) -> Color {
        self.hunter
    }

    fn settled(&self, board: &Board, to_move: Color) -> Option<bool> {
        let Some(prey) = self.prey(board) else {
            return Some(true);
        };
        let liberties = prey[0].liberties.len();
        let has_escaped = match self.range {
            Range::WholeBoard => false,
            Range::Ladder => liberties > if to_move == self.hunter { 2 } else { 1 },
            Range::Nearby => liberties >= FREE,
            Range::Within(room) => {
                !(prey[0].liberties - room).is_empty() || has_two_eyes(board, prey[0])
            }
        };
        has_escaped.then_some(false)
    }

    fn candidates(&self, board: &Board) -> PointSet {
        match self.range {
            Range::WholeBoard | Range::Ladder => board.free(),
            Range::Within(room) => room,
            Range::Nearby => {
                let prey = self.prey(board).expect("the hunt is not settled")[0];
                let beside = board.size().around(prey.liberties);
                prey.liberties | beside | weak_neighbors(board, prey.stones, self.hunter, 2)
            }
        }
    }
}

/// Making two stones part of one chain.
pub(super) struct Link {
    pub(super) color: Color,
    pub(super) ends: PointSet,
}

impl Contest for Link {
    fn achiever(&self) -> Color {
        self.color
    }

    fn settled(&self, board: &Board, _: Color) -> Option<bool> {
        let own = board.stones(self.color);
        if !(self.ends - own).is_empty() {
            return Some(false);
        }
        (self.ends - own.part_at(self.ends.first()?)).is_empty().then_some(true)
    }

    fn candidates(&self, board: &Board) -> PointSet {
        let size = board.size();
        let near = self.ends | size.around(self.ends);
        near | size.around(near) | weak_neighbors(board, self.ends, self.color.opponent(), WEAK)
    }
}

/// Giving a chain two eyes that need no further defence.
pub(super) struct Settle {
    pub(super) color: Color,
    pub(super) stone: Point,
}

impl Contest for Settle {
    fn achiever(&self) -> Color {
        self.color
    }

    fn settled(&self, board: &Board, _: Color) -> Option<bool> {
        match board.chain(self.stone) {
            Some(chain) => has_two_eyes(board, chain).then_some(true),
            None => Some(false),
        }
    }

    fn candidates(&self, board: &Board) -> PointSet {
        board.free()
    }
}

/// All the space that a surrounded chain has, with any weak enemy chains that border it.
pub(super) fn room(board: &Board, chain: Chain) -> PointSet {
    let enemy = chain.color.opponent();
    let stone = chain.stones.first().expect("a chain has a stone");
    let inside = (board.size().points() - board.stones(enemy)).part_at(stone);
    inside | weak_neighbors(board, inside, enemy, WEAK)
}

/// Benson's test for one chain: it encloses two spaces whose empty points are all its liberties.
fn has_two_eyes(board: &Board, chain: Chain) -> bool {
    let size = board.size();
    let eyes = (size.points() - board.stones(chain.color)).parts().filter(|&space| {
        (size.around(space) - chain.stones).is_empty()
            && ((space & board.free()) - chain.liberties).is_empty()
    });
    eyes.count() >= 2
}

/// The stones and liberties of `color`'s chains that touch `points` and are in some danger.
fn weak_neighbors(board: &Board, points: PointSet, color: Color, most: usize) -> PointSet {
    let touching = board.size().around(points) & board.stones(color);
    (touching.iter().filter_map(|point| board.chain(point)))
        .filter(|chain| chain.liberties.len() <= most && !has_two_eyes(board, *chain))
        .fold(PointSet::EMPTY, |all, chain| all | chain.stones | chain.liberties)
}
