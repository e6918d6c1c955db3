//! The queue of A*: a bucket of tasks for each cost.

use grid_core::{Limit, Meter};

use super::river::Stump;

pub(super) type NodeId = u32;

/// Something to do when the bound reaches a certain value.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Queue more of a node's successors.
    Resume(NodeId),
    /// Make the node in which a log has gone from one gap to another.
    Place { parent: NodeId, from: u16, to: u16, stump: Stump, cost: u16 },
}

/// Tasks, by the least cost of a route that they could lead to.
#[derive(Default)]
pub(super) struct Agenda {
    buckets: Vec<Vec<Task>>,
    /// No route that has not been found costs less than this.
    pub(super) level: u32,
    len: usize,
}

impl Agenda {
    /// How far above the level a successor may be and still be queued. A wide window saves
    /// expanding a node again, and a narrow one saves memory once tasks far outnumber `nodes`.
    #[inline]
    pub(super) fn window(&self, nodes: usize) -> u32 {
        if self.len < 8 * nodes { 12 } else { 3 }
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        estimate: u32,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let index = estimate.max(self.level) as usize;
        while self.buckets.len() <= index {
            meter.push(&mut self.buckets, Vec::new())?;
        }
        self.len += 1;
        meter.push(&mut self.buckets[index], task)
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
            meter.release(std::mem::take(bucket).capacity() * size_of::<Task>());
            self.level += 1;
            meter.prove(self.level.into());
        }
        None
    }
}
