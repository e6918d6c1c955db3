//! A layout as the neighbours of each stump, so that walks spread a whole set of stumps at a time.

use super::bits::Bits;
use super::graph::{Graph, Layout};
use super::river::Stump;

/// A number for each stump. Indexing it by a [`Stump`] needs no check.
pub(crate) type PerStump<T> = [T; 256];

/// For each stump, the stumps that one walk reaches. It follows the search from layout to layout,
/// which differ by few logs.
pub(crate) struct Walkways<'g, const W: usize> {
    graph: &'g Graph<W>,
    layout: Layout<W>,
    open: PerStump<Bits<W>>,
}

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

impl<'g, const W: usize> Walkways<'g, W> {
    /// The walkways with no logs: only the bridges.
    pub(crate) fn new(graph: &'g Graph<W>) -> Self {
        let mut open = [Bits::EMPTY; 256];
        for (stump, open) in open.iter_mut().enumerate().take(graph.stumps()) {
            let bridges = graph.exits(stump as Stump).iter().filter(|exit| exit.is_bridge());
            *open = bridges.map(|exit| exit.to.into()).collect();
        }
        Self { graph, layout: Bits::EMPTY, open }
    }

    #[inline]
    pub(crate) fn set(&mut self, layout: Layout<W>) {
        for gap in (std::mem::replace(&mut self.layout, layout) ^ layout).iter() {
            self.flip(gap);
        }
    }

    #[inline]
    fn flip(&mut self, gap: usize) {
        let [first, second] = self.graph.slot(gap).ends.map(usize::from);
        self.open[first] = self.open[first] ^ Bits::only(second);
        self.open[second] = self.open[second] ^ Bits::only(first);
    }

    /// Finds the island of `from`. No walk goes on past the goal.
    #[inline]
    pub(crate) fn survey(&self, from: Stump, island: &mut Island<W>) {
        let (mut shore, mut cost) = (Bits::only(from), 0);
        let mut reached = shore;
        while !shore.is_empty() {
            let mut next = Bits::EMPTY;
            for stump in shore.iter().map(|stump| stump % 256) {
                island.costs[stump] = cost;
                if stump != usize::from(self.graph.goal) {
                    next = next | self.open[stump];
                }
            }
            (shore, reached) = (next & !reached, reached | next);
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

    /// The cheapest path from each stump to the goal, where a gap costs `walk`, and a bare gap also
    /// costs the handling of a log. This is Dijkstra's search, with a set of stumps for each bucket.
    #[inline]
    pub(crate) fn paths(&self, walk: u32, costs: &mut PerStump<u16>) {
        let bare = walk + self.graph.prices.handling();
        let mut due = [Bits::<W>::EMPTY; 4];
        due[0] = Bits::only(self.graph.goal);
        let (mut settled, mut cost) = (Bits::EMPTY, 0);
        while due != [Bits::EMPTY; 4] {
            let front = std::mem::replace(&mut due[cost as usize % 4], Bits::EMPTY) & !settled;
            let (mut by_log, mut by_any) = (Bits::EMPTY, Bits::EMPTY);
            for stump in front.iter().map(|stump| stump % 256) {
                costs[stump] = cost as u16;
                (by_log, by_any) =
                    (by_log | self.open[stump], by_any | self.graph.neighbours[stump]);
            }
            settled = settled | front;
            for (step, stumps) in [(walk, by_log), (bare, by_any)] {
                let bucket = &mut due[(cost + step) as usize % 4];
                *bucket = *bucket | stumps & !settled;
            }
            cost += u32::from(due[cost as usize % 4].is_empty());
        }
    }
}
