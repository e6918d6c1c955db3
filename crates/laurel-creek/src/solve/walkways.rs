//! A layout as the neighbours of each stump, so that walks spread a whole set of stumps at a time.

use super::bits::Bits;
use super::graph::{Graph, Layout, Position, Prices};
use super::river::Stump;

/// A value for each stump. Indexing it by a [`Stump`] needs no check.
pub(crate) type PerStump<T> = [T; 256];

/// A gap on a path costs at most 3, so this many buckets hold all that is due.
const BUCKETS: usize = 4;

/// The stumps that can be walked to from one stump.
pub(crate) struct Island<const W: usize> {
    pub(crate) stumps: Bits<W>,
    costs: PerStump<u8>,
}

impl<const W: usize> Island<W> {
    pub(crate) fn new() -> Self {
        Self { stumps: Bits::EMPTY, costs: [0; 256] }
    }

    /// The cost of the walk to `stump`, if it is on the island.
    #[inline]
    pub(crate) fn cost_to(&self, stump: Stump) -> Option<u32> {
        self.stumps.has(stump).then_some(self.costs[usize::from(stump)].into())
    }
}

/// For each stump, the stumps that one walk reaches. It follows the search from layout to layout,
/// which differ by few logs.
pub(crate) struct Walkways<'g, const W: usize> {
    graph: &'g Graph<W>,
    layout: Layout<W>,
    open: PerStump<Bits<W>>,
}

impl<'g, const W: usize> Walkways<'g, W> {
    /// The walkways with no logs: only the bridges.
    #[inline(never)]
    pub(crate) fn new(graph: &'g Graph<W>) -> Self {
        let mut ways = Self { graph, layout: Bits::EMPTY, open: [Bits::EMPTY; 256] };
        for stump in 0..graph.stumps() {
            for exit in graph.exits(stump as Stump) {
                if exit.gap.is_none() {
                    ways.open[stump].insert(exit.to);
                }
            }
        }
        ways
    }

    /// Moves on to `layout`.
    #[inline]
    pub(crate) fn set(&mut self, layout: Layout<W>) {
        let changed = self.layout ^ layout;
        self.layout = layout;
        for gap in changed.iter() {
            self.flip(gap);
        }
    }

    /// Opens the way across `gap` if it is closed, and closes it if it is open.
    #[inline]
    fn flip(&mut self, gap: usize) {
        let [first, second] = self.graph.slot(gap).ends;
        self.open[usize::from(first)] ^= Bits::only(second);
        self.open[usize::from(second)] ^= Bits::only(first);
    }

    /// Finds the island of `from`. No walk goes on past the goal.
    #[inline]
    pub(crate) fn survey(&self, from: Stump, island: &mut Island<W>) {
        let mut front = Bits::only(from);
        let mut reached = front;
        let mut cost = 0;
        while !front.is_empty() {
            let mut next = Bits::EMPTY;
            for stump in front.iter().map(stump_index) {
                island.costs[stump] = cost;
                if stump != usize::from(self.graph.goal) {
                    next |= self.open[stump];
                }
            }
            front = next & !reached;
            reached |= next;
            cost += self.graph.prices.walk as u8;
        }
        island.stumps = reached;
    }

    /// Like [`survey`](Self::survey), once the log in `gap` has been lifted.
    #[inline]
    pub(crate) fn survey_without(&mut self, gap: usize, from: Stump, island: &mut Island<W>) {
        self.flip(gap);
        self.survey(from, island);
        self.flip(gap);
    }

    /// Adds to `out` each position that one placement leads to `from`, with its cost. The walkways must
    /// be set to its layout, and `island` must be its own. Where walks are free, positions that differ
    /// only in the end of the new log that the player stands on are given once.
    pub(crate) fn placements(
        &mut self,
        from: Position<W>,
        island: &Island<W>,
        out: &mut Vec<(Position<W>, u32)>,
    ) {
        let graph = self.graph;
        let layout = from.layout();
        let ends_that_differ = if graph.prices.walk == 0 { 1 } else { 2 };
        let beside = graph.gaps_beside(island.stumps);
        let mut put_down = |gaps: Layout<W>, lying: Layout<W>, reach: &Island<W>, spent: u32| {
            for gap in graph.unblocked(gaps & beside, lying).iter() {
                let walks = graph
                    .slot(gap)
                    .ends
                    .into_iter()
                    .filter_map(|end| Some((end, reach.cost_to(end)?)));
                let placed = |(end, walk)| {
                    (Position::new(lying.with(gap), end), spent + walk + Prices::PUT_DOWN)
                };
                out.extend(walks.take(ends_that_differ).map(placed));
            }
        };
        if let Some(in_hand) = graph.length_of(graph.load_in(layout)) {
            return put_down(in_hand.gaps, layout, island, 0);
        }
        let mut reach = Island::new();
        for gap in (beside & layout).iter() {
            let bare_peers = graph.slot(gap).peers & beside & !layout;
            if graph.prices.walk == 0 {
                // Lifting a log may split the island, but either end can be chosen to lift it from.
                put_down(bare_peers, layout.without(gap), island, 0);
            } else if !bare_peers.is_empty() {
                for end in graph.slot(gap).ends {
                    let Some(walk) = island.cost_to(end) else { continue };
                    self.survey_without(gap, end, &mut reach);
                    put_down(bare_peers, layout.without(gap), &reach, walk + graph.prices.pick_up);
                }
            }
        }
    }

    /// The cheapest path from each stump to the goal, where a gap costs a walk, and a bare gap also
    /// costs the handling of a log. This is Dijkstra's search, with a set of stumps for each bucket.
    #[inline]
    pub(crate) fn paths(&self, prices: Prices, costs: &mut PerStump<u16>) {
        let bucket = |cost: u32| cost as usize % BUCKETS;
        let walk = prices.walk;
        let bare = walk + prices.handling();
        let mut due = [Bits::<W>::EMPTY; BUCKETS];
        let mut settled = Bits::EMPTY;
        let mut cost = 0;
        due[bucket(cost)] = Bits::only(self.graph.goal);
        while due != [Bits::EMPTY; BUCKETS] {
            let front = due[bucket(cost)] & !settled;
            due[bucket(cost)] = Bits::EMPTY;
            let mut across_logs = Bits::EMPTY;
            let mut across_gaps = Bits::EMPTY;
            for stump in front.iter().map(stump_index) {
                costs[stump] = cost as u16;
                across_logs |= self.open[stump];
                across_gaps |= self.graph.neighbours[stump];
            }
            settled |= front;
            due[bucket(cost + walk)] |= across_logs & !settled;
            due[bucket(cost + bare)] |= across_gaps & !settled;
            // If walks are free, the bucket that was just emptied may have filled again.
            cost += u32::from(due[bucket(cost)].is_empty());
        }
    }
}

/// A member of a set of stumps, in a form that the compiler knows to fit a [`PerStump`].
#[inline]
fn stump_index(stump: usize) -> usize {
    usize::from(stump as Stump)
}
