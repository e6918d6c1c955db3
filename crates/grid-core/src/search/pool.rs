//! The memory and the threads that several searches draw on.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use crate::threads::lock;

#[derive(Debug)]
pub(super) struct Pool {
    pub(super) limit: usize,
    /// The bytes that running searches have taken.
    taken: AtomicUsize,
    /// The threads of the searches that have entered, and their workers.
    busy_threads: AtomicUsize,
    users: Mutex<Users>,
    user_has_left: Condvar,
}

/// Who draws on a pool. Threads are named so that a search inside another never waits for itself.
#[derive(Debug, Default)]
struct Users {
    /// The thread of each [`Entry`].
    threads: Vec<ThreadId>,
    /// The searches that were crowded out, and run alone or are waiting to.
    loners: usize,
}

/// A thread's place among the users of a pool, until this is dropped.
#[derive(Debug)]
pub(super) struct Entry<'p> {
    pool: &'p Pool,
    thread: ThreadId,
    is_alone: bool,
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        let mut users = lock(&self.pool.users);
        if let Some(index) = users.threads.iter().position(|&thread| thread == self.thread) {
            users.threads.swap_remove(index);
        }
        if users.loners > 0 {
            self.pool.user_has_left.notify_all();
        }
        users.loners -= usize::from(self.is_alone);
    }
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
    _entry: Entry<'p>,
}

impl Pool {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            taken: AtomicUsize::new(0),
            busy_threads: AtomicUsize::new(0),
            users: Mutex::default(),
            user_has_left: Condvar::new(),
        }
    }

    /// Waits until no search is running alone, unless this thread has entered already.
    pub(super) fn enter(&self) -> SharedAccess<'_> {
        let is_open = |users: &Users, thread| users.loners == 0 || users.threads.contains(&thread);
        let entry = self.enter_when(lock(&self.users), is_open, false);
        self.busy_threads.fetch_add(1, Relaxed);
        SharedAccess { _thread: BusyThreads { pool: self, count: 1 }, _entry: entry }
    }

    /// Waits until every other search has left. This thread must not have entered.
    pub(super) fn enter_alone(&self) -> Entry<'_> {
        let mut users = lock(&self.users);
        users.loners += 1;
        self.enter_when(users, |users, _| users.threads.is_empty(), true)
    }

    /// Enters at once, for a task of a search that has entered.
    pub(super) fn enter_as_task(&self) -> Entry<'_> {
        self.enter_when(lock(&self.users), |_, _| true, false)
    }

    fn enter_when(
        &self,
        users: MutexGuard<'_, Users>,
        is_open: impl Fn(&Users, ThreadId) -> bool,
        is_alone: bool,
    ) -> Entry<'_> {
        let thread = thread::current().id();
        let users = self.user_has_left.wait_while(users, |users| !is_open(users, thread));
        users.unwrap_or_else(PoisonError::into_inner).threads.push(thread);
        Entry { pool: self, thread, is_alone }
    }

    /// Whether some search on this thread draws on the pool.
    #[cold]
    pub(super) fn has_this_thread(&self) -> bool {
        lock(&self.users).threads.contains(&thread::current().id())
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
