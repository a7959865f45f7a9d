//! Keeps every core busy, which cargo cannot do while it waits for this one script.

use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};

use crate::Result;

/// The results in the order of the items, each made on a thread of its own.
pub(crate) fn each<T: Sync, R: Send>(
    items: &[T],
    make: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| make(item))).collect();
        threads.into_iter().map(finish).collect()
    })
}

pub(crate) fn both<A, B: Send>(
    first: impl FnOnce() -> Result<A>,
    second: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        Ok((first()?, finish(second)?))
    })
}

fn finish<R>(thread: ScopedJoinHandle<R>) -> R {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
