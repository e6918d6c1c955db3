//! The memory and the threads that several searches draw on.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

#[derive(Debug)]
pub(super) struct Pool {
    pub(super) limit: usize,
    /// The bytes that running searches have taken.
    taken: AtomicUsize,
    /// The threads of the searches that have entered, and their workers.
    busy_threads: AtomicUsize,
    /// Shared by the searches that draw on the pool; held alone by one that was crowded out.
    access: RwLock<()>,
}

/// Threads that count as busy until this is dropped.
#[derive(Debug)]
pub(super) struct BusyThreads<'p> {
    pool: &'p Pool,
    pub(super) count: usize,
}

impl Drop for BusyThreads<'_> {
    fn drop(&mut self) {
        self.pool.busy_threads.fetch_sub(self.count, Relaxed);
    }
}

/// A search's right to draw on the pool beside others.
#[derive(Debug)]
pub(super) struct SharedAccess<'p> {
    _thread: BusyThreads<'p>,
    _lock: RwLockReadGuard<'p, ()>,
}

impl Pool {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            taken: AtomicUsize::new(0),
            busy_threads: AtomicUsize::new(0),
            access: RwLock::new(()),
        }
    }

    /// Waits until no search is running alone.
    pub(super) fn enter(&self) -> SharedAccess<'_> {
        let lock = self.access.read().unwrap_or_else(PoisonError::into_inner);
        self.busy_threads.fetch_add(1, Relaxed);
        SharedAccess { _thread: BusyThreads { pool: self, count: 1 }, _lock: lock }
    }

    /// Waits until every other search has left.
    pub(super) fn enter_alone(&self) -> RwLockWriteGuard<'_, ()> {
        self.access.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes `bytes`, and returns whether there were that many left.
    pub(super) fn take(&self, bytes: usize) -> bool {
        let with_them = |taken: usize| taken.checked_add(bytes).filter(|&sum| sum <= self.limit);
        self.taken.fetch_update(Relaxed, Relaxed, with_them).is_ok()
    }

    pub(super) fn give_back(&self, bytes: usize) {
        self.taken.fetch_sub(bytes, Relaxed);
    }

    /// Up to `wanted` threads that were idle, of `threads` in all. The thread that asks is busy
    /// itself, even if it runs alone and so has not been counted.
    pub(super) fn take_threads(&self, wanted: usize, threads: usize) -> BusyThreads<'_> {
        let idle = |busy: usize| threads.saturating_sub(busy.max(1)).min(wanted);
        let busy = self.busy_threads.update(Relaxed, Relaxed, |busy| busy + idle(busy));
        BusyThreads { pool: self, count: idle(busy) }
    }

    #[cfg(test)]
    pub(super) fn taken(&self) -> usize {
        self.taken.load(Relaxed)
    }
}
