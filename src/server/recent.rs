//! A small cache, for the few things that a crowd wants at once.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

/// The slots of the keys last asked for. All who ask for a key share its slot, so one of them can
/// fill it while the rest wait.
pub(super) struct Recent<K, V> {
    capacity: usize,
    /// The latest first.
    slots: Mutex<VecDeque<(K, Arc<V>)>>,
}

impl<K: PartialEq, V: Default> Recent<K, V> {
    pub(super) fn new(capacity: usize) -> Self {
        Self { capacity, slots: Mutex::default() }
    }

    pub(super) fn slot(&self, key: K) -> Arc<V> {
        let mut slots = self.slots.lock();
        let known = slots.iter().position(|(other, _)| *other == key);
        let (_, slot) = known.and_then(|index| slots.remove(index)).unzip();
        let slot = slot.unwrap_or_default();
        slots.push_front((key, slot.clone()));
        slots.truncate(self.capacity);
        slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_longest_unused_makes_room() {
        let recent = Recent::<char, u8>::new(2);
        let [a, b, ..] = ['a', 'b', 'a', 'c'].map(|key| recent.slot(key));
        assert!(Arc::ptr_eq(&a, &recent.slot('a')));
        assert!(!Arc::ptr_eq(&b, &recent.slot('b')));
    }
}
