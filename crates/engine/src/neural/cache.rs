//! The latest evaluations, for positions that another order of moves reaches again.

use super::scene::{Scene, scramble};
use super::tally::Tally;
use crate::board::fast::Vertex;

const SLOTS: usize = 1 << 13;

/// What the tree keeps of an evaluation.
#[derive(Clone, Debug)]
pub(super) struct Leaf {
    pub(super) tally: Tally,
    /// The likeliest moves, with their chances, the likeliest first.
    pub(super) moves: Vec<(Vertex, f32)>,
}

/// A newer leaf takes the slot of an older one.
#[derive(Debug, Default)]
pub(super) struct Cache(Vec<Option<Box<(u64, Leaf)>>>);

impl Cache {
    pub(super) fn get(&self, scene: &Scene) -> Option<Leaf> {
        let key = key(scene);
        let kept = self.0.get(key as usize % SLOTS)?.as_ref()?;
        (kept.0 == key).then(|| kept.1.clone())
    }

    pub(super) fn insert(&mut self, scene: &Scene, leaf: &Leaf) {
        let key = key(scene);
        self.0.resize(SLOTS, None);
        self.0[key as usize % SLOTS] = Some(Box::new((key, leaf.clone())));
    }
}

/// The order of the last moves is left out. A network is told of it, but it changes little.
fn key(scene: &Scene) -> u64 {
    let (board, ledger) = (scene.board(), scene.ledger);
    let rest =
        board.ko.index() << 3 | usize::from(ledger.follows_pass) << 2 | board.to_move as usize;
    scene.fingerprint ^ scramble(u64::from(ledger.komi.to_bits()) << 32 | 1 << 31 | rest as u64)
}
