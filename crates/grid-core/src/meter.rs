//! One search's account with its [`Budget`].

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLockReadGuard};
use std::time::Instant;

use crate::{Budget, Cost, Limit, Progress, Stats};

/// States between looks at the clock.
const CHECK_EVERY: u64 = 4096;
/// Memory that a search may hold without telling the other threads, so that small searches share
/// no cache line.
const UNSHARED_BYTES: usize = 64 << 10;

/// Counts a search's states and memory, and says when it must give up.
///
/// A search claims memory *before* it allocates, and passes every `Err` up to its caller.
#[derive(Debug)]
pub struct Meter<'b> {
    budget: &'b Budget,
    began: Option<Instant>,
    stats: Stats,
    next_check: u64,
    at_least: Cost,
    held: usize,
    granted: usize,
    room: Room<'b>,
}

#[derive(Debug)]
enum Room<'b> {
    Outside,
    Shared { _guard: RwLockReadGuard<'b, ()> },
    Alone,
    CrowdedOut,
}

impl<'b> Meter<'b> {
    #[inline]
    pub(crate) fn new(budget: &'b Budget, alone: bool) -> Self {
        Self {
            budget,
            began: (budget.time.is_some() || budget.watcher.is_some()).then(Instant::now),
            stats: Stats::default(),
            next_check: CHECK_EVERY.min(budget.states),
            at_least: 0,
            held: 0,
            granted: 0,
            room: if alone { Room::Alone } else { Room::Outside },
        }
    }

    /// Records that `states` more states were searched.
    #[inline]
    pub fn count(&mut self, states: u64) -> Result<(), Limit> {
        self.stats.states += states;
        if self.stats.states > self.next_check { self.check() } else { Ok(()) }
    }

    /// Records a proof that no route costs less than `cost`.
    #[inline]
    pub fn prove(&mut self, cost: Cost) {
        self.at_least = self.at_least.max(cost);
    }

    /// The best lower bound that has been proven.
    pub fn at_least(&self) -> Cost {
        self.at_least
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Bytes that this search could still claim if it were alone.
    pub fn spare_bytes(&self) -> usize {
        self.budget.memory.saturating_sub(self.held)
    }

    /// Asks for `bytes` more memory.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.spare_bytes() {
            return Err(Limit::Memory);
        }
        if self.held + bytes > self.granted + UNSHARED_BYTES {
            self.draw(self.held + bytes - self.granted)?;
        }
        self.held += bytes;
        self.stats.peak_bytes = self.stats.peak_bytes.max(self.held);
        Ok(())
    }

    /// Gives back memory that was claimed, and has been freed.
    #[inline]
    pub fn release(&mut self, bytes: usize) {
        self.held = self.held.saturating_sub(bytes);
        if self.granted > self.held + UNSHARED_BYTES {
            self.budget.granted.fetch_sub(self.granted - self.held, Relaxed);
            self.granted = self.held;
        }
    }

    /// Runs a part of a search that frees all that it claims before it returns.
    #[inline]
    pub fn scoped<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.held;
        let result = part(self);
        self.release(self.held.saturating_sub(before));
        result
    }

    /// Like [`scoped`](Self::scoped), for a search of some other question. Returns the bound that
    /// it proved, which is not taken as a bound on this one.
    pub fn aside<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> (T, Cost) {
        let ours = std::mem::take(&mut self.at_least);
        let result = self.scoped(part);
        (result, std::mem::replace(&mut self.at_least, ours))
    }

    /// Claims and allocates `len` copies of `value`.
    #[inline]
    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, Limit> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        items.resize(len, value);
        Ok(items)
    }

    /// Makes room for `more` items in a vector whose capacity has all been claimed.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[inline(never)]
    fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        let old = items.capacity();
        let new = (items.len() + more).max(old + old / 2);
        self.claim(new.saturating_mul(size_of::<T>()))?;
        items.try_reserve_exact(new - items.len()).map_err(|_| Limit::Memory)?;
        self.release(old * size_of::<T>());
        Ok(())
    }

    /// Appends to a vector whose capacity has all been claimed.
    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Limit> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }

    /// Makes room for one more entry in a table whose capacity has all been claimed.
    #[inline]
    pub fn reserve_entry<K: Eq + Hash, V, S: BuildHasher>(
        &mut self,
        table: &mut HashMap<K, V, S>,
    ) -> Result<(), Limit> {
        let old = table.capacity();
        if table.len() < old {
            return Ok(());
        }
        let (new, old_bytes) = ((2 * old).max(28), Self::table_bytes(table));
        self.claim(bytes_for_entries::<K, V>(new))?;
        table.try_reserve(new - old).map_err(|_| Limit::Memory)?;
        self.release(old_bytes);
        // Moving a large table takes long enough to be worth a look at the clock.
        if old as u64 > CHECK_EVERY { self.check() } else { Ok(()) }
    }

    /// The memory that [`reserve_entry`](Self::reserve_entry) has claimed for `table`.
    pub fn table_bytes<K, V, S>(table: &HashMap<K, V, S>) -> usize {
        bytes_for_entries::<K, V>(table.capacity())
    }

    pub(crate) fn was_crowded_out(&self) -> bool {
        matches!(self.room, Room::CrowdedOut)
    }

    /// Takes `bytes` from the memory that all threads share.
    #[cold]
    fn draw(&mut self, bytes: usize) -> Result<(), Limit> {
        if let Room::Outside = self.room {
            let asked = Instant::now();
            let _guard = self.budget.room.read().unwrap_or_else(PoisonError::into_inner);
            self.room = Room::Shared { _guard };
            // Waiting for another search to run alone is not this search's time.
            self.began = self.began.map(|began| began + asked.elapsed());
        }
        let alone = matches!(self.room, Room::Alone);
        let fits =
            |sum: usize| sum.checked_add(bytes).filter(|&sum| alone || sum <= self.budget.memory);
        if self.was_crowded_out()
            || self.budget.granted.fetch_update(Relaxed, Relaxed, fits).is_err()
        {
            self.room = Room::CrowdedOut;
            return Err(Limit::Memory);
        }
        self.granted += bytes;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Limit> {
        let states = self.stats.states;
        if states > self.budget.states {
            return Err(Limit::States);
        }
        if let Some(elapsed) = self.began.map(|began| began.elapsed()) {
            if self.budget.time.is_some_and(|limit| elapsed >= limit) {
                return Err(Limit::Time);
            }
            let progress = Progress { elapsed, states, bytes: self.held, at_least: self.at_least };
            if self.budget.watcher.as_ref().is_some_and(|watch| watch(&progress).is_break()) {
                return Err(Limit::Stopped);
            }
        }
        self.next_check = (states + CHECK_EVERY).min(self.budget.states);
        Ok(())
    }
}

/// A hash table has a control byte for each bucket, and fills seven buckets in eight.
fn bytes_for_entries<K, V>(entries: usize) -> usize {
    entries / 7 * 8 * (size_of::<(K, V)>() + 1)
}

impl Drop for Meter<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.granted > 0 {
            self.budget.granted.fetch_sub(self.granted, Relaxed);
        }
    }
}
