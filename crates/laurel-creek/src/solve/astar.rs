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

use grid_core::{Limit, Meter};
use rustc_hash::FxHashMap;

use super::agenda::{Agenda, NodeId, Task};
use super::bits::Bits;
use super::bound::Bound;
use super::graph::{Graph, Layout, Position};
use super::pattern::Pattern;
use super::walkways::{Island, Walkways};

const NO_NODE: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    position: Position<W>,
    cost: u32,
    parent: NodeId,
    /// The node that reached the same layout before this one.
    sibling: NodeId,
    /// Its successors with estimates below this have been queued.
    queued_below: u32,
}

/// Where a search stands.
pub(super) enum Status<const W: usize> {
    /// The least cost, and the position after each placement, from the start on.
    Solved(u32, Vec<Position<W>>),
    Unsolvable,
    Paused,
}

pub(super) struct Search<'s, const W: usize> {
    graph: &'s Graph<W>,
    bound: Bound<'s, W>,
    nodes: Vec<Node<W>>,
    /// The latest node of each layout.
    latest: FxHashMap<Layout<W>, NodeId>,
    agenda: Agenda,
    /// The cheapest route found, and its last node.
    best: Option<(u32, NodeId)>,
    ways: Walkways<'s, W>,
    island: Island<W>,
    carrying: Island<W>,
}

impl<'s, const W: usize> Search<'s, W> {
    pub(super) fn new(
        graph: &'s Graph<W>,
        pattern: &'s Pattern<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut search = Self {
            graph,
            bound: Bound::new(graph, pattern),
            nodes: Vec::new(),
            latest: FxHashMap::default(),
            agenda: Agenda::default(),
            best: None,
            ways: Walkways::new(graph),
            island: Island::new(),
            carrying: Island::new(),
        };
        search.admit(graph.start, 0, NO_NODE, meter)?;
        search.agenda.push(0, Task::Resume(0), meter)?;
        Ok(search)
    }

    /// Searches until it has an answer, or `most` nodes.
    pub(super) fn run(&mut self, most: usize, meter: &mut Meter<'_>) -> Result<Status<W>, Limit> {
        while self.nodes.len() < most {
            let best = self.best.map_or(u32::MAX, |(cost, _)| cost);
            let id = match self.agenda.pop(best, meter) {
                None => return Ok(self.verdict()),
                Some(Task::Resume(id)) => {
                    let position = self.nodes[id as usize].position;
                    self.ways.set(position.layout());
                    self.ways.survey(position.stump(), &mut self.island);
                    Some(id)
                }
                Some(Task::Place { parent, from, to, stump, cost }) => {
                    let before = self.nodes[parent as usize];
                    let layout = before.position.layout() & !Bits::only(from) | Bits::only(to);
                    self.admit(
                        Position::new(layout, stump),
                        before.cost + u32::from(cost),
                        parent,
                        meter,
                    )?
                }
            };
            if let Some(id) = id {
                meter.count(1)?;
                self.expand(id, meter)?;
            }
        }
        Ok(Status::Paused)
    }

    fn verdict(&self) -> Status<W> {
        let Some((cost, last)) = self.best else { return Status::Unsolvable };
        let node = |id: NodeId| self.nodes.get(id as usize);
        let line = std::iter::successors(node(last), |child| node(child.parent));
        let mut positions: Vec<_> = line.map(|node| node.position).collect();
        positions.reverse();
        Status::Solved(cost, positions)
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
        meter.reserve_entry(&mut self.latest)?;
        let latest = self.latest.entry(position.layout()).or_insert(NO_NODE);
        let node = |id: NodeId| self.nodes.get(id as usize);
        let rivals = std::iter::successors(node(*latest), |rival| node(rival.sibling))
            .filter(|rival| rival.cost <= cost);
        if rivals.clone().any(|rival| rival.position == position) {
            return Ok(None);
        }
        self.ways.set(position.layout());
        self.ways.survey(position.stump(), &mut self.island);
        if rivals.into_iter().any(|rival| {
            self.island
                .cost_to(rival.position.stump())
                .is_some_and(|walk| rival.cost + walk <= cost)
        }) {
            return Ok(None);
        }
        let id = NodeId::try_from(self.nodes.len())
            .ok()
            .filter(|&id| id != NO_NODE)
            .ok_or(Limit::Memory)?;
        let sibling = std::mem::replace(latest, id);
        meter.push(&mut self.nodes, Node { position, cost, parent, sibling, queued_below: 0 })?;
        if let Some(total) = self.island.cost_to(self.graph.goal).map(|walk| cost + walk)
            && self.best.is_none_or(|(best, _)| total < best)
        {
            self.best = Some((total, id));
        }
        Ok(Some(id))
    }

    /// Queues the successors that are due of a node whose island has been surveyed.
    #[inline]
    fn expand(&mut self, id: NodeId, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let Self { graph, bound, agenda, ways, island, carrying, .. } = self;
        let window = agenda.window(self.nodes.len());
        let node = &mut self.nodes[id as usize];
        let (layout, cost) = (node.position.layout(), node.cost);
        bound.set(layout, ways);
        // Only the start of a search from the middle of a game can have a log in hand.
        let in_hand = graph.in_hand(layout, !Bits::EMPTY).filter(|_| id == 0);
        let estimate = cost + bound.from(node.position.stump());
        if in_hand.is_none() && estimate > agenda.level {
            return agenda.push(estimate, Task::Resume(id), meter);
        }
        let due = node.queued_below..agenda.level + window + 1;
        node.queued_below = due.end;
        let mut next_due = u32::MAX;
        let footing = !Bits::only(graph.goal);
        let beside = graph.gaps_beside(island.stumps & footing);
        let mut put_down = |carrying: &Island<W>, from: usize, gaps: Layout<W>, spent: u32| {
            for to in gaps.iter() {
                let bounds = bound.after(layout & !Bits::only(from) | Bits::only(to), to);
                for (stump, bound) in graph.slot(to).ends.into_iter().zip(bounds) {
                    let Some(walk) = carrying.cost_to(stump).filter(|_| stump != graph.goal) else {
                        continue;
                    };
                    let step = spent + walk + 1;
                    let estimate = cost + step + bound;
                    if due.contains(&estimate) {
                        let task = Task::Place {
                            parent: id,
                            from: from as u16,
                            to: to as u16,
                            stump,
                            cost: step as u16,
                        };
                        agenda.push(estimate, task, meter)?;
                    } else if estimate >= due.end {
                        next_due = next_due.min(estimate);
                    }
                }
            }
            Ok(())
        };
        let clear = |gaps: Layout<W>, logs: Layout<W>| {
            gaps.iter().fold(gaps, |clear, gap| {
                clear ^ Bits::only_if(graph.slot(gap).blockers.meets(logs), gap)
            })
        };
        if let Some(fits) = in_hand {
            put_down(island, 0, clear(beside & fits, layout), 0)?;
        } else {
            for from in (beside & layout).iter() {
                let (slot, lifted) = (graph.slot(from), layout ^ Bits::only(from));
                let free = beside & slot.peers & !layout;
                for stump in
                    slot.ends.into_iter().filter(|&stump| stump != graph.goal && !free.is_empty())
                {
                    let walk = island.cost_to(stump).expect("a log beside the island is on it");
                    ways.survey_without(from, stump, carrying);
                    let gaps = clear(free & graph.gaps_beside(carrying.stumps & footing), lifted);
                    put_down(carrying, from, gaps, walk + graph.prices.pick_up)?;
                }
            }
        }
        if next_due == u32::MAX { Ok(()) } else { agenda.push(next_due, Task::Resume(id), meter) }
    }
}
