//! What the lanes of one search tell each other while they run: how far they are, and when to stop.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Cost;

/// How far a search, or one of its lanes, has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) states: u64,
    pub(super) bytes: usize,
    pub(super) at_least: Cost,
    pub(super) at_most: Option<Cost>,
}

#[derive(Debug)]
pub(super) struct Crew {
    /// The search's reading when the lanes began. Theirs count on from it.
    start: Reading,
    lanes: Mutex<Vec<Reading>>,
    /// The first lane that has settled the search, or else a number beyond them all.
    winner: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Crew {
    pub(super) fn new(lanes: usize, start: Reading) -> Self {
        Self {
            start,
            lanes: Mutex::new(vec![start; lanes]),
            winner: AtomicUsize::new(lanes),
            is_stopped: AtomicBool::new(false),
        }
    }

    /// Whether the work of the lane `index` can still matter.
    pub(super) fn wants(&self, index: usize) -> bool {
        index <= self.winner.load(Relaxed) && !self.is_stopped()
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    /// Stops every lane.
    pub(super) fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// How far the whole search has come.
    pub(super) fn total(&self) -> Reading {
        let mut total = self.start;
        for lane in self.lanes().iter() {
            total.states += lane.states - self.start.states;
            total.bytes = (total.bytes + lane.bytes).saturating_sub(self.start.bytes);
            total.at_least = total.at_least.max(lane.at_least);
            total.at_most = total.at_most.into_iter().chain(lane.at_most).min();
        }
        total
    }

    fn lanes(&self) -> MutexGuard<'_, Vec<Reading>> {
        self.lanes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One lane's place in a crew.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat<'c> {
    pub(super) crew: &'c Crew,
    pub(super) index: usize,
    /// Whether the lane runs on the search's own thread, and so calls the watcher.
    pub(super) is_watched: bool,
}

impl Seat<'_> {
    pub(super) fn report(self, reading: Reading) {
        self.crew.lanes()[self.index] = reading;
    }

    /// Stops the later lanes.
    pub(super) fn win(self) {
        self.crew.winner.fetch_min(self.index, Relaxed);
    }

    /// Passes an interruption on to every lane, unless this one was only stopped by a winner.
    pub(super) fn stop_others(self) {
        if self.crew.wants(self.index) {
            self.crew.stop();
        }
    }
}
