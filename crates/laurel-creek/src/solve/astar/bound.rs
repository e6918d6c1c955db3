//! Lower bounds on the cost from a layout, worked out once for all its stumps.
//!
//! **The plain bound.** A route crosses every gap of some path to the goal, and each bare gap on
//! that path first needs a log of its own to be picked up and put down. So the cheapest path, where
//! a gap costs a walk and a bare gap costs that handling too, is a lower bound.
//!
//! **The pattern bound.** A [`Pattern`] bounds the walks and the handling of tracked logs. The same
//! path argument, with walks and tracked gaps free, bounds the handling of all other logs. No move
//! is counted by both, so they may be added.
//!
//! **After one placement.** Lifting a log makes no path cheaper. A cheapest path from the stump
//! where it is put down either begins along the new log or never uses it. So the paths of the old
//! layout bound every successor at once.

use crate::solve::graph::{Graph, Layout, Prices};
use crate::solve::pattern::{Pattern, RowId};
use crate::solve::river::Stump;
use crate::solve::walkways::{PerStump, Walkways};

/// The bounds for one layout, with empty hands.
pub(super) struct Bound<'s, const W: usize> {
    graph: &'s Graph<W>,
    pub(super) pattern: Pattern<W>,
    /// The plain bound from each stump.
    plain: PerStump<u16>,
    /// The pattern's row for the layout.
    row: RowId,
    /// From each stump, the least handling of logs that the pattern does not track.
    untracked: PerStump<u16>,
    /// The layout that `untracked` was found for, with every tracked gap filled.
    bridged: Option<Layout<W>>,
    bridged_ways: Walkways<'s, W>,
}

impl<'s, const W: usize> Bound<'s, W> {
    pub(super) fn new(graph: &'s Graph<W>, pattern: Pattern<W>) -> Self {
        Self {
            graph,
            pattern,
            plain: [0; 256],
            row: 0,
            untracked: [0; 256],
            bridged: None,
            bridged_ways: Walkways::new(graph),
        }
    }

    /// Moves on to `layout`, which `ways` has been set to.
    #[inline]
    pub(super) fn set(&mut self, layout: Layout<W>, ways: &Walkways<'_, W>) {
        ways.paths(self.graph.prices, &mut self.plain);
        self.row = self.pattern.row_of(layout);
        // With nothing tracked, the pattern bound is no better than the plain one.
        if self.pattern.tracked.is_empty() {
            return;
        }
        let bridged = layout | self.pattern.tracked;
        if self.bridged != Some(bridged) {
            self.bridged = Some(bridged);
            self.bridged_ways.set(bridged);
            let free_walk = Prices { walk: 0, ..self.graph.prices };
            self.bridged_ways.paths(free_walk, &mut self.untracked);
        }
    }

    /// The bound from `stump`.
    #[inline]
    pub(super) fn at(&self, stump: Stump) -> u32 {
        let stump = usize::from(stump);
        let distances = self.pattern.distances_in(self.row);
        let by_pattern = u16::from(distances[stump]) + self.untracked[stump];
        self.plain[stump].max(by_pattern).into()
    }

    /// A bound from each end of `gap`, once a log has been moved there to make `layout`.
    #[inline]
    pub(super) fn after(&self, layout: Layout<W>, gap: usize) -> [u32; 2] {
        let is_tracked = self.pattern.tracked.has(gap);
        let row = if is_tracked { self.pattern.row_of(layout) } else { self.row };
        let distances = self.pattern.distances_in(row);
        let [first, second] = self.graph.slot(gap).ends.map(usize::from);
        let untracked = self.untracked[first].min(self.untracked[second]);
        let bound = |here: usize, across: usize| {
            let along_new_log = self.graph.prices.walk as u16 + self.plain[across];
            let plain = self.plain[here].min(along_new_log);
            let by_pattern = u16::from(distances[here]) + untracked;
            u32::from(plain.max(by_pattern))
        };
        [bound(first, second), bound(second, first)]
    }
}
