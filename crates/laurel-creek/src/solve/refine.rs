//! A*, with its effort shared between searching and sharpening the bound.
//!
//! The search starts with the plain bound, and pauses each time that it has grown fourfold. It may
//! then spend about as much again on a [`Pattern`] that tracks more lengths, and starts afresh if it
//! gets one. So an easy board never pays for a pattern, and a hard one wastes a bounded share.

use grid_core::{Cost, Found, Limit, Meter};

use super::astar::{Search, Status};
use super::graph::Graph;
use super::pattern::Pattern;
use super::river::River;
use super::{Solution, with_graph};
use crate::Metric;

/// The nodes that are usually searched before the first pause.
pub(crate) const FIRST_PAUSE: usize = 512;
const GROWTH: usize = 4;

/// A best route, by A* alone.
#[inline(never)]
pub(crate) fn solve(
    river: &River,
    metric: Metric,
    first_pause: usize,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    let status = with_graph!(river, metric, |graph| {
        let _graph = meter.hold(graph.bytes())?;
        Refining::new(&graph, first_pause, meter)?.advance(u64::MAX, None, meter)
    })?;
    match status {
        Status::Decided(found) => Ok(found),
        Status::Paused => Err(Limit::States),
    }
}

pub(super) struct Refining<'g, const W: usize> {
    graph: &'g Graph<W>,
    search: Box<Search<'g, W>>,
    /// The nodes that the search has when it next pauses.
    next_pause: usize,
    /// The best bound that any of its searches has proven.
    at_least: Cost,
}

impl<'g, const W: usize> Refining<'g, W> {
    #[inline(never)]
    pub(super) fn new(
        graph: &'g Graph<W>,
        first_pause: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let search = Box::new(Search::new(graph, Pattern::plain(graph, meter)?, meter)?);
        Ok(Self { graph, search, next_pause: first_pause, at_least: 0 })
    }

    pub(super) fn at_least(&self) -> Cost {
        self.at_least
    }

    /// Goes on for about `effort` states, looking for a route that is cheaper than `ceiling`.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        effort: u64,
        ceiling: Option<Cost>,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        let end = meter.stats().states.saturating_add(effort);
        while self.search.pattern().is_solvable(self.graph) {
            let left = end.saturating_sub(meter.stats().states);
            if left == 0 {
                return Ok(Status::Paused);
            }
            if self.search.len() >= self.next_pause {
                self.sharpen(meter)?;
                continue;
            }
            if let Some(cost) = ceiling {
                self.search.beat(cost);
            }
            let most = (self.search.len() as u64).saturating_add(left).min(self.next_pause as u64);
            let status = self.search.run(most as usize, meter);
            self.at_least = self.at_least.max(self.search.level());
            if let Status::Decided(found) = status? {
                return Ok(Status::Decided(found));
            }
        }
        Ok(Status::Decided(None))
    }

    /// Starts afresh, if there is a sharper pattern that is no larger than the search so far.
    fn sharpen(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let most = self.next_pause;
        self.next_pause = most.saturating_mul(GROWTH);
        let Some(pattern) = self.search.pattern().sharpened(self.graph, most, meter)? else {
            return Ok(());
        };
        *self.search = Search::new(self.graph, pattern, meter)?;
        Ok(())
    }
}
