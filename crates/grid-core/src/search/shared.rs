//! One search's account, opened to several threads.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use web_time::Instant;

use crate::{Budget, Cost, Limit, Meter};

/// Gives each thread of one search a [`Meter`]. The limits hold for all of them together. This
/// type is unstable.
#[derive(Debug)]
pub struct SharedMeter<'b> {
    pub(super) budget: &'b Budget,
    pub(super) began: Option<Instant>,
    pub(super) most_states: u64,
    pub(super) main_bound: Option<Cost>,
    pub(super) totals: Totals,
}

impl SharedMeter<'_> {
    /// A meter for the calling thread.
    pub fn meter(&self) -> Meter<'_> {
        Meter::of_thread(self)
    }
}

/// What a search's threads have done between them.
#[derive(Debug)]
pub(super) struct Totals {
    /// The most memory that they may hold together.
    pub(super) ceiling: usize,
    states: AtomicU64,
    at_least: AtomicU64,
    /// The memory that they have taken from the pool.
    taken: AtomicUsize,
    peak_bytes: AtomicUsize,
    /// The memory that the threads which have ended still held.
    inherited: AtomicUsize,
    is_crowded_out: AtomicBool,
}

/// The totals, once every thread has ended.
pub(super) struct Sums {
    pub(super) states: u64,
    pub(super) at_least: Cost,
    pub(super) held: usize,
    pub(super) taken: usize,
    pub(super) peak_bytes: usize,
    pub(super) is_crowded_out: bool,
}

impl Totals {
    pub(super) fn new(states: u64, at_least: Cost, ceiling: usize) -> Self {
        Self {
            ceiling,
            states: AtomicU64::new(states),
            at_least: AtomicU64::new(at_least),
            taken: AtomicUsize::new(0),
            peak_bytes: AtomicUsize::new(0),
            inherited: AtomicUsize::new(0),
            is_crowded_out: AtomicBool::new(false),
        }
    }

    /// Returns the new total.
    pub(super) fn add_states(&self, states: u64) -> u64 {
        self.states.fetch_add(states, Relaxed) + states
    }

    /// Returns the best bound that any thread has proven.
    pub(super) fn prove(&self, cost: Cost) -> Cost {
        self.at_least.fetch_max(cost, Relaxed).max(cost)
    }

    pub(super) fn take(&self, bytes: usize) -> Result<(), Limit> {
        let with_them = |taken: usize| taken.checked_add(bytes).filter(|&sum| sum <= self.ceiling);
        let before =
            self.taken.fetch_update(Relaxed, Relaxed, with_them).map_err(|_| Limit::Memory)?;
        self.peak_bytes.fetch_max(before + bytes, Relaxed);
        Ok(())
    }

    pub(super) fn give_back(&self, bytes: usize) {
        self.taken.fetch_sub(bytes, Relaxed);
    }

    pub(super) fn spare_bytes(&self) -> usize {
        self.ceiling - self.taken.load(Relaxed)
    }

    pub(super) fn inherit(&self, held: usize, peak_bytes: usize) {
        self.inherited.fetch_add(held, Relaxed);
        self.peak_bytes.fetch_max(peak_bytes, Relaxed);
    }

    pub(super) fn crowd_out(&self) {
        self.is_crowded_out.store(true, Relaxed);
    }

    pub(super) fn is_crowded_out(&self) -> bool {
        self.is_crowded_out.load(Relaxed)
    }

    pub(super) fn into_sums(self) -> Sums {
        Sums {
            states: self.states.into_inner(),
            at_least: self.at_least.into_inner(),
            held: self.inherited.into_inner(),
            taken: self.taken.into_inner(),
            peak_bytes: self.peak_bytes.into_inner(),
            is_crowded_out: self.is_crowded_out.into_inner(),
        }
    }
}
