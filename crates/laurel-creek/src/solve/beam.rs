//! Good routes, by beam search from one placement to the next. It proves nothing.
//!
//! Positions are taken in the order of their cost, and of those with one cost only the most promising
//! few are kept. So the work grows in step with the length of the route, however long the river is.
//! Two things keep the few from being all alike:
//!
//! - Positions that differ only in logs that lie far behind the player count as one.
//! - Those at each distance from the goal get only a share of the beam, so that going back for a log
//!   is not crowded out by standing at the front.
//!
//! Passes grow wider, take each [`Style`] in turn, and look only for a route cheaper than the best.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use grid_core::{Limit, Meter, Metered};
use grid_lab::Rng;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bounds::Bounds;
use super::graph::{Graph, Layout, Position, Prices};
use super::method::{Method, Status, Turn};
use super::river::Stump;
use super::walkways::{Island, PerStump, Walkways};
use crate::Metric;

/// The widths of the first pass and of the last.
const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 16;
/// The positions at one distance from the goal may fill one part in this many of the beam.
const PARTS: usize = 4;
/// The first pass ignores logs that lie this many gaps behind the player's island.
const SHORTEST_MEMORY: usize = 4;
/// The first pass ends after about this many placements that come no nearer to the goal.
const LEAST_STALL: u32 = 40;
/// A placement costs about this many walks, besides itself.
const WALKS_A_PLACEMENT: u32 = 4;
/// This many successors take about as long as a state of the other methods.
const SUCCESSORS_A_STATE: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// It heads along the cheapest path of gaps. That soon finds some route.
    Greedy,
    /// It favours a large island, whose logs can be carried on. It also keeps each *novel* position:
    /// one with a log in some gap, as in no earlier one with the same front (Lipovetzky and Geffner,
    /// "Best-First Width Search", 2017). That is slower, and finds better routes.
    Curious,
}

/// A position just after a placement.
#[derive(Clone, Copy)]
struct Node<const W: usize> {
    position: Position<W>,
    /// Its parent's index among the nodes that were kept. The first node is its own parent.
    parent: u32,
}

/// A node that may be kept.
#[derive(Clone, Copy)]
struct Candidate<const W: usize> {
    node: Node<W>,
    /// The lower, the more promising. The second part breaks ties at random.
    rank: (i32, u16),
    /// The stump of its island that is nearest to the goal.
    front: Stump,
    /// A hash of what lies near and ahead of the player.
    likeness: u64,
}

/// One search, of one width.
struct Pass<const W: usize> {
    /// How many came before it.
    number: u32,
    /// The cost of the nodes that are being expanded.
    cost: u32,
    /// The candidates of each greater cost.
    coming: VecDeque<Metered<Vec<Candidate<W>>>>,
    kept: Metered<Vec<Node<W>>>,
    /// How many of those have been expanded.
    expanded: usize,
    /// Their likenesses.
    seen: Metered<FxHashMap<u64, ()>>,
    /// For each front, the gaps that have been seen full.
    sightings: Metered<Vec<Layout<W>>>,
    /// The least distance to the goal so far, and the cost at which it was reached.
    nearest: (u16, u32),
    /// Whether any candidate has been left out.
    has_dropped: bool,
}

pub(crate) struct Beam<'g, const W: usize> {
    graph: &'g Graph<W>,
    rng: Rng,
    ways: Walkways<'g, W>,
    /// The fewest gaps between each stump and the goal, whatever they hold.
    distances: PerStump<u16>,
    /// For each distance, the gaps that come at least that near to the goal.
    within: Vec<Layout<W>>,
    pass: Pass<W>,
    successors: Vec<(Position<W>, u32)>,
}

impl<'g, const W: usize> Beam<'g, W> {
    #[inline(never)]
    pub(crate) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut ways = Walkways::new(graph);
        let mut distances = [0; 256];
        ways.set(graph.gaps_where(&|_| true));
        ways.paths(Prices::of(Metric::Moves), &mut distances);
        let gaps_within = |most: u16| {
            graph.gaps_where(&|gap| {
                graph.slot(gap).ends.iter().any(|&end| distances[usize::from(end)] <= most)
            })
        };
        Ok(Self {
            graph,
            rng: Rng::new(0, 0),
            ways,
            distances,
            within: (0..=distances.into_iter().max().unwrap_or(0)).map(gaps_within).collect(),
            pass: Pass::new(0, graph, meter)?,
            successors: Vec::new(),
        })
    }

    /// Offers the route through the node at `index` if that can walk to the goal, and else adds its
    /// successors to the candidates.
    fn expand(
        &mut self,
        index: usize,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Self { graph, ways, pass, successors, .. } = self;
        let position = pass.kept[index].position;
        let mut island = Island::new();
        let mut paths = [0; 256];
        ways.set(position.layout());
        ways.survey(position.stump(), &mut island);
        let most = bounds.at_most().map_or(u32::MAX, |cost| cost as u32);
        if let Some(walk) = island.cost_to(graph.goal) {
            if pass.cost + walk < most {
                bounds.consider(graph.route_through(&pass.placements_to(index), meter)?, meter);
            }
            return meter.count(1);
        }
        ways.paths(graph.prices, &mut paths);
        if pass.cost + u32::from(paths[usize::from(position.stump())]) >= most {
            return meter.count(1);
        }
        successors.clear();
        ways.placements(position, &island, successors);
        meter.count(2 + successors.len() as u64 / SUCCESSORS_A_STATE)?;

        for &(position, cost) in &*successors {
            ways.set(position.layout());
            ways.survey(position.stump(), &mut island);
            let front = island
                .stumps
                .iter()
                .min_by_key(|&stump| self.distances[stump])
                .expect("it has a stump");
            let distance = self.distances[front];
            let rank = match pass.style() {
                Style::Greedy => {
                    // The paths of the old layout still hold beyond the island.
                    let by = |stump: usize| {
                        Some(u32::from(paths[stump]) + island.cost_to(stump as Stump)?)
                    };
                    2 * island.stumps.iter().filter_map(by).min().unwrap_or(0) as i32
                        + i32::from(distance)
                }
                Style::Curious => 8 * i32::from(distance) - island.stumps.len() as i32,
            };
            let near =
                self.within[(usize::from(distance) + pass.memory()).min(self.within.len() - 1)];
            let candidate = Candidate {
                node: Node { position, parent: index as u32 },
                rank: (rank, self.rng.word() as u16),
                front: front as Stump,
                likeness: FxBuildHasher
                    .hash_one(Position::new(position.layout() & near, front as Stump)),
            };
            pass.add(candidate, cost, meter)?;
        }
        Ok(())
    }
}

