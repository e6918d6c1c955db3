//! One search's account with its [`Budget`].

mod crew;
mod lanes;

use std::any::Any;

use web_time::Instant;

use super::pool::Pass;
use crate::{Budget, Cost, Found, Limit, Outcome, Progress, Route, Stats};
use crew::{Reading, Seat};
pub use lanes::Lane;

/// States between looks at the clock.
pub(super) const CHECK_EVERY: u64 = 4096;
/// Memory that a search may hold without telling the other threads, so that small searches share
/// no cache line.
const UNSHARED_BYTES: usize = 64 << 10;

/// Counts a search's states and memory, and says when it must give up.
///
/// A search claims memory *before* it allocates, and passes every `Err` up to its caller.
#[derive(Debug)]
pub struct Meter<'b> {
    budget: &'b Budget,
    /// Its place among the search's lanes, if this is a lane's meter.
    seat: Option<Seat<'b>>,
    /// When the search began, if a limit or a watcher needs to know.
    began: Option<Instant>,
    stats: Stats,
    /// The count of states at which the limits are next looked at.
    next_check: u64,
    most_states: u64,
    at_least: Cost,
    /// The bound on the main question, while the search has turned [aside](Self::aside).
    main_bound: Option<Cost>,
    best: Option<Offer>,
    /// The most memory that this meter may hold.
    ceiling: usize,
    held: usize,
    /// The part of `held` that has been taken from the pool.
    taken: usize,
    admission: Admission<'b>,
}

/// A route that is not known to be the best.
#[derive(Debug)]
struct Offer {
    cost: Cost,
    /// A [`Route`] of the puzzle's moves.
    route: Box<dyn Any + Send + Sync>,
}

/// A search's place among those that share its pool of memory.
#[derive(Debug)]
enum Admission<'b> {
    /// It has not yet needed the pool.
    Outside,
    Inside {
        _pass: Pass<'b>,
    },
    /// It has the pool to itself, or is a lane of a search that has entered.
    Admitted,
    /// It was refused memory that other searches hold, and must run again after them.
    CrowdedOut,
}

impl<'b> Meter<'b> {
    #[inline]
    pub(super) fn new(budget: &'b Budget, is_alone: bool) -> Self {
        Self {
            budget,
            seat: None,
            began: budget.time.is_some().then(Instant::now),
            stats: Stats::default(),
            next_check: CHECK_EVERY.min(budget.states),
            most_states: budget.states,
            at_least: 0,
            main_bound: None,
            best: None,
            ceiling: budget.pool.limit,
            held: 0,
            taken: 0,
            admission: if is_alone { Admission::Admitted } else { Admission::Outside },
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
    /// route that is found [aside](Self::aside) answers another question, and is ignored.
    #[doc(hidden)]
    pub fn offer<M: Send + Sync + 'static>(&mut self, route: Route<M>) {
        if self.main_bound.is_none() {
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

    /// Bytes that this search could still claim if it were alone.
    #[inline]
    pub fn spare_bytes(&self) -> usize {
        self.ceiling.saturating_sub(self.held)
    }

    /// Asks for `bytes` more memory.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.spare_bytes() {
            return Err(Limit::Memory);
        }
        let wanted = self.held + bytes;
        if wanted > self.taken + UNSHARED_BYTES {
            self.take(wanted - self.taken)?;
        }
        self.held = wanted;
        self.stats.peak_bytes = self.stats.peak_bytes.max(wanted);
        Ok(())
    }

    /// Gives back memory that was claimed, and has been freed.
    #[inline]
    pub fn release(&mut self, bytes: usize) {
        self.held = self.held.saturating_sub(bytes);
        if self.taken > self.held + UNSHARED_BYTES {
            self.give_back(self.taken - self.held);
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

    /// Runs a part of a search that keeps memory for later, and adds what it gains or frees to
    /// `bytes`.
    #[doc(hidden)]
    pub fn tallied<T>(&mut self, bytes: &mut usize, part: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.held;
        let result = part(self);
        *bytes = (*bytes + self.held).saturating_sub(before);
        result
    }

    /// Like [`scoped`](Self::scoped), for a search of some other question. Returns the bound that
    /// it proved, which is not taken as a bound on this one, nor shown to the budget's watcher.
    pub fn aside<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> (T, Cost) {
        let ours = std::mem::take(&mut self.at_least);
        let outer = self.main_bound;
        self.main_bound = outer.or(Some(ours));
        let result = self.scoped(part);
        self.main_bound = outer;
        let theirs = std::mem::replace(&mut self.at_least, ours);
        (result, theirs)
    }

    /// Like [`aside`](Self::aside), where the other bound is of no interest.
    #[doc(hidden)]
    pub fn apart<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        let (result, _bound) = self.aside(part);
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
        matches!(self.admission, Admission::CrowdedOut)
    }

    fn enter_pool(&mut self) {
        if let Admission::Outside = self.admission {
            let spent = self.began.map(|began| began.elapsed());
            self.admission = Admission::Inside { _pass: self.budget.pool.enter() };
            // Waiting for another search to run alone is not this search's time.
            self.began = spent.map(|spent| Instant::now() - spent);
        }
    }

    /// Takes `bytes` from the memory that all threads share.
    #[cold]
    fn take(&mut self, bytes: usize) -> Result<(), Limit> {
        self.enter_pool();
        if self.is_crowded_out() || !self.budget.pool.take(bytes) {
            self.admission = Admission::CrowdedOut;
            return Err(Limit::Memory);
        }
        self.taken += bytes;
        Ok(())
    }

    #[cold]
    fn give_back(&mut self, bytes: usize) {
        self.taken -= bytes;
        self.budget.pool.give_back(bytes);
    }

    /// Looks at the limits on states and time, and calls the watcher.
    #[cold]
    pub(super) fn check(&mut self) -> Result<(), Limit> {
        if self.stats.states > self.most_states {
            return Err(Limit::States);
        }
        if self.budget.watcher.is_some() {
            // A watcher's clock starts here, since most searches end before their first check.
            self.began.get_or_insert_with(Instant::now);
        }
        let mut reading = self.reading();
        if let Some(seat) = self.seat {
            seat.report(reading);
            if !seat.crew.wants(seat.index) {
                return Err(self.interruption());
            }
            reading = seat.crew.total();
        }
        self.watch(reading)?;
        self.next_check = self.stats.states.saturating_add(CHECK_EVERY).min(self.most_states);
        Ok(())
    }

    /// Looks at the clock, and shows the watcher how far the search has come.
    fn watch(&self, reading: Reading) -> Result<(), Limit> {
        if self.is_late() {
            return Err(Limit::Time);
        }
        if let (Some(watcher), Some(began)) = (&self.budget.watcher, self.began)
            && self.seat.is_none_or(|seat| seat.is_watched)
        {
            let Reading { states, bytes, at_least, at_most } = reading;
            let progress = Progress { elapsed: began.elapsed(), states, bytes, at_least, at_most };
            if watcher(&progress).is_break() {
                return Err(Limit::Stopped);
            }
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        self.began.zip(self.budget.time).is_some_and(|(began, limit)| began.elapsed() >= limit)
    }

    /// Why its lanes have been told to stop.
    fn interruption(&self) -> Limit {
        if self.is_late() { Limit::Time } else { Limit::Stopped }
    }

    fn reading(&self) -> Reading {
        Reading {
            states: self.stats.states,
            bytes: self.held,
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
