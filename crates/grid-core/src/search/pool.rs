//! The memory and the threads that several searches draw on.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

#[derive(Debug)]
pub(super) struct Pool {
    pub(super) limit: usize,
    /// The bytes that running searches have taken.
    taken: AtomicUsize,
    /// The threads of the searches that have entered, and those that help them.
    busy_threads: AtomicUsize,
    /// Shared by the searches that draw on the pool; held alone by one that was crowded out.
    door: RwLock<()>,
}

/// A search's stay in the pool, during which its thread counts as busy.
#[derive(Debug)]
pub(super) struct Pass<'p> {
    pool: &'p Pool,
    _guard: RwLockReadGuard<'p, ()>,
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.pool.dismiss();
    }
}

impl Pool {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            taken: AtomicUsize::new(0),
            busy_threads: AtomicUsize::new(0),
            door: RwLock::new(()),
        }
    }

    /// Waits until no search is running alone.
    pub(super) fn enter(&self) -> Pass<'_> {
        let guard = self.door.read().unwrap_or_else(PoisonError::into_inner);
        self.busy_threads.fetch_add(1, Relaxed);
        Pass { pool: self, _guard: guard }
    }

    /// Waits until every other search has left.
    pub(super) fn enter_alone(&self) -> RwLockWriteGuard<'_, ()> {
        self.door.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes `bytes`, and returns whether there were that many left.
    pub(super) fn take(&self, bytes: usize) -> bool {
        let with_them = |taken: usize| taken.checked_add(bytes).filter(|&sum| sum <= self.limit);
        self.taken.fetch_update(Relaxed, Relaxed, with_them).is_ok()
    }

    pub(super) fn give_back(&self, bytes: usize) {
        self.taken.fetch_sub(bytes, Relaxed);
    }

    /// Marks up to `wanted` more threads as busy, of `threads` in all, and returns how many. The
    /// thread that asks is busy itself, even if it runs alone and so has no pass.
    pub(super) fn hire(&self, wanted: usize, threads: usize) -> usize {
        let free = |busy: usize| threads.saturating_sub(busy.max(1)).min(wanted);
        let busy = self.busy_threads.update(Relaxed, Relaxed, |busy| busy + free(busy));
        free(busy)
    }

    /// Marks one busy thread as free.
    pub(super) fn dismiss(&self) {
        self.busy_threads.fetch_sub(1, Relaxed);
    }

    #[cfg(test)]
    pub(super) fn taken(&self) -> usize {
        self.taken.load(Relaxed)
    }
}
