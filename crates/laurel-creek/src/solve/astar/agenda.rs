//! The queue of A*: a bucket of tasks for each cost.

use grid_core::{Limit, Meter, Metered};

use super::node::NodeId;
use crate::solve::graph::GapId;
use crate::solve::river::Stump;

/// A cost above that of any route.
pub(super) const NEVER: u32 = u32::MAX;

const WIDE_WINDOW: u32 = 12;
const NARROW_WINDOW: u32 = 3;
/// With this many tasks for each node, the window narrows.
const CROWDED: usize = 8;

/// Something to do when the bound reaches a certain value.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Queue more of a node's successors.
    Resume(NodeId),
    /// Make the node in which a log has gone to another gap.
    Place {
        parent: NodeId,
        /// Where the log lay, unless the parent has it in hand.
        from: Option<GapId>,
        to: u16,
        /// The stump that it is put down from.
        stump: Stump,
        /// The cost of the moves since the parent.
        cost: u16,
    },
}

/// Tasks, by the least cost of a route that they could lead to.
#[derive(Default)]
pub(super) struct Agenda {
    buckets: Metered<Vec<Metered<Vec<Task>>>>,
    /// No route that has not been found costs less than this.
    pub(super) level: u32,
    len: usize,
}

impl Agenda {
    /// How far above the level a successor may be and still be queued. A wide window saves
    /// expanding a node again, and a narrow one saves memory once tasks far outnumber `nodes`.
    #[inline]
    pub(super) fn window(&self, nodes: usize) -> u32 {
        if self.len < CROWDED * nodes { WIDE_WINDOW } else { NARROW_WINDOW }
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        estimate: u32,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        // A successor's bound can be weaker than its parent's, but the level is already proven.
        let index = estimate.max(self.level) as usize;
        while self.buckets.len() <= index {
            self.buckets.push(Metered::EMPTY, meter)?;
        }
        self.len += 1;
        self.buckets[index].push(task, meter)
    }

    /// The latest of the most promising tasks, if they could lead to a route cheaper than `best`.
    #[inline]
    pub(super) fn pop(&mut self, best: u32, meter: &mut Meter<'_>) -> Option<Task> {
        while self.level < best {
            let bucket = self.buckets.get_mut(self.level as usize)?;
            if let Some(task) = bucket.pop() {
                self.len -= 1;
                return Some(task);
            }
            self.raise_level(meter);
        }
        None
    }

    /// Frees the bucket of the present level, which is empty, and moves on to the next.
    fn raise_level(&mut self, meter: &mut Meter<'_>) {
        self.buckets[self.level as usize] = Metered::EMPTY;
        self.level += 1;
        meter.prove(self.level.into());
    }
}
