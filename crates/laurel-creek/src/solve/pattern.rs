//! A pattern: the same board, solved in full, with only some lengths of log tracked.
//!
//! Every gap of an untracked length counts as bridged, blocks nothing, and is never handled:
//!
//! ```text
//!   B-S...S        B=S...S       Tracking only length 3 shows that the long log
//!   .                =           must be fetched, and what that costs, whatever
//!   S.S---S   →    S=S---S       the short logs are doing.
//! ```
//!
//! **Why it is sound.** Strike the pick-ups and put-downs of untracked logs from a real route, and
//! what is left is a route in the pattern. So the pattern's distance never exceeds the real route's
//! walks plus its handling of tracked logs; and if the pattern has no route, the board has none.

use grid_core::{Found, Limit, Meter};
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::graph::{Exit, Graph, Layout, Position};
use super::river::Stump;

/// A layout's number in a pattern.
type Row = u32;

/// The distance of a state that cannot be reached. Greater true distances are cut to one less.
const FAR: u8 = u8::MAX;

pub(super) struct Pattern<const W: usize> {
    /// The gaps of the tracked lengths.
    pub(super) tracked: Layout<W>,
    rows: FxHashMap<Layout<W>, Row>,
    /// Each row's layout, and the stumps that can be reached in it.
    layouts: Vec<(Layout<W>, Bits<W>)>,
    /// For each row and stump, the least cost to the goal.
    distances: Vec<u8>,
    stumps: usize,
}

impl<const W: usize> Pattern<W> {
    /// About how much memory a pattern takes for each of its layouts, while it is being built.
    pub(super) fn bytes_a_layout(graph: &Graph<W>) -> usize {
        3 * graph.stumps() + 10 * size_of::<Layout<W>>()
    }

