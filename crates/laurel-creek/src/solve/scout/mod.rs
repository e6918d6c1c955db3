//! What is tried beside A* on a hard board: finding some route, or proving that there is none.
//!
//! A* finds no route until it has the best, and cannot refute a board without visiting every state.
//! So between its rounds the scout gets a share of the effort. Until it has a route it runs a
//! [`greedy`] search, and then the [`symbolic`] one; once it has one, it looks for shorter ones, and
//! [`shorten`]s the best.
//!
//! Nothing here bears on the proof of a best route, except that A* may stop when its bound reaches
//! the cost of a route in hand. Effort is counted in states, so the results are always the same.

pub(crate) mod greedy;
pub(crate) mod shorten;
mod track;

use grid_core::{Cost, Limit, Meter};
use grid_lab::Rng;

use super::refine::Schedule;
use super::river::River;
use super::{Solution, symbolic};
use crate::Metric;
use greedy::Strategy;
use shorten::Shortener;

/// Beyond this effort, the search for a first answer gets twice as much for four times the effort.
const FULL_SHARE_UNTIL: u64 = 1 << 15;
/// A greedy search that has taken this many states is given up for another.
const MOST_GREEDY_STATES: u64 = 100_000;
/// A thrifty search is broad, so it may be longer.
const MOST_THRIFTY_STATES: u64 = 400_000;
/// The greatest weight of a [`Strategy::Thrifty`] search.
const MOST_WEIGHT: u16 = 2;
/// Shortening pauses after at most this many states without a gain.
const MOST_PATIENCE: u64 = 100_000;

/// What a turn of the scout has shown.
#[derive(PartialEq, Eq)]
pub(super) enum News {
    NoRoute,
    Undecided,
}

pub(super) struct Scout<'r> {
    river: &'r River,
    metric: Metric,
    schedule: Schedule,
    best: Option<Solution>,
    /// The symbolic search has reached the goal, though it does not say how.
    is_known_solvable: bool,
    shortener: Shortener,
    rng: Rng,
}

impl<'r> Scout<'r> {
    pub(super) fn new(river: &'r River, metric: Metric, schedule: Schedule) -> Self {
        Self {
            river,
            metric,
            schedule,
            best: None,
            is_known_solvable: false,
            shortener: Shortener::default(),
            rng: Rng::new(0, 0),
        }
    }

    /// The cost of the best route so far.
    pub(super) fn at_most(&self) -> Option<Cost> {
        self.best.as_ref().map(|best| best.cost)
    }

    pub(super) fn take_best(&mut self) -> Option<Solution> {
        self.best.take()
    }

    /// Takes a turn of about `effort` states for each method. It holds no memory between turns.
    pub(super) fn take_turn(&mut self, effort: u64, meter: &mut Meter<'_>) -> Result<News, Limit> {
        if effort == 0 {
            return Ok(News::Undecided);
        }
        // Both ways to a first answer are quick or else lost, so their share falls as A* goes on.
        let first_effort = effort.min(effort.saturating_mul(FULL_SHARE_UNTIL).isqrt());
        if self.best.is_none() {
            self.find_a_route(first_effort, meter)?;
        }
        if self.best.is_some() && effort >= self.schedule.improve_from {
            self.find_short_routes(effort, meter)?;
            self.shorten(effort, meter)?;
        }
        if self.best.is_none() && !self.is_known_solvable && effort >= self.schedule.refute_from {
            match try_within(2 * first_effort, meter, |meter| {
                symbolic::has_route(self.river, meter)
            })? {
                Some(false) => return Ok(News::NoRoute),
                Some(true) => self.is_known_solvable = true,
                None => {}
            }
        }
        Ok(News::Undecided)
    }

    /// A greedy search is either quick or lost, so several short ones beat one long one.
    fn find_a_route(&mut self, effort: u64, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let states = (effort / 2).clamp(1, MOST_GREEDY_STATES);
        let strategies = [Strategy::Direct, Strategy::Wandering, Strategy::Wandering];
        for strategy in strategies.into_iter().cycle().take((2 * effort / states) as usize) {
            self.search_greedily(strategy, states, meter)?;
            if self.best.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn search_greedily(
        &mut self,
        strategy: Strategy,
        states: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let found = try_within(states, meter, |meter| {
            greedy::search(self.river, self.metric, strategy, &mut self.rng, meter)
        })?;
        if let Some(found) = found.flatten() {
            self.consider(found, meter);
        }
        Ok(())
    }

    /// Shortening only finds what is near a route, so this looks for other routes altogether.
    fn find_short_routes(&mut self, effort: u64, meter: &mut Meter<'_>) -> Result<(), Limit> {
        for weight in 0..=MOST_WEIGHT {
            let states = (effort / 2).min(MOST_THRIFTY_STATES);
            self.search_greedily(Strategy::Thrifty(weight), states, meter)?;
        }
        Ok(())
    }

    /// Goes on while that pays: each gain earns the same effort again.
    fn shorten(&mut self, effort: u64, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let patience = (effort / 4).clamp(1, MOST_PATIENCE);
        let mut last_gain = meter.stats().states;
        while let Some(best) = &self.best
            && best.cost > meter.at_least()
            && meter.stats().states < last_gain + patience
        {
            let cost = best.cost;
            let found = self.shortener.step(self.river, self.metric, best, &mut self.rng, meter)?;
            if let Some(found) = found {
                if found.cost < cost {
                    last_gain = meter.stats().states;
                }
                self.consider(found, meter);
            }
        }
        Ok(())
    }

    /// A route of the same cost is taken too, since it has other neighbours.
    fn consider(&mut self, found: Solution, meter: &mut Meter<'_>) {
        if self.at_most().is_none_or(|cost| found.cost <= cost) {
            meter.offer(found.clone().into_route(self.river.origin));
            self.best = Some(found);
        }
    }
}

/// The result of a side search, unless it needs more than `states` or than the memory that is left.
/// Its bounds are not taken for the main search's, but the main search's other limits hold.
pub(crate) fn try_within<T>(
    states: u64,
    meter: &mut Meter<'_>,
    search: impl FnOnce(&mut Meter<'_>) -> Result<T, Limit>,
) -> Result<Option<T>, Limit> {
    match meter.within_states(states, |meter| meter.apart(search)) {
        Ok(found) => Ok(Some(found)),
        // Counting looks at the limit again, and it is now the main search's own.
        Err(Limit::States) => meter.count(1).map(|()| None),
        Err(Limit::Memory) if !meter.is_crowded_out() => Ok(None),
        Err(limit) => Err(limit),
    }
}
