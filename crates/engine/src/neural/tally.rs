//! What positions are worth to the search.

use crate::board::fast::FastBoard;
use crate::playouts::knowledge::Knowledge;
use crate::playouts::playout::{Playout, owner};
use crate::position::ledger::Ledger;
use crate::random::Random;

/// The playouts from a leaf, and their share in its worth.
const PLAYOUTS: u32 = 3;
const PLAYOUT_SHARE: f32 = 0.4;

/// Sums over the evaluations at and below a node, for the side to move there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) visits: u32,
    pub(super) wins: f32,
    pub(super) leads: f32,
}

impl Tally {
    pub(super) fn of(win_chance: f32, lead: f32) -> Self {
        Self { visits: 1, wins: win_chance, leads: lead }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.visits += other.visits;
        self.wins += other.wins;
        self.leads += other.leads;
    }

    pub(super) fn for_opponent(self) -> Self {
        Self { wins: self.visits as f32 - self.wins, leads: -self.leads, ..self }
    }

    pub(super) fn win_chance(self) -> f32 {
        self.wins / self.visits as f32
    }

    pub(super) fn lead(self) -> f32 {
        self.leads / self.visits as f32
    }
}

/// Our network can take a large eyeless group for alive, which playouts seldom do.
pub(super) fn with_playouts(
    by_network: Tally,
    board: &FastBoard,
    ledger: Ledger,
    random: &mut Random,
) -> Tally {
    let (mut played_out, mut end) = (Tally::default(), board.clone());
    for _ in 0..PLAYOUTS {
        end.reset_to(board);
        Playout { knowledge: Knowledge::built_in(), random, observer: &mut () }.finish(&mut end);
        let area: i32 = end.vertices().map(|vertex| owner(&end, vertex)).sum();
        let lead = (area as f32 - ledger.komi_with(board.to_move)) * board.to_move.sign();
        played_out.add(Tally::of(f32::from(lead > 0.0), lead));
    }
    let blend = |network: f32, playouts: f32| network + PLAYOUT_SHARE * (playouts - network);
    Tally::of(
        blend(by_network.wins, played_out.win_chance()),
        blend(by_network.leads, played_out.lead()),
    )
}
