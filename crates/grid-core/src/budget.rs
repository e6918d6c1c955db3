//! The limits that searches run under.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use crate::{Cost, Found, Meter, Outcome, Report};

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// It ran too long.
    #[error("the time limit")]
    Time,
    /// Its tables outgrew the memory allowed, or the memory that the system would give.
    #[error("the memory limit")]
    Memory,
    /// It searched too many states.
    #[error("the limit on states")]
    States,
    /// The budget's watcher stopped it.
    #[error("a request to stop")]
    Stopped,
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// Time since it began.
    pub elapsed: Duration,
    /// States searched.
    pub states: u64,
    /// Memory held, in bytes.
    pub bytes: usize,
    /// It is proven that no route costs less.
    pub at_least: Cost,
}

type Watcher = Box<dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync>;

/// Limits on searches. Time and states are limited for each search, and memory for all the
/// searches that share the budget together.
///
/// A search gives up for memory only if it exceeds the limit alone. One that is crowded out by
/// other threads waits for them and runs again, so outcomes do not depend on the threads.
///
/// ```
/// use grid_core::{Budget, Limit, Outcome};
///
/// let budget = Budget::unlimited().memory(1 << 20);
/// let report = budget.search(|meter| {
///     meter.prove(7);
///     meter.filled(2 << 20, 0u8).map(Some)
/// });
/// assert!(matches!(report.outcome, Outcome::GaveUp { at_least: 7, limit: Limit::Memory, .. }));
/// ```
pub struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: usize,
    pub(crate) states: u64,
    pub(crate) watcher: Option<Watcher>,
    /// Bytes granted to running searches.
    pub(crate) granted: AtomicUsize,
    /// Shared by searches that draw on `granted`; held alone by one that was crowded out.
    pub(crate) room: RwLock<()>,
}

impl Budget {
    /// No limits.
    pub fn unlimited() -> Self {
        Self {
            time: None,
            memory: usize::MAX,
            states: u64::MAX,
            watcher: None,
            granted: AtomicUsize::new(0),
            room: RwLock::new(()),
        }
    }

    /// Limits each search's time.
    #[must_use]
    pub fn time(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// Limits the memory of all searches together, a table's growth included.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Limits each search's states. Unlike time, this ends the same way on every machine.
    #[must_use]
    pub fn states(self, limit: u64) -> Self {
        Self { states: limit, ..self }
    }

    /// Calls `watcher` every few thousand states. It stops the search by returning `Break`.
    #[must_use]
    pub fn watch(
        self,
        watcher: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Runs `search` under these limits. It may be called twice, if it is crowded out.
    pub fn search<T>(&self, mut search: impl FnMut(&mut Meter<'_>) -> Found<T>) -> Report<T> {
        let mut alone = None;
        loop {
            let mut meter = Meter::new(self, alone.is_some());
            let found = search(&mut meter);
            if !meter.was_crowded_out() {
                let outcome = match found {
                    Ok(Some(answer)) => Outcome::Solved(answer),
                    Ok(None) => Outcome::Unsolvable,
                    Err(limit) => Outcome::GaveUp { at_least: meter.at_least(), limit },
                };
                return Report { outcome, stats: meter.stats() };
            }
            drop((found, meter));
            alone = Some(self.room.write().unwrap_or_else(PoisonError::into_inner));
        }
    }
}

impl Default for Budget {
    /// 2 GiB of memory, and no other limit.
    fn default() -> Self {
        Self::unlimited().memory(2 << 30)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("states", &self.states)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    const MIB: usize = 1 << 20;

    fn limit_of<T>(report: Report<T>) -> Option<Limit> {
        match report.outcome {
            Outcome::GaveUp { limit, .. } => Some(limit),
            _ => None,
        }
    }

    #[test]
    fn a_search_that_is_crowded_out_runs_again() {
        let budget = Budget::unlimited().memory(10 * MIB);
        let (claimed, refused) = (Barrier::new(2), Barrier::new(2));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                budget.search(|meter| {
                    let claim = meter.claim(7 * MIB);
                    claimed.wait();
                    refused.wait();
                    claim.map(Some)
                })
            });
            claimed.wait();
            let mut tries = 0;
            let report = budget.search(|meter| {
                tries += 1;
                let claim = meter.claim(7 * MIB);
                if tries == 1 {
                    refused.wait();
                }
                claim.map(Some)
            });
            assert_eq!((report.outcome, tries), (Outcome::Solved(()), 2));
        });
        assert_eq!(budget.granted.load(Relaxed), 0);
    }

    #[test]
    fn growth_counts_the_old_array_and_the_new() {
        let grow = |limit| {
            Budget::unlimited().memory(limit).search(|meter| {
                let mut bytes = meter.filled(2 * MIB, 0u8)?;
                meter.reserve(&mut bytes, 2 * MIB).map(Some)
            })
        };
        assert_eq!(limit_of(grow(5 * MIB)), Some(Limit::Memory));
        assert_eq!(grow(6 * MIB).stats.peak_bytes, 6 * MIB);
    }

    #[test]
    fn each_limit_stops_an_endless_search() {
        let endless = |budget: Budget| {
            limit_of(budget.search::<()>(|meter| {
                loop {
                    meter.count(1)?;
                }
            }))
        };
        assert_eq!(endless(Budget::unlimited().states(5)), Some(Limit::States));
        assert_eq!(endless(Budget::unlimited().time(Duration::ZERO)), Some(Limit::Time));
        let stop = Budget::unlimited().watch(|_| ControlFlow::Break(()));
        assert_eq!(endless(stop), Some(Limit::Stopped));
    }
}
