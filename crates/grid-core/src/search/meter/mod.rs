//! One search's account with its [`Budget`].

mod tasks;

use std::any::Any;
use std::time::Duration;

use web_time::Instant;

use super::pool::SharedAccess;
use super::reservation::{RESERVED, Reservation};
use super::task_group::TaskGroup;
use crate::{Budget, Cost, Found, Limit, Outcome, Progress, Route, Stats};
pub use tasks::Task;

/// States between looks at the clock.
pub(super) const CHECK_EVERY: u64 = 1024;
/// Memory that a search may hold without telling the other threads, so that small searches share
/// no cache line.
const UNSHARED_BYTES: usize = 64 << 10;

/// Counts a search's states and memory, and says when it must give up.
///
/// A search asks for memory *before* it allocates, by [`hold`](Self::hold) or in a [`Metered`](crate::Metered) table,
/// and passes every `Err` up to its caller.
#[derive(Debug)]
pub struct Meter<'b> {
    budget: &'b Budget,
    /// The group and the index of the task, if this is a task's meter.
    task: Option<(&'b TaskGroup, usize)>,
    /// When the search began, if a limit or a watcher needs to know.
    began: Option<Instant>,
    stats: Stats,
    /// The count of states at which the limits are next looked at.
    next_check: u64,
    most_states: u64,
    at_least: Cost,
    /// The bound on the main question, during a search [apart](Self::apart).
    main_bound: Option<Cost>,
    best: Option<Offer>,
    /// The most memory that this meter may hold.
    ceiling: usize,
    /// The bytes that were reserved on its thread before the search began.
    reserved_before: usize,
    /// The memory that has been taken from the pool.
    taken: usize,
    access: Access<'b>,
}

/// A route that is not known to be the best.
#[derive(Debug)]
struct Offer {
    cost: Cost,
    /// A [`Route`] of the puzzle's moves.
    route: Box<dyn Any + Send + Sync>,
}

/// A search's access to the pool of memory that it shares with others.
#[derive(Debug)]
enum Access<'b> {
    /// It has not yet needed the pool.
    NotAsked,
    Shared {
        _guard: SharedAccess<'b>,
    },
    /// It has the pool to itself, or is a task of a search that has access.
    Granted,
    /// It was refused memory that other searches hold, and must run again after them.
    CrowdedOut,
}

impl<'b> Meter<'b> {
    #[inline]
    pub(super) fn new(budget: &'b Budget, is_alone: bool) -> Self {
        Self {
            budget,
            task: None,
            began: budget.time.is_some().then(Instant::now),
            stats: Stats::default(),
            next_check: CHECK_EVERY.min(budget.states),
            most_states: budget.states,
            at_least: 0,
            main_bound: None,
            best: None,
            ceiling: budget.pool.limit,
            reserved_before: RESERVED.get(),
            taken: 0,
            access: if is_alone { Access::Granted } else { Access::NotAsked },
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
    #[inline]
    pub fn at_least(&self) -> Cost {
        self.at_least
    }

    /// Records a route to fall back on if the search gives up, unless a cheaper one is known. A
    /// route that is found [apart](Self::apart) answers another question, and is ignored.
    #[doc(hidden)]
    pub fn offer<M: Send + Sync + 'static>(&mut self, route: Route<M>) {
        if self.main_bound.is_none() {
            if let Some(watcher) = &self.budget.route_watcher {
                watcher(&route, self.at_least);
            }
            self.keep_if_best(Offer { cost: route.cost, route: Box::new(route) });
        }
    }

    fn keep_if_best(&mut self, offer: Offer) {
        if self.at_most().is_none_or(|cost| offer.cost < cost) {
            self.best = Some(offer);
        }
    }

    /// The cost of the best route that has been offered.
    #[inline]
    fn at_most(&self) -> Option<Cost> {
        self.best.as_ref().map(|best| best.cost)
    }

    /// The best route that has been offered, if its moves are of the type `M`.
    pub(super) fn offered<M: Clone + 'static>(&self) -> Option<Route<M>> {
        self.best.as_ref()?.route.downcast_ref().cloned()
    }

    /// The outcome of this search, if it ends in `found`.
    #[doc(hidden)]
    #[inline]
    pub fn outcome<T>(&self, found: Found<T>) -> Outcome<T> {
        match found {
            Ok(Some(answer)) => Outcome::Solved(answer),
            Ok(None) => Outcome::Unsolvable,
            Err(limit) => {
                Outcome::GaveUp { at_least: self.at_least, at_most: self.at_most(), limit }
            }
        }
    }

    /// The work done so far.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Whether its budget limits its time.
    #[doc(hidden)]
    pub fn has_time_limit(&self) -> bool {
        self.budget.time.is_some()
    }

    /// Bytes that this search could still hold if it were alone.
    #[inline]
    pub fn spare_bytes(&self) -> usize {
        self.ceiling.saturating_sub(self.held())
    }

