//! A token bucket for each key. Unlike the usual libraries' buckets, it takes a token back.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub(in crate::server) struct Allowance<K> {
    /// How long one token takes to return.
    interval: Duration,
    capacity: u32,
    /// When each bucket will be full again.
    full_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Allowance<K> {
    pub(in crate::server) fn new(interval: Duration, capacity: u32) -> Self {
        Self { interval, capacity, full_at: Mutex::default() }
    }

    /// Says whether there was a token to take.
    pub(in crate::server) fn take(&self, key: K, now: Instant) -> bool {
        let mut buckets = self.full_at.lock();
        // Full buckets are forgotten before the map would grow. Leaving room for as many again
        // keeps that rare.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, full_at| *full_at > now);
            let kept = buckets.len();
            buckets.reserve(kept);
        }
        let full_at = buckets.entry(key).or_insert(now);
        let has_token = self.wait_for_token(*full_at, now).is_zero();
        if has_token {
            *full_at = now.max(*full_at) + self.interval;
        }
        has_token
    }

    pub(super) fn give_back(&self, key: K) {
        if let Some(full_at) = self.full_at.lock().get_mut(&key) {
            *full_at -= self.interval;
        }
    }

    /// How long until `key` has a token.
    pub(super) fn wait(&self, key: K, now: Instant) -> Duration {
        self.wait_for_token(self.full_at.lock().get(&key).copied().unwrap_or(now), now)
    }

    fn wait_for_token(&self, full_at: Instant, now: Instant) -> Duration {
        full_at.saturating_duration_since(now).saturating_sub(self.interval * (self.capacity - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn tokens_run_out_return_with_time_and_do_not_pile_up() {
        let (allowance, start) = (Allowance::new(10 * SECOND, 3), Instant::now());
        let taken = |key, at| (0..9).filter(|_| allowance.take(key, start + at * SECOND)).count();
        assert_eq!((taken('a', 0), taken('b', 0)), (3, 3));
        assert_eq!(allowance.wait('a', start + 4 * SECOND), 6 * SECOND);
        assert_eq!((taken('a', 9), taken('a', 10)), (0, 1));
        allowance.give_back('a');
        assert_eq!((taken('a', 10), taken('a', 1_000)), (1, 3));
    }

    #[test]
    fn only_full_buckets_are_forgotten() {
        let (allowance, start) = (Allowance::new(10 * SECOND, 1), Instant::now());
        for key in 1..10_000 {
            let now = start + key * SECOND;
            assert!(allowance.take(key, now));
            assert_eq!(allowance.wait(key - 1, now).is_zero(), key == 1);
        }
        assert!(allowance.full_at.lock().len() < 100);
    }
}
