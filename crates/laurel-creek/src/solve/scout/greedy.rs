//! Some route, quickly: a greedy search that prefers novel states.
//!
//! Heading for the goal by the cheapest path of gaps soon gets lost among the countless ways to shuffle
//! logs that do not matter. So a state goes first if it is *novel*: some gap is full, or bare, as in
//! no earlier state with the same stump, load and distance. There are few such states, and they try
//! each change once instead of in every combination. Among the others, those from the situations that
//! have come up least go first.
//!
//! No state is dropped, so a search that is left to run finds a route if there is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Found, Limit, Meter, Metered};
use grid_lab::Rng;
use rustc_hash::FxHashMap;

use super::track;
use crate::solve::astar::trace;
use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Hand, Layout, Position};
use crate::solve::river::{River, Stump};
use crate::solve::walkways::{PerStump, Walkways};
use crate::solve::{Solution, with_graph};
use crate::{Metric, Move};

/// Which of two states goes first when neither is the more novel.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Strategy {
    /// The one nearer the goal, and then the one with fewer moves.
    Direct,
    /// The one nearer the goal, and then either. This finds the most routes, and the longest.
    Wandering,
    /// The one with the least sum of its moves and this multiple of its distance. This finds fewer
    /// routes, but short ones.
    Thrifty(u16),
}

/// A route across `river`, if there is one. Each call takes different turns.
pub(crate) fn search(
    river: &River,
    metric: Metric,
    strategy: Strategy,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    let moves = with_graph!(river, Metric::Moves, |graph| {
        let _graph = meter.hold(graph.bytes())?;
        Greedy::new(&graph, strategy, rng).run(meter)
    })?;
    Ok(moves.map(|moves| track::priced(river, metric, moves)))
}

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
    rank: u16,
    tie_break: u16,
    chance: u16,
    node: u32,
}

/// The states among which one may be novel.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    stump: Stump,
    /// The first gap that the log in hand fits.
    load: Option<u16>,
    distance: u16,
}

/// The gaps that have been seen each way in one situation, and in how many states.
#[derive(Clone, Copy)]
struct Sightings<const W: usize> {
    full: Layout<W>,
    bare: Layout<W>,
    states: u32,
}

struct Greedy<'s, const W: usize> {
    graph: &'s Graph<W>,
    rng: &'s mut Rng,
    strategy: Strategy,
    nodes: Metered<Vec<Node<W>>>,
    seen: Metered<FxHashMap<Position<W>, ()>>,
    sightings: Metered<FxHashMap<Situation, Sightings<W>>>,
    queue: Metered<BinaryHeap<Reverse<Priority>>>,
    ways: Walkways<'s, W>,
    /// The distance to the goal from each stump, in the layout `measured`.
    distances: PerStump<u16>,
    measured: Option<Layout<W>>,
}

impl<'s, const W: usize> Greedy<'s, W> {
    fn new(graph: &'s Graph<W>, strategy: Strategy, rng: &'s mut Rng) -> Self {
        Self {
            graph,
            rng,
            strategy,
            nodes: Metered::default(),
            seen: Metered::default(),
            sightings: Metered::default(),
            queue: Metered::default(),
            ways: Walkways::new(graph),
            distances: [0; 256],
            measured: None,
        }
    }

    #[inline(never)]
    fn run(&mut self, meter: &mut Meter<'_>) -> Found<Vec<Move>> {
        let graph = self.graph;
        self.admit(
            Node { position: graph.start, parent: 0, moves: 0, is_placement: false },
            meter,
        )?;
        while let Some(Reverse(Priority { node: parent, .. })) = self.queue.pop() {
            meter.count(1)?;
            let node = self.nodes[parent as usize];
            if node.position.stump() == graph.goal {
                return self.trace(parent, meter).map(Some);
            }
            for edge in graph.moves(node.position) {
                let moves = node.moves.saturating_add(1);
                let is_placement = matches!(edge.action, Move::PutDown(_));
                self.admit(Node { position: edge.to, parent, moves, is_placement }, meter)?;
            }
        }
        Ok(None)
    }

    /// Queues `node`, unless its position has been seen.
    fn admit(&mut self, node: Node<W>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.seen.insert(node.position, (), meter)?.is_some() {
            return Ok(());
        }
        let distance = self.distance(node.position);
        let (rank, tie_break) = match self.strategy {
            Strategy::Direct => (distance, node.moves),
            Strategy::Wandering => (distance, 0),
            Strategy::Thrifty(weight) => (node.moves.saturating_add(weight * distance), 0),
        };
        let priority = Priority {
            familiarity: self.familiarity(node.position, distance, meter)?,
            rank,
            tie_break,
            chance: self.rng.word() as u16,
            node: u32::try_from(self.nodes.len()).map_err(|_| Limit::Memory)?,
        };
        self.nodes.push(node, meter)?;
        self.queue.push(Reverse(priority), meter)
    }

    fn distance(&mut self, position: Position<W>) -> u16 {
        if self.measured != Some(position.layout()) {
            self.measured = Some(position.layout());
            self.ways.set(position.layout());
            self.ways.paths(self.graph.prices.walk, &mut self.distances);
        }
        self.distances[usize::from(position.stump())]
    }

    /// It is 0 for a novel state, and otherwise grows with the times that its situation has come up.
    fn familiarity(
        &mut self,
        position: Position<W>,
        distance: u16,
        meter: &mut Meter<'_>,
    ) -> Result<u16, Limit> {
        let layout = position.layout();
        let load = match self.graph.hand(layout) {
            Hand::Empty => None,
            Hand::Log { fits } => fits.first().map(|gap| gap as u16),
        };
        let situation = Situation { stump: position.stump(), load, distance };
        let unseen = Sightings { full: Bits::EMPTY, bare: Bits::EMPTY, states: 0 };
        let seen = self.sightings.entry(situation, meter)?.or_insert(unseen);
        let is_novel = layout.meets(!seen.full) || (!layout).meets(!seen.bare);
        seen.full |= layout;
        seen.bare |= !layout;
        seen.states += 1;
        Ok(if is_novel { 0 } else { 1 + seen.states.ilog2() as u16 })
    }

    /// The same placements as lead to the node `last`, with the shortest walks between them.
    fn trace(&self, last: u32, meter: &mut Meter<'_>) -> Result<Vec<Move>, Limit> {
        let mut positions = Metered::EMPTY;
        let mut index = last;
        while index != 0 {
            let node = self.nodes[index as usize];
            if node.is_placement {
                positions.push(node.position, meter)?;
            }
            index = node.parent;
        }
        positions.push(self.graph.start, meter)?;
        positions.reverse();
        trace::moves(self.graph, &positions, meter)
    }
}