    #[inline]
    fn held(&self) -> usize {
        RESERVED.get().saturating_sub(self.reserved_before)
    }

    /// Asks for `bytes` more memory, until the reservation is dropped.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<Reservation, Limit> {
        let wanted = self.held().checked_add(bytes);
        let wanted = wanted.filter(|&wanted| wanted <= self.ceiling).ok_or(Limit::Memory)?;
        if wanted > self.taken + UNSHARED_BYTES {
            self.take(wanted - self.taken)?;
        }
        self.stats.peak_bytes = self.stats.peak_bytes.max(wanted);
        Ok(Reservation::new(bytes))
    }

    /// Runs a search of some other question. A bound that it proves is not taken as a bound on this
    /// one, nor shown to the budget's watcher.
    pub fn apart<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        let ours = std::mem::take(&mut self.at_least);
        let outer = self.main_bound;
        self.main_bound = outer.or(Some(ours));
        let result = part(self);
        self.return_surplus();
        self.main_bound = outer;
        self.at_least = ours;
        result
    }

    /// Runs a part of a search that is refused any more than `states` further states.
    #[doc(hidden)]
    pub fn within_states<T>(&mut self, states: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.most_states;
        self.most_states = outer.min(self.stats.states.saturating_add(states));
        self.next_check = self.next_check.min(self.most_states);
        let result = part(self);
        self.most_states = outer;
        result
    }

    /// Whether other searches hold memory that this one needed. Its result will be thrown away and
    /// it will be run again, so it may as well stop.
    #[doc(hidden)]
    #[inline]
    pub fn is_crowded_out(&self) -> bool {
        matches!(self.access, Access::CrowdedOut)
    }

    fn enter_pool(&mut self) {
        if let Access::NotAsked = self.access {
            let spent = self.began.map(|began| began.elapsed());
            self.access = Access::Shared { _guard: self.budget.pool.enter() };
            // Waiting for another search to run alone is not this search's time.
            self.began = spent.map(|spent| Instant::now() - spent);
        }
    }

    /// Takes `bytes` from the memory that all threads share.
    #[cold]
    fn take(&mut self, bytes: usize) -> Result<(), Limit> {
        self.enter_pool();
        if self.is_crowded_out() || !self.budget.pool.take(bytes) {
            self.access = Access::CrowdedOut;
            return Err(Limit::Memory);
        }
        self.taken += bytes;
        Ok(())
    }

    /// Lets other searches have the memory that this one has freed, if that is much.
    #[inline]
    fn return_surplus(&mut self) {
        if self.taken > UNSHARED_BYTES && self.taken - UNSHARED_BYTES > self.held() {
            self.give_back(self.taken - self.held());
        }
    }

    #[cold]
    fn give_back(&mut self, bytes: usize) {
        self.taken -= bytes;
        self.budget.pool.give_back(bytes);
    }

    /// Looks at the limits on states and time, and calls the watcher. Work that takes long, and
    /// counts no states, must call this itself.
    #[doc(hidden)]
    #[cold]
    pub fn check(&mut self) -> Result<(), Limit> {
        if self.stats.states > self.most_states {
            return Err(Limit::States);
        }
        if self.budget.watcher.is_some() {
            // A watcher's clock starts here, since most searches end before their first check.
            self.began.get_or_insert_with(Instant::now);
        }
        self.return_surplus();
        let mut progress = self.progress();
        if let Some((group, index)) = self.task {
            group.report(index, progress);
            if group.is_cancelled(index) {
                return Err(self.interruption());
            }
            progress = group.total();
        }
        self.watch(progress)?;
        self.next_check = self.stats.states.saturating_add(CHECK_EVERY).min(self.most_states);
        Ok(())
    }

    /// Looks at the clock, and shows the watcher how far the search has come.
    fn watch(&self, progress: Progress) -> Result<(), Limit> {
        if self.is_late() {
            return Err(Limit::Time);
        }
        if let (Some(watcher), Some(began)) = (&self.budget.watcher, self.began)
            && self.task.is_none_or(|(group, _)| group.is_on_parent_thread())
            && watcher(&Progress { elapsed: began.elapsed(), ..progress }).is_break()
        {
            return Err(Limit::Stopped);
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        self.began.zip(self.budget.time).is_some_and(|(began, limit)| began.elapsed() >= limit)
    }

    /// Why its tasks have been cancelled.
    fn interruption(&self) -> Limit {
        if self.is_late() { Limit::Time } else { Limit::Stopped }
    }

    /// How far it has come. The clock is read only for a watcher.
    fn progress(&self) -> Progress {
        Progress {
            elapsed: Duration::ZERO,
            states: self.stats.states,
            bytes: self.held(),
            at_least: self.main_bound.unwrap_or(self.at_least),
            at_most: self.at_most(),
        }
    }
}

impl Drop for Meter<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.taken > 0 {
            self.give_back(self.taken);
        }
    }
}