impl<const W: usize> Pass<W> {
    fn new(number: u32, graph: &Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut kept = Metered::<Vec<_>>::default();
        kept.push(Node { position: graph.start, parent: 0 }, meter)?;
        Ok(Self {
            number,
            cost: 0,
            coming: VecDeque::new(),
            kept,
            expanded: 0,
            seen: Metered::default(),
            sightings: Metered::filled(graph.stumps(), Layout::EMPTY, meter)?,
            nearest: (u16::MAX, 0),
            has_dropped: false,
        })
    }

    fn style(&self) -> Style {
        if self.number.is_multiple_of(2) { Style::Greedy } else { Style::Curious }
    }

    fn width(&self) -> usize {
        NARROWEST << (self.number / 2)
    }

    fn memory(&self) -> usize {
        SHORTEST_MEMORY + self.number as usize / 2
    }

    /// Whether it has gone on too long without coming nearer to the goal.
    fn is_lost(&self, prices: Prices) -> bool {
        let placements = LEAST_STALL + 4 * self.number;
        self.cost - self.nearest.1
            > placements * (Prices::PUT_DOWN + WALKS_A_PLACEMENT * prices.walk)
    }

    /// Adds a candidate that costs this much `more` than the nodes that are being expanded.
    fn add(
        &mut self,
        candidate: Candidate<W>,
        more: u32,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if self.seen.contains_key(&candidate.likeness) {
            return Ok(());
        }
        self.coming.resize_with(self.coming.len().max(more as usize), Metered::default);
        self.coming[more as usize - 1].push(candidate, meter)
    }

    /// Keeps the best candidates of the next cost. Says whether there was such a cost.
    fn advance(&mut self, distances: &PerStump<u16>, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let Some(mut candidates) = self.coming.pop_front() else { return Ok(false) };
        self.cost += 1;
        candidates.sort_by_key(|candidate| candidate.rank);
        let (width, is_curious) = (self.width(), self.style() == Style::Curious);
        let mut taken_at = [0; 256];
        for Candidate { node, front, likeness, .. } in candidates.iter() {
            let distance = distances[usize::from(*front)];
            let taken = &mut taken_at[usize::from(distance)];
            let has_room = *taken < width / PARTS && self.kept.len() - self.expanded < width;
            let full = &mut self.sightings[usize::from(*front)];
            let is_novel = is_curious && node.position.layout().meets(!*full);
            *full |= node.position.layout();
            if !has_room && !is_novel {
                self.has_dropped = true;
            } else if self.seen.insert(*likeness, (), meter)?.is_none() {
                *taken += 1;
                self.nearest = self.nearest.min((distance, self.cost));
                self.kept.push(*node, meter)?;
            }
        }
        Ok(true)
    }

    /// The positions after each placement, up to the node at `last`.
    fn placements_to(&self, last: usize) -> Vec<Position<W>> {
        let indexes =
            std::iter::successors(Some(last), |&index| Some(self.kept[index].parent as usize));
        let mut positions = Vec::from_iter(
            indexes.take_while(|&index| index > 0).map(|index| self.kept[index].position),
        );
        positions.reverse();
        positions
    }
}

impl<const W: usize> Method for Beam<'_, W> {
    #[inline(never)]
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while !bounds.is_settled() && !turn.is_over(meter) {
            let pass = &mut self.pass;
            if pass.expanded < pass.kept.len() {
                pass.expanded += 1;
                self.expand(self.pass.expanded - 1, bounds, meter)?;
            } else if pass.is_lost(self.graph.prices) || !pass.advance(&self.distances, meter)? {
                let has_seen_all = pass.coming.is_empty()
                    && !pass.has_dropped
                    && pass.memory() >= self.within.len();
                if has_seen_all || pass.width() >= WIDEST {
                    return Ok(Status::Finished);
                }
                *pass = Pass::new(pass.number + 1, self.graph, meter)?;
            }
        }
        Ok(Status::Paused)
    }
}