    /// The pattern that tracks the gaps `tracked`, unless it has more than `most` layouts.
    pub(super) fn build(
        graph: &Graph<W>,
        tracked: Layout<W>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Found<Self> {
        let (rows, stumps) = (FxHashMap::default(), graph.stumps());
        let mut pattern =
            Self { tracked, rows, layouts: Vec::new(), distances: Vec::new(), stumps };
        if !pattern.explore(graph, most, meter)? {
            return Ok(None);
        }
        pattern.distances = meter.filled(stumps * pattern.len(), FAR)?;
        meter.scoped(|meter| pattern.measure(graph, meter))?;
        Ok(Some(pattern))
    }

    /// The number of its layouts.
    pub(super) fn len(&self) -> usize {
        self.layouts.len()
    }

    pub(super) fn is_solvable(&self, graph: &Graph<W>) -> bool {
        self.distances[usize::from(graph.start.stump())] != FAR
    }

    /// The distance from each stump, for a layout that can really be reached.
    #[inline]
    pub(super) fn distances(&self, layout: Layout<W>) -> &[u8] {
        let row = self.rows[&(layout & self.tracked)] as usize;
        &self.distances[row * self.stumps..][..self.stumps]
    }

    /// The untracked gaps that one best route of the pattern cheats at: it walks over them though
    /// they begin bare, or lays a log across them though they begin full.
    pub(super) fn liberties(&self, graph: &Graph<W>) -> Layout<W> {
        let distance =
            |at: Position<W>| u32::from(self.distances(at.layout())[usize::from(at.stump())]);
        let start = Position::new(graph.start.layout() & self.tracked, graph.start.stump());
        let bare = !(self.tracked | graph.start.layout() | Bits::only(0u8));
        let mut seen = FxHashMap::from_iter([(start, ())]);
        let mut pending = vec![(start, Bits::EMPTY)];
        while let Some((at, taken)) = pending.pop() {
            let (layout, stump) = (at.layout(), at.stump());
            if stump == graph.goal {
                return taken & !self.tracked;
            }
            let in_hand = graph.in_hand(layout, self.tracked);
            for &exit in graph.exits(stump) {
                let handling = if in_hand.is_some() { 1 } else { graph.prices.pick_up };
                let walk = (Position::new(layout, exit.to), graph.prices.walk);
                let handle = (Position::new(layout ^ Bits::only(exit.gap), stump), handling);
                let moves = [
                    (self.is_open(exit, layout), walk),
                    (graph.can_handle(exit, layout, in_hand), handle),
                ];
                for (is_legal, (to, cost)) in moves {
                    if is_legal
                        && distance(to) + cost == distance(at)
                        && seen.insert(to, ()).is_none()
                    {
                        let is_put_down = to.layout().has(exit.gap) && !layout.has(exit.gap);
                        let ignored = if is_put_down {
                            graph.slot(exit.gap).blockers & !bare
                        } else {
                            Bits::only(exit.gap) & bare
                        };
                        pending.push((to, taken | ignored));
                    }
                }
            }
        }
        Bits::EMPTY
    }

    #[inline]
    fn is_open(&self, exit: Exit, layout: Layout<W>) -> bool {
        !(self.tracked & !layout).has(exit.gap)
    }

    /// Finds every state that can be reached, an island at a time. Returns whether they all fit.
    fn explore(
        &mut self,
        graph: &Graph<W>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let (mut pending, mut island) = (Vec::new(), Vec::new());
        self.enter(graph.start.layout() & self.tracked, graph.start.stump(), &mut pending, meter)?;
        while let Some((row, stump)) = pending.pop() {
            let (layout, mut reached) = self.layouts[row as usize];
            if reached.has(stump) {
                continue;
            }
            let in_hand = graph.in_hand(layout, self.tracked);
            reached = reached | Bits::only(stump);
            island.push(stump);
            while let Some(stump) = island.pop() {
                for &exit in graph.exits(stump).iter().filter(|_| stump != graph.goal) {
                    if self.is_open(exit, layout) && !reached.has(exit.to) {
                        reached = reached | Bits::only(exit.to);
                        island.push(exit.to);
                    }
                    if graph.can_handle(exit, layout, in_hand) {
                        self.enter(layout ^ Bits::only(exit.gap), stump, &mut pending, meter)?;
                    }
                }
            }
            self.layouts[row as usize].1 = reached;
            meter.count(1)?;
            if self.len() > most {
                break;
            }
        }
        meter.release(pending.capacity() * size_of::<(Row, Stump)>());
        Ok(self.len() <= most)
    }

    #[inline]
    fn enter(
        &mut self,
        layout: Layout<W>,
        stump: Stump,
        pending: &mut Vec<(Row, Stump)>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        meter.reserve_entry(&mut self.rows)?;
        let fresh = self.layouts.len() as Row;
        let row = *self.rows.entry(layout).or_insert(fresh);
        if row == fresh {
            meter.push(&mut self.layouts, (layout, Bits::EMPTY))?;
        }
        if !self.layouts[row as usize].1.has(stump) {
            meter.push(pending, (row, stump))?;
        }
        Ok(())
    }

    /// Searches backward from the goal. Moves are reversible, and each costs 0 or 1.
    fn measure(&mut self, graph: &Graph<W>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        // By cost: the states as far as those being expanded, and those one farther.
        let mut fronts: [Vec<(Row, Stump)>; 2] = Default::default();
        for (row, _) in (0..).zip(&self.layouts).filter(|(_, (_, reached))| reached.has(graph.goal))
        {
            self.distances[row as usize * self.stumps + usize::from(graph.goal)] = 0;
            meter.push(&mut fronts[0], (row, graph.goal))?;
        }
        let (mut distance, mut steps) = (0, 0usize);
        while !fronts[0].is_empty() {
            while let Some((row, stump)) = fronts[0].pop() {
                let (layout, reached) = self.layouts[row as usize];
                if self.distances[row as usize * self.stumps + usize::from(stump)] < distance {
                    continue;
                }
                fronts.iter_mut().try_for_each(|front| meter.reserve(front, 8))?;
                let (in_hand, empty) =
                    (graph.in_hand(layout, self.tracked), self.tracked & !layout);
                let mut relax = |row: Row, stump: Stump, cost: u32| {
                    let known =
                        &mut self.distances[row as usize * self.stumps + usize::from(stump)];
                    let offered = (distance + cost as u8).min(FAR - 1);
                    if offered < *known {
                        *known = offered;
                        fronts[cost as usize].push((row, stump));
                    }
                };
                for &exit in graph.exits(stump) {
                    if !empty.has(exit.gap) && reached.has(exit.to) {
                        relax(row, exit.to, graph.prices.walk);
                    }
                    if stump != graph.goal && graph.can_handle(exit, layout, in_hand) {
                        let cost = if in_hand.is_some() { graph.prices.pick_up } else { 1 };
                        relax(self.rows[&(layout ^ Bits::only(exit.gap))], stump, cost);
                    }
                }
                steps += 1;
                meter.count(u64::from(steps % 32 == 0))?;
            }
            fronts.swap(0, 1);
            distance = (distance + 1).min(FAR - 1);
        }
        Ok(())
    }
}
