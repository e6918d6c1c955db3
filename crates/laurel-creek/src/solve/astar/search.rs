//! A* from one placement to the next.
//!
//! Between two placements a best route walks to a log, lifts it, and walks to a gap, each by a
//! shortest way; and it never carries a log to the goal that it could have left lying. So a node is
//! a layout with empty hands and the stump where the last log was put down, and the walks in
//! between are never stored.
//!
//! **Dominance.** A node is dropped if the same layout has been reached at a stump from which the
//! walk to this one arrives no later: whatever this node can do, that one can.
//!
//! **Lazy successors.** Most successors are too dear ever to be expanded. They wait as a few bytes,
//! unhashed, and those far above the present bound are not even written down: the
//! parent is queued again for when they fall due.

use grid_core::{Cost, Found, Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::agenda::{Agenda, NEVER, Task};
use super::bound::Bound;
use super::expansion::Expansion;
use super::node::{self, NO_NODE, Node, NodeId, ROOT};
use crate::solve::Solution;
use crate::solve::graph::{Graph, Layout, Load, Position};
use crate::solve::method::Status;
use crate::solve::pattern::Pattern;
use crate::solve::walkways::{Island, Walkways};

/// A route that has been found.
#[derive(Clone, Copy)]
struct Best {
    cost: u32,
    /// The node from which it walks to the goal.
    last: NodeId,
}

pub(super) struct Search<'s, const W: usize> {
    graph: &'s Graph<W>,
    bound: Bound<'s, W>,
    nodes: Metered<Vec<Node<W>>>,
    /// The latest node of each layout.
    latest: Metered<FxHashMap<Layout<W>, NodeId>>,
    agenda: Agenda,
    best: Option<Best>,
    /// Only routes that cost less than this are wanted.
    ceiling: u32,
    /// The walkways and the island of the position that was last surveyed.
    ways: Walkways<'s, W>,
    island: Island<W>,
    /// Room for the island that is left when a log is lifted.
    carrying: Island<W>,
}

impl<'s, const W: usize> Search<'s, W> {
    #[inline(never)]
    pub(super) fn new(
        graph: &'s Graph<W>,
        pattern: Pattern<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut search = Self {
            graph,
            bound: Bound::new(graph, pattern),
            nodes: Metered::default(),
            latest: Metered::default(),
            agenda: Agenda::default(),
            best: None,
            ceiling: NEVER,
            ways: Walkways::new(graph),
            island: Island::new(),
            carrying: Island::new(),
        };
        search.admit(graph.start, 0, NO_NODE, meter)?;
        search.agenda.push(0, Task::Resume(ROOT), meter)?;
        Ok(search)
    }

    pub(super) fn pattern(&self) -> &Pattern<W> {
        &self.bound.pattern
    }

    /// The number of its nodes.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// No route costs less.
    pub(super) fn level(&self) -> Cost {
        self.agenda.level.into()
    }

    /// Makes it look only for routes that cost less than `cost`.
    pub(super) fn beat(&mut self, cost: Cost) {
        self.ceiling = cost.try_into().unwrap_or(NEVER);
        self.best = self.best.filter(|best| best.cost < self.ceiling);
    }

    /// Searches until it has `most` nodes, or has finished with the best route below the ceiling.
    #[inline(never)]
    pub(super) fn run(&mut self, most: usize, meter: &mut Meter<'_>) -> Result<Status, Limit> {
        while self.nodes.len() < most {
            let Some(task) = self.agenda.pop(self.best_cost(), meter) else {
                return Ok(Status::Finished);
            };
            if let Some(id) = self.prepare(task, meter)? {
                meter.count(1)?;
                self.expand(id, meter)?;
            }
        }
        Ok(Status::Paused)
    }

    #[inline]
    fn best_cost(&self) -> u32 {
        self.best.map_or(self.ceiling, |best| best.cost)
    }

