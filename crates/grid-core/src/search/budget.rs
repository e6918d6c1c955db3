//! The limits that searches run under.

use std::any::Any;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use super::pool::Pool;
use super::{Cost, Route};
use crate::threads;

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
    /// The cost of the best route so far, if the search has one.
    pub at_most: Option<Cost>,
}

type Watcher = Box<dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync>;
/// It is given a [`Route`] of any puzzle's moves, and the proven lower bound.
type RouteWatcher = Box<dyn Fn(&dyn Any, Cost) + Send + Sync>;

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
///     meter.hold(2 << 20).map(Some)
/// });
/// assert!(matches!(report.outcome, Outcome::GaveUp { at_least: 7, limit: Limit::Memory, .. }));
/// ```
pub struct Budget {
    pub(super) time: Option<Duration>,
    pub(super) states: u64,
    /// Zero stands for the number of cores, which takes a while to find out.
    threads: usize,
    pub(super) watcher: Option<Watcher>,
    pub(super) route_watcher: Option<RouteWatcher>,
    pub(super) pool: Arc<Pool>,
}

impl Budget {
    /// No limits.
    #[must_use]
    pub fn unlimited() -> Self {
        Self::drawing_on(Arc::new(Pool::new(usize::MAX)))
    }

    fn drawing_on(pool: Arc<Pool>) -> Self {
        Self { time: None, states: u64::MAX, threads: 1, watcher: None, route_watcher: None, pool }
    }

    /// A budget whose searches draw on this one's memory and threads, and have no other limit.
    #[doc(hidden)]
    pub fn share_memory(&self) -> Self {
        Self::drawing_on(Arc::clone(&self.pool)).threads(self.threads)
    }

    /// Limits each search's time.
    #[must_use]
    pub fn time(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// Limits the memory of all searches together, a table's growth included.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { pool: Arc::new(Pool::new(bytes)), ..self }
    }

    /// Limits each search's states. Unlike time, this ends the same way on every machine.
    #[must_use]
    pub fn states(self, limit: u64) -> Self {
        Self { states: limit, ..self }
    }

    /// Lets a long search use up to `count` threads, or one for each core if that is 0. Searches
    /// that run at once share them. There is one unless this is called.
    ///
    /// Without a time limit, a search ends the same way on any number of threads. One with a limit
    /// on states uses only one.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count, ..self }
    }

    pub(super) fn thread_count(&self) -> usize {
        if self.threads == 0 { threads::core_count() } else { self.threads }
    }

    /// Calls `watcher` every few thousand states, on the thread that began the search. It stops the
    /// search by returning `Break`.
    #[must_use]
    pub fn watch(
        self,
        watcher: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Shows `watcher` each route that a search falls back on, with the bound that is proven by
    /// then. It is for a caller that may be ended before the search can return.
    #[doc(hidden)]
    pub fn watch_routes<M: 'static>(
        self,
        watcher: impl Fn(&Route<M>, Cost) + Send + Sync + 'static,
    ) -> Self {
        let of_any = move |route: &dyn Any, at_least| {
            route.downcast_ref().into_iter().for_each(|route| watcher(route, at_least));
        };
        Self { route_watcher: Some(Box::new(of_any)), ..self }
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
            .field("memory", &self.pool.limit)
            .field("states", &self.states)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
