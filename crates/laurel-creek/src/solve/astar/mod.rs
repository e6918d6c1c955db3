//! A* (Hart, Nilsson and Raphael, 1968), with its effort shared between searching and sharpening
//! the bound.
//!
//! The [`search`] starts with the plain bound, and pauses each time that it has grown fourfold. It
//! may then spend about as much again on a [`Pattern`] that tracks more lengths, and starts afresh if
//! it gets one. So an easy board never pays for a pattern, and a hard one wastes a bounded share.

mod agenda;
mod bound;
mod expansion;
mod node;
mod search;

use grid_core::{Limit, Meter};

use super::bounds::Bounds;
use super::graph::Graph;
use super::method::{Method, Status, Turn};
use super::pattern::Pattern;
use search::Search;

/// The nodes that are usually searched before the first pause.
pub(crate) const FIRST_PAUSE: usize = 512;
const GROWTH: usize = 4;

pub(crate) struct AStar<'g, const W: usize> {
    graph: &'g Graph<W>,
    search: Box<Search<'g, W>>,
    /// The nodes that the search has when it next pauses.
    next_pause: usize,
}

impl<'g, const W: usize> AStar<'g, W> {
    #[inline(never)]
    pub(crate) fn new(
        graph: &'g Graph<W>,
        first_pause: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let search = Box::new(Search::new(graph, Pattern::plain(graph, meter)?, meter)?);
        Ok(Self { graph, search, next_pause: first_pause })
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

impl<const W: usize> Method for AStar<'_, W> {
    #[inline(never)]
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while self.search.pattern().is_solvable(self.graph) {
            if turn.is_over(meter) {
                return Ok(Status::Paused);
            }
            if self.search.len() >= self.next_pause {
                self.sharpen(meter)?;
                continue;
            }
            if let Some(cost) = bounds.at_most() {
                self.search.beat(cost);
            }
            let nodes = (self.search.len() as u64).saturating_add(turn.states_left(meter));
            let status = self.search.run(nodes.min(self.next_pause as u64) as usize, meter);
            bounds.prove(self.search.level(), meter);
            if status? == Status::Finished {
                if let Some(found) = self.search.solution(meter)? {
                    bounds.consider(found, meter);
                }
                break;
            }
        }
        bounds.close();
        Ok(Status::Finished)
    }
}