    /// The node that `task` leads to, with its island surveyed, unless it is dominated.
    #[inline]
    fn prepare(&mut self, task: Task, meter: &mut Meter<'_>) -> Result<Option<NodeId>, Limit> {
        match task {
            Task::Resume(id) => {
                let position = self.nodes[id as usize].position;
                self.ways.set(position.layout());
                self.ways.survey(position.stump(), &mut self.island);
                Ok(Some(id))
            }
            Task::Place { parent, from, to, stump, cost } => {
                let before = self.nodes[parent as usize];
                let mut layout = before.position.layout().with(to);
                if let Some(from) = from {
                    layout = layout.without(from);
                }
                let position = Position::new(layout, stump);
                self.admit(position, before.cost + u32::from(cost), parent, meter)
            }
        }
    }

    /// Makes a node and surveys its island, unless it is dominated.
    #[inline]
    fn admit(
        &mut self,
        position: Position<W>,
        cost: u32,
        parent: NodeId,
        meter: &mut Meter<'_>,
    ) -> Result<Option<NodeId>, Limit> {
        let latest = self.latest.entry(position.layout(), meter)?.or_insert(NO_NODE);
        let rivals = || node::siblings(&self.nodes, *latest).filter(|rival| rival.cost <= cost);
        // The test of dominance would catch a plain repeat too, but only after a survey.
        if rivals().any(|rival| rival.position == position) {
            return Ok(None);
        }
        self.ways.set(position.layout());
        self.ways.survey(position.stump(), &mut self.island);
        let dominates = |rival: &Node<W>| {
            let walk = self.island.cost_to(rival.position.stump());
            walk.is_some_and(|walk| rival.cost + walk <= cost)
        };
        if rivals().any(dominates) {
            return Ok(None);
        }
        let id = node::next_id(self.nodes.len())?;
        let node = Node { position, cost, parent, sibling: *latest, queued_below: 0 };
        self.nodes.push(node, meter)?;
        *latest = id;
        self.try_walk_to_goal(id, cost);
        Ok(Some(id))
    }

    /// Records the route that ends with a walk from a new node, if there is one and it is the best.
    #[inline]
    fn try_walk_to_goal(&mut self, id: NodeId, cost: u32) {
        if let Some(walk) = self.island.cost_to(self.graph.goal)
            && cost + walk < self.best_cost()
        {
            self.best = Some(Best { cost: cost + walk, last: id });
        }
    }

    /// Queues the successors that are due of a node whose island has been surveyed.
    #[inline]
    fn expand(&mut self, id: NodeId, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let Node { position, cost, queued_below, .. } = self.nodes[id as usize];
        let layout = position.layout();
        self.bound.set(layout, &self.ways);
        // Only the start of a search from the middle of a game can have a log in hand.
        let load = if id == ROOT { self.graph.load_in(layout) } else { Load::EMPTY };
        // The node was queued under a bound from its parent's layout. If its own is higher, it
        // waits. That bound assumes empty hands.
        let estimate = cost + self.bound.at(position.stump());
        if load == Load::EMPTY && estimate > self.agenda.level {
            return self.agenda.push(estimate, Task::Resume(id), meter);
        }

        let due_below = self.agenda.level + self.agenda.window(self.nodes.len()) + 1;
        self.nodes[id as usize].queued_below = due_below;
        let mut expansion = Expansion {
            graph: self.graph,
            bound: &self.bound,
            agenda: &mut self.agenda,
            parent: id,
            layout,
            cost,
            due: queued_below..due_below.min(self.ceiling),
            next_due: NEVER,
        };
        match self.graph.length_of(load) {
            None => {
                expansion.move_each_log(&self.island, &mut self.ways, &mut self.carrying, meter)?;
            }
            Some(length) => expansion.place_log_in_hand(&self.island, length.gaps, meter)?,
        }
        expansion.finish(meter)
    }

    /// The best route that has been found.
    #[inline(never)]
    pub(super) fn solution(&self, meter: &mut Meter<'_>) -> Found<Solution> {
        let Some(best) = self.best else { return Ok(None) };
        let mut positions = Metered::EMPTY;
        for node in node::ancestry(&self.nodes, best.last) {
            positions.push(node.position, meter)?;
        }
        positions.reverse();
        self.graph.route_through(&positions[1..], meter).map(Some)
    }
}
