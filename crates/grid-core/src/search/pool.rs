//! The memory that several searches draw on.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

#[derive(Debug)]
pub(super) struct Pool {
    pub(super) limit: usize,
    /// The bytes that running searches have taken.
    taken: AtomicUsize,
    /// Shared by the searches that draw on the pool; held alone by one that was crowded out.
    door: RwLock<()>,
}

impl Pool {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, taken: AtomicUsize::new(0), door: RwLock::new(()) }
    }

    /// Waits until no search is running alone.
    pub(super) fn enter(&self) -> RwLockReadGuard<'_, ()> {
        self.door.read().unwrap_or_else(PoisonError::into_inner)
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

    #[cfg(test)]
    pub(super) fn taken(&self) -> usize {
        self.taken.load(Relaxed)
    }
}
