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

use super::bits::Bits;
use super::graph::{Graph, Layout};
use super::pattern::Pattern;
use super::river::Stump;
use super::walkways::{PerStump, Walkways};

/// The bounds for one layout, with empty hands.
pub(super) struct Bound<'s, const W: usize> {
    graph: &'s Graph<W>,
    pattern: &'s Pattern<W>,
    distances: &'s [u8],
    plain: PerStump<u16>,
    untracked: PerStump<u16>,
    /// The layout that `untracked` was found for, with every tracked gap filled.
    bridged: Option<Layout<W>>,
    bridged_ways: Walkways<'s, W>,
}

impl<'s, const W: usize> Bound<'s, W> {
    pub(super) fn new(graph: &'s Graph<W>, pattern: &'s Pattern<W>) -> Self {
        let (plain, untracked, bridged_ways) = ([0; 256], [0; 256], Walkways::new(graph));
        Self { graph, pattern, distances: &[], plain, untracked, bridged: None, bridged_ways }
    }

    /// Moves on to `layout`, which `ways` has been set to.
    #[inline]
    pub(super) fn set(&mut self, layout: Layout<W>, ways: &Walkways<'_, W>) {
        ways.paths(self.graph.prices.walk, &mut self.plain);
        self.distances = self.pattern.distances(layout);
        let bridged = layout | self.pattern.tracked;
        if self.pattern.tracked != Bits::EMPTY && self.bridged.replace(bridged) != Some(bridged) {
            self.bridged_ways.set(bridged);
            self.bridged_ways.paths(0, &mut self.untracked);
        }
    }

    /// The bound from `stump`.
    #[inline]
    pub(super) fn from(&self, stump: Stump) -> u32 {
        let stump = usize::from(stump);
        self.plain[stump].max(u16::from(self.distances[stump]) + self.untracked[stump]).into()
    }

    /// A bound from each end of `gap`, once a log has been moved there to make `layout`.
    #[inline]
    pub(super) fn after(&self, layout: Layout<W>, gap: usize) -> [u32; 2] {
        let is_tracked = self.pattern.tracked.has(gap);
        let distances = if is_tracked { self.pattern.distances(layout) } else { self.distances };
        let [first, second] = self.graph.slot(gap).ends.map(usize::from);
        let untracked = self.untracked[first].min(self.untracked[second]);
        [(first, second), (second, first)].map(|(here, across)| {
            let plain = self.plain[here].min(self.graph.prices.walk as u16 + self.plain[across]);
            plain.max(u16::from(distances[here]) + untracked).into()
        })
    }
}
