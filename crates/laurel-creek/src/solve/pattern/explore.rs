//! The first pass over a pattern: finding every state that can be reached, an island at a time.

use grid_core::{Limit, Meter, Metered};

use super::{Pattern, Row, RowId, State};
use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Layout};
use crate::solve::river::Stump;

/// What is left to explore.
#[derive(Default)]
struct Pending {
    /// States that a pick-up or a put-down leads to.
    states: Metered<Vec<State>>,
    /// Stumps of the island that is being explored.
    island: Vec<Stump>,
}

impl<const W: usize> Pattern<W> {
    /// Fills in `ids` and `rows`. It stops early once there are more than `most` rows.
    #[inline(never)]
    pub(super) fn explore(
        &mut self,
        graph: &Graph<W>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut pending = Pending::default();
        self.enter(graph.start.layout() & self.tracked, graph.start.stump(), &mut pending, meter)?;
        while let Some(state) = pending.states.pop() {
            // Its island may have been explored from another stump while it waited.
            if self.is_reached(state) {
                continue;
            }
            self.explore_island(graph, state, &mut pending, meter)?;
            meter.count(1)?;
            if self.len() > most {
                break;
            }
        }
        Ok(())
    }

    /// Marks every stump that can be walked to from `from`, and enters the layouts one move away.
    #[inline]
    fn explore_island(
        &mut self,
        graph: &Graph<W>,
        from: State,
        pending: &mut Pending,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Row { layout, mut reached } = self.rows[from.row as usize];
        let load = graph.tracked_load_in(layout, self.tracked);
        let closed = self.closed(layout);
        reached = reached.with(from.stump);
        pending.island.push(from.stump);
        while let Some(stump) = pending.island.pop() {
            if stump == graph.goal {
                continue;
            }
            for &exit in graph.exits(stump) {
                if !exit.is_among(closed) && !reached.has(exit.to) {
                    reached = reached.with(exit.to);
                    pending.island.push(exit.to);
                }
                if let Some(after) = graph.handled(exit, layout, load) {
                    self.enter(after, stump, pending, meter)?;
                }
            }
        }
        self.rows[from.row as usize].reached = reached;
        Ok(())
    }

    /// Gives `layout` a row if it has none, and queues the state unless it has been reached.
    #[inline]
    fn enter(
        &mut self,
        layout: Layout<W>,
        stump: Stump,
        pending: &mut Pending,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let fresh = self.rows.len() as RowId;
        let row = *self.ids.entry(layout, meter)?.or_insert(fresh);
        if row == fresh {
            self.rows.push(Row { layout, reached: Bits::EMPTY }, meter)?;
        }
        let state = State { row, stump };
        if !self.is_reached(state) {
            pending.states.push(state, meter)?;
        }
        Ok(())
    }

    #[inline]
    fn is_reached(&self, state: State) -> bool {
        self.rows[state.row as usize].reached.has(state.stump)
    }
}
