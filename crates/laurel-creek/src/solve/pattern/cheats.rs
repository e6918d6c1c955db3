//! Where a pattern's best route breaks the real rules, which shows what to track next.

use bitvec::vec::BitVec;
use grid_core::{Limit, Meter, Metered};

use super::{Pattern, State};
use crate::solve::bits::Bits;
use crate::solve::graph::{Exit, Graph, Layout, Load, Prices};

/// It looks at the clock after this many states of the pattern.
const VISITS_A_CHECK: usize = 1 << 15;

/// The end of a part of a route.
#[derive(Clone, Copy)]
struct Trail<const W: usize> {
    state: State,
    /// The gaps at which it has cheated.
    cheats: Layout<W>,
}

/// One move in a pattern.
struct Step<const W: usize> {
    to: State,
    cost: u32,
    /// The gaps at which it cheats.
    cheats: Layout<W>,
}

impl<const W: usize> Pattern<W> {
    /// The untracked gaps that one best route of the pattern cheats at: it walks over them though
    /// they begin bare, or lays a log across them though they begin full.
    ///
    /// The route is found depth first, among the moves that bring the goal nearer by their cost.
    #[inline(never)]
    pub(in crate::solve) fn cheats(
        &self,
        graph: &Graph<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Layout<W>, Limit> {
        let start = Self::start(graph);
        let mut seen = Metered::filled(self.distances.len().div_ceil(8), 0u8, meter)?
            .map(BitVec::<u8>::from_vec);
        seen.set(self.index(start), true);
        let mut pending = Metered::EMPTY;
        pending.push(Trail { state: start, cheats: Bits::EMPTY }, meter)?;
        let mut visits: usize = 0;
        while let Some(Trail { state, cheats }) = pending.pop() {
            visits += 1;
            if visits.is_multiple_of(VISITS_A_CHECK) {
                meter.check()?;
            }
            if state.stump == graph.goal {
                return Ok(cheats);
            }
            for &exit in graph.exits(state.stump) {
                for step in [self.walk(graph, state, exit), self.handle(graph, state, exit)] {
                    let Some(step) = step else { continue };
                    let remaining = u32::from(self.distance(step.to));
                    let is_best = step.cost + remaining == u32::from(self.distance(state));
                    if is_best && !seen.replace(self.index(step.to), true) {
                        let trail = Trail { state: step.to, cheats: cheats | step.cheats };
                        pending.push(trail, meter)?;
                    }
                }
            }
        }
        // The start is so far from the goal that its distance has been cut.
        Ok(Bits::EMPTY)
    }

    /// The walk through `exit`, if the pattern allows it.
    #[inline(never)]
    fn walk(&self, graph: &Graph<W>, from: State, exit: Exit) -> Option<Step<W>> {
        let layout = self.rows[from.row as usize].layout;
        if exit.is_among(self.closed(layout)) {
            return None;
        }
        Some(Step {
            to: State { stump: exit.to, ..from },
            cost: graph.prices.walk,
            cheats: exit.gaps() & !self.tracked & !graph.start.layout(),
        })
    }

    /// The pick-up or the put-down at `exit`, if the pattern allows it.
    #[inline(never)]
    fn handle(&self, graph: &Graph<W>, from: State, exit: Exit) -> Option<Step<W>> {
        let layout = self.rows[from.row as usize].layout;
        let load = graph.tracked_load_in(layout, self.tracked);
        let after = graph.handled(exit, layout, load)?;
        let to = State { row: self.ids[&after], ..from };
        if load == Load::EMPTY {
            return Some(Step { to, cost: graph.prices.pick_up, cheats: Bits::EMPTY });
        }
        let in_the_way = graph.slot(exit.gap?).blockers & graph.start.layout();
        Some(Step { to, cost: Prices::PUT_DOWN, cheats: in_the_way & !self.tracked })
    }
}
