//! Some route, quickly, by best-first width search (Lipovetzky and Geffner, 2017).
//!
//! Heading for the goal by the cheapest path of gaps soon gets lost among the countless ways to shuffle
//! logs that do not matter. So a state goes first if it is *novel*: some gap is full, or bare, as in
//! no earlier state with the same stump, load and distance. There are few such states, and they try
//! each change once instead of in every combination. Among the others, those of the classes that
//! have come up least go first.
//!
//! Such a search is either quick or lost, so it often begins again, and takes other turns.
//! Once there is a route, it counts the moves so far too, which finds fewer routes but shorter ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Found, Limit, Meter, Metered};
use grid_lab::Rng;
use rustc_hash::FxHashMap;

use super::Solution;
use super::bounds::Bounds;
use super::graph::{Graph, Layout, Load, Position, Prices};
use super::method::{Method, Status, Turn};
use super::river::Stump;
use super::walkways::{PerStump, Walkways};
use crate::{Metric, Move};

/// Each search may have this many more nodes than the last, up to a limit.
const MORE_NODES: usize = 1 << 15;
const MOST_NODES: usize = 1 << 19;
/// A node takes about as long as a state of the other methods for each so many stumps.
const STUMPS_A_STATE: usize = 80;

/// What ranks two states when neither is the more novel.
#[derive(Clone, Copy)]
struct Weights {
    moves: u32,
    distance: u32,
}

/// The searches take these in turn: the first row until there is a route, and then the second.
const WEIGHTS: [[Weights; 3]; 2] = [
    [
        Weights { moves: 1, distance: 1000 },
        Weights { moves: 0, distance: 1 },
        Weights { moves: 0, distance: 1 },
    ],
    [
        Weights { moves: 1, distance: 0 },
        Weights { moves: 1, distance: 1 },
        Weights { moves: 1, distance: 2 },
    ],
];

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    position: Position<W>,
    /// The first node is its own parent.
    parent: u32,
    moves: u16,
    /// It was reached by putting a log down.
    is_placement: bool,
}

/// The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    familiarity: u16,
    rank: u32,
    chance: u16,
    node: u32,
}

/// The states among which one may be novel.
#[derive(PartialEq, Eq, Hash)]
struct Class {
    stump: Stump,
    load: Load,
    distance: u16,
}

/// The gaps that have been seen each way in one class, and in how many states.
#[derive(Clone, Copy)]
struct Sightings<const W: usize> {
    full: Layout<W>,
    bare: Layout<W>,
    states: u32,
}

/// What one search has seen.
#[derive(Default)]
struct Tables<const W: usize> {
    nodes: Metered<Vec<Node<W>>>,
    seen: Metered<FxHashMap<Position<W>, ()>>,
    sightings: Metered<FxHashMap<Class, Sightings<W>>>,
    queue: Metered<BinaryHeap<Reverse<Priority>>>,
}

pub(crate) struct WidthSearch<'g, const W: usize> {
    graph: &'g Graph<W>,
    rng: Rng,
    tables: Tables<W>,
    searches: usize,
    weights: Weights,
    ways: Walkways<'g, W>,
    /// The distance to the goal from each stump, in the layout `measured`.
    distances: PerStump<u16>,
    measured: Option<Layout<W>>,
}

impl<'g, const W: usize> WidthSearch<'g, W> {
    pub(crate) fn new(graph: &'g Graph<W>) -> Self {
        Self {
            graph,
            rng: Rng::new(0, 0),
            tables: Tables::default(),
            searches: 0,
            weights: WEIGHTS[0][0],
            ways: Walkways::new(graph),
            distances: [0; 256],
            measured: None,
        }
    }

    fn begin(&mut self, has_route: bool, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let row = WEIGHTS[usize::from(has_route)];
        self.weights = row[self.searches % row.len()];
        self.searches += 1;
        self.tables = Tables::default();
        self.admit(
            Node { position: self.graph.start, parent: 0, moves: 0, is_placement: false },
            meter,
        )
    }

