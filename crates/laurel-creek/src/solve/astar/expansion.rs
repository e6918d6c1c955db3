//! The successors of a node: each log on its island, carried to each gap that it fits.

use std::ops::Range;

use grid_core::{Limit, Meter};

use super::agenda::{Agenda, NEVER, Task};
use super::bound::Bound;
use super::node::NodeId;
use crate::solve::graph::{GapId, Graph, Layout, Prices};
use crate::solve::walkways::{Island, Walkways};

/// One visit to a node, which queues those of its successors that are due.
pub(super) struct Expansion<'e, const W: usize> {
    pub(super) graph: &'e Graph<W>,
    /// The bounds for the node's layout.
    pub(super) bound: &'e Bound<'e, W>,
    pub(super) agenda: &'e mut Agenda,
    pub(super) parent: NodeId,
    pub(super) layout: Layout<W>,
    /// The cost of getting to the node.
    pub(super) cost: u32,
    /// The estimates to queue now. Lower ones were queued on an earlier visit.
    pub(super) due: Range<u32>,
    /// The least estimate that has been left for a later visit, or [`NEVER`].
    pub(super) next_due: u32,
}

/// The moment at which the player has a log in hand.
struct Carry<'c, const W: usize> {
    /// Where the log lay, unless it was in hand from the first.
    from: Option<GapId>,
    /// The logs that are still lying.
    layout: Layout<W>,
    /// The cost of the moves since the node.
    spent: u32,
    /// The stumps that the log can be carried to.
    island: &'c Island<W>,
}

impl<const W: usize> Expansion<'_, W> {
    /// Tries each log beside `island`, lifted from each of its ends. `carrying` is room to work in.
    #[inline]
    pub(super) fn move_each_log(
        &mut self,
        island: &Island<W>,
        ways: &mut Walkways<'_, W>,
        carrying: &mut Island<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let graph = self.graph;
        let beside = self.gaps_in_reach(island);
        for from in (beside & self.layout).iter() {
            let slot = graph.slot(from);
            let bare_peers = beside & slot.peers & !self.layout;
            if bare_peers.is_empty() {
                continue;
            }
            // Lifting a log may split the island, so the end that it is lifted from matters.
            for stump in slot.ends {
                if stump == graph.goal {
                    continue;
                }
                let walk = island.cost_to(stump).expect("a log beside the island is on it");
                ways.survey_without(from, stump, carrying);
                let carry = Carry {
                    from: Some(GapId::new(from)),
                    layout: self.layout.without(from),
                    spent: walk + graph.prices.pick_up,
                    island: carrying,
                };
                self.put_down(&carry, bare_peers, meter)?;
            }
        }
        Ok(())
    }

    /// Tries each place beside `island` for the log in hand, which `fits` those gaps.
    #[cold]
    pub(super) fn place_log_in_hand(
        &mut self,
        island: &Island<W>,
        fits: Layout<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let carry = Carry { from: None, layout: self.layout, spent: 0, island };
        self.put_down(&carry, fits, meter)
    }

    /// Queues the node again for when the next of its successors falls due, if any is left.
    #[inline]
    pub(super) fn finish(self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.next_due == NEVER {
            return Ok(());
        }
        self.agenda.push(self.next_due, Task::Resume(self.parent), meter)
    }

    /// Tries the log in each of `gaps` that is clear, from each end that it can be carried to.
    #[inline]
    fn put_down(
        &mut self,
        carry: &Carry<'_, W>,
        gaps: Layout<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let graph = self.graph;
        let in_reach = gaps & self.gaps_in_reach(carry.island);
        for to in graph.unblocked(in_reach, carry.layout).iter() {
            let bounds = self.bound.after(carry.layout.with(to), to);
            for (stump, bound) in graph.slot(to).ends.into_iter().zip(bounds) {
                let Some(walk) = carry.island.cost_to(stump) else { continue };
                if stump == graph.goal {
                    continue;
                }
                let cost = carry.spent + walk + Prices::PUT_DOWN;
                let task = Task::Place {
                    parent: self.parent,
                    from: carry.from,
                    to: to as u16,
                    stump,
                    cost: cost as u16,
                };
                self.offer(self.cost + cost + bound, task, meter)?;
            }
        }
        Ok(())
    }

    /// Queues a successor if it is due.
    #[inline]
    fn offer(&mut self, estimate: u32, task: Task, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.due.contains(&estimate) {
            self.agenda.push(estimate, task, meter)?;
        } else if estimate >= self.due.end {
            self.next_due = self.next_due.min(estimate);
        }
        Ok(())
    }

    /// The gaps that can be handled from `island`. Nothing is done from the goal, which ends the game.
    #[inline]
    fn gaps_in_reach(&self, island: &Island<W>) -> Layout<W> {
        self.graph.gaps_beside(island.stumps.without(self.graph.goal))
    }
}
