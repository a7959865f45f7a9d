use std::hash::{Hash, Hasher};

use tengen_rules::{Board, ByColor, Color};

use super::arena::{Arena, Bits, flood, grown, parts};

/// A state of the [`Contest`](super::Contest) that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) stones: ByColor<Bits>,
    pub(super) to_move: Color,
    /// The index of the point where a ko was just taken, or else 128.
    ko: u8,
    /// Whether the favoured side has used its ko threat.
    pub(super) is_threat_spent: bool,
    /// How many moves have captured. It only grows, so no position comes round again.
    pub(super) captures: u8,
    /// How many stones the achiever may yet play, if there is a limit.
    pub(super) moves_left: Option<u8>,
}

impl Position {
    const NO_KO: u8 = Bits::BITS as u8;

    pub(super) fn new(arena: &Arena, board: &Board, to_move: Color) -> Self {
        let stones = ByColor::from_fn(|color| arena.bits(board.stones(color)));
        Self {
            stones,
            to_move,
            ko: Self::NO_KO,
            is_threat_spent: false,
            captures: 0,
            moves_left: None,
        }
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub(super) fn ko(&self) -> Bits {
        Bits::checked_shl(1, self.ko.into()).unwrap_or(0)
    }

    /// The rim is free too.
    pub(super) fn free(&self, arena: &Arena) -> Bits {
        (arena.field | arena.rim) & !(self.stones.black | self.stones.white)
    }

    pub(super) fn chain(&self, color: Color, stone: Bits) -> Bits {
        flood(stone, self.stones[color])
    }

    pub(super) fn liberties(&self, arena: &Arena, chain: Bits) -> Bits {
        grown(chain) & self.free(arena)
    }

    /// The chains of one colour, on or beside these points, that have no more than `most` liberties.
    pub(super) fn weak_chains(&self, arena: &Arena, color: Color, near: Bits, most: u32) -> Bits {
        parts(grown(near), self.stones[color])
            .filter(|&chain| self.liberties(arena, chain).count_ones() <= most)
            .fold(0, |all, chain| all | chain)
    }

    pub(super) fn after_pass(mut self) -> Self {
        (self.to_move, self.ko) = (self.to_move.opponent(), Self::NO_KO);
        self
    }

    /// After a stone on a free point, with that stone's liberties. `None` for a suicide.
    pub(super) fn after_stone(&self, arena: &Arena, stone: Bits) -> Option<(Self, u32)> {
        let (us, mut next) = (self.to_move, self.after_pass());
        next.stones[us] |= stone;
        next.is_threat_spent |= stone == self.ko();
        let taken = next.weak_chains(arena, us.opponent(), stone, 0);
        next.stones[us.opponent()] ^= taken;
        next.captures += u8::from(taken != 0);
        let chain = next.chain(us, stone);
        let liberties = next.liberties(arena, chain);
        if chain == stone && liberties == taken && taken.is_power_of_two() {
            next.ko = taken.trailing_zeros() as u8;
        }
        (liberties != 0).then_some((next, liberties.count_ones()))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stones.hash(state);
        state.write_u8(self.captures << 1 | self.to_move as u8);
    }
}