    /// Queues the successors of the node `parent`, or returns its route if it is at the goal.
    fn expand(&mut self, parent: u32, meter: &mut Meter<'_>) -> Found<Solution> {
        let graph = self.graph;
        meter.count(graph.stumps().div_ceil(STUMPS_A_STATE) as u64)?;
        let Node { position, moves, .. } = self.tables.nodes[parent as usize];
        let moves = moves.saturating_add(1);
        if position.stump() == graph.goal {
            return self.route_to(parent, meter).map(Some);
        }
        for edge in graph.moves(position) {
            let is_placement = matches!(edge.action, Move::PutDown(_));
            self.admit(Node { position: edge.to, parent, moves, is_placement }, meter)?;
        }
        Ok(None)
    }

    /// Queues `node`, unless its position has been seen.
    fn admit(&mut self, node: Node<W>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.tables.seen.insert(node.position, (), meter)?.is_some() {
            return Ok(());
        }
        let distance = self.distance(node.position);
        let priority = Priority {
            familiarity: self.familiarity(node.position, distance, meter)?,
            rank: self.weights.moves * u32::from(node.moves)
                + self.weights.distance * u32::from(distance),
            chance: self.rng.word() as u16,
            node: self.tables.nodes.len() as u32,
        };
        self.tables.nodes.push(node, meter)?;
        self.tables.queue.push(Reverse(priority), meter)
    }

    /// Walks count, whatever the metric, so that each step towards the goal is progress.
    fn distance(&mut self, position: Position<W>) -> u16 {
        if self.measured != Some(position.layout()) {
            self.measured = Some(position.layout());
            self.ways.set(position.layout());
            self.ways.paths(Prices::of(Metric::Moves), &mut self.distances);
        }
        self.distances[usize::from(position.stump())]
    }

    /// It is 0 for a novel state, and otherwise grows with the times that its class has come up.
    fn familiarity(
        &mut self,
        position: Position<W>,
        distance: u16,
        meter: &mut Meter<'_>,
    ) -> Result<u16, Limit> {
        let layout = position.layout();
        let class = Class { stump: position.stump(), load: self.graph.load_in(layout), distance };
        let unseen = Sightings { full: Layout::EMPTY, bare: Layout::EMPTY, states: 0 };
        let seen = self.tables.sightings.entry(class, meter)?.or_insert(unseen);
        let is_novel = layout.meets(!seen.full) || (!layout).meets(!seen.bare);
        seen.full |= layout;
        seen.bare |= !layout;
        seen.states += 1;
        Ok(if is_novel { 0 } else { 1 + seen.states.ilog2() as u16 })
    }

    /// The placements that lead to the node `last`, up to the first after which a walk would win.
    fn route_to(&self, last: u32, meter: &mut Meter<'_>) -> Result<Solution, Limit> {
        let graph = self.graph;
        let mut backward = Metered::EMPTY;
        let mut index = last;
        loop {
            let Node { position, parent, is_placement, .. } = self.tables.nodes[index as usize];
            if is_placement || index == 0 {
                if graph.island([position.stump()], position.layout()).has(graph.goal) {
                    backward.clear();
                }
                if index == 0 {
                    backward.reverse();
                    return graph.route_through(&backward, meter);
                }
                backward.push(position, meter)?;
            }
            index = parent;
        }
    }
}

impl<const W: usize> Method for WidthSearch<'_, W> {
    #[inline(never)]
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while !turn.is_over(meter) {
            if !(1..MOST_NODES.min(self.searches * MORE_NODES)).contains(&self.tables.nodes.len()) {
                self.begin(bounds.best().is_some(), meter)?;
            }
            // No state is dropped, so a queue that runs out has held them all.
            let Some(Reverse(next)) = self.tables.queue.pop() else {
                bounds.close();
                return Ok(Status::Finished);
            };
            if let Some(route) = self.expand(next.node, meter)? {
                bounds.consider(route, meter);
                self.tables = Tables::default();
                break;
            }
        }
        Ok(Status::Paused)
    }
}
