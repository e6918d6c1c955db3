//! Finding some route across a hard board, and then shorter ones.
//!
//! The exact methods find no route until they are about to prove the best. So until there is a route
//! the scout runs a [`greedy`] search; once there is one, it looks for shorter ones, and [`shorten`]s
//! the best.
//!
//! Nothing here bears on the proof of a best route, except that a search may stop when its bound
//! reaches the cost of a route in hand.

pub(crate) mod greedy;
pub(crate) mod shorten;
mod track;

use grid_core::{Limit, Meter};
use grid_lab::Rng;

use super::aside::try_within;
use super::river::River;
use super::standing::Standing;
use crate::Metric;
use greedy::Strategy;
use shorten::Shortener;

/// A greedy search that has taken this many states is given up for another.
const MOST_GREEDY_STATES: u64 = 100_000;
/// A thrifty search is broad, so it may be longer.
const MOST_THRIFTY_STATES: u64 = 400_000;
/// The greatest weight of a [`Strategy::Thrifty`] search.
const MOST_WEIGHT: u16 = 2;
/// Shortening pauses after at most this many states without a gain.
const MOST_PATIENCE: u64 = 100_000;

pub(super) struct Scout<'r> {
    river: &'r River,
    metric: Metric,
    /// The least effort with which it tries to improve a route.
    improve_from: u64,
    /// How many greedy searches it has begun.
    searches: usize,
    shortener: Shortener,
    rng: Rng,
}

impl<'r> Scout<'r> {
    pub(super) fn new(river: &'r River, metric: Metric, improve_from: u64) -> Self {
        let shortener = Shortener::default();
        Self { river, metric, improve_from, searches: 0, shortener, rng: Rng::new(0, 0) }
    }

    /// Takes a turn of about `effort` states for each of its methods. It holds no memory between turns.
    pub(super) fn take_turn(
        &mut self,
        effort: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if standing.best.is_none() {
            self.find_a_route(effort, standing, meter)?;
        }
        if standing.best.is_some() && effort >= self.improve_from {
            self.find_short_routes(effort, standing, meter)?;
            self.shorten(effort, standing, meter)?;
        }
        Ok(())
    }

    /// A greedy search is either quick or lost, so several short ones beat one long one.
    fn find_a_route(
        &mut self,
        effort: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        const STRATEGIES: [Strategy; 3] =
            [Strategy::Direct, Strategy::Wandering, Strategy::Wandering];
        let states = effort.clamp(1, MOST_GREEDY_STATES);
        for _ in 0..2 * effort / states {
            let strategy = STRATEGIES[self.searches % STRATEGIES.len()];
            self.search_greedily(strategy, states, standing, meter)?;
            if standing.best.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Shortening only finds what is near a route, so this looks for other routes altogether.
    fn find_short_routes(
        &mut self,
        effort: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let weight = (self.searches % usize::from(MOST_WEIGHT + 1)) as u16;
        let states = effort.min(MOST_THRIFTY_STATES);
        self.search_greedily(Strategy::Thrifty(weight), states, standing, meter)
    }

    fn search_greedily(
        &mut self,
        strategy: Strategy,
        states: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.searches += 1;
        let found = try_within(states, meter, |meter| {
            greedy::search(self.river, self.metric, strategy, &mut self.rng, meter)
        })?;
        if let Some(found) = found.flatten() {
            standing.consider(found, meter);
        }
        Ok(())
    }

    /// Goes on while that pays: each gain earns the same effort again.
    fn shorten(
        &mut self,
        effort: u64,
        standing: &mut Standing,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let patience = (effort / 4).clamp(1, MOST_PATIENCE);
        let mut last_gain = meter.stats().states;
        while let Some(best) = &standing.best
            && !standing.is_settled()
            && meter.stats().states < last_gain + patience
        {
            let cost = best.cost;
            let found = self.shortener.step(self.river, self.metric, best, &mut self.rng, meter)?;
            if let Some(found) = found {
                if found.cost < cost {
                    last_gain = meter.stats().states;
                }
                standing.consider(found, meter);
            }
        }
        Ok(())
    }
}
