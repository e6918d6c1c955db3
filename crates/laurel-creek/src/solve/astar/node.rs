//! The nodes of A*. They lie in one vector, and name each other by index.

use std::iter::successors;

use grid_core::Limit;

use crate::solve::graph::Position;

pub(super) type NodeId = u32;

/// The node that the search begins with.
pub(super) const ROOT: NodeId = 0;
/// The end of a chain of nodes. It is beyond every vector, so looking it up finds nothing.
pub(super) const NO_NODE: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    pub(super) position: Position<W>,
    /// The cost of getting here.
    pub(super) cost: u32,
    pub(super) parent: NodeId,
    /// The node that reached the same layout before this one.
    pub(super) sibling: NodeId,
    /// Its successors with estimates below this have been queued.
    pub(super) queued_below: u32,
}

/// The number for a node that follows `count` others.
#[inline]
pub(super) fn next_id(count: usize) -> Result<NodeId, Limit> {
    if count < NO_NODE as usize { Ok(count as NodeId) } else { Err(Limit::Memory) }
}

/// The node `latest`, and all the earlier ones of its layout.
#[inline]
pub(super) fn siblings<const W: usize>(
    nodes: &[Node<W>],
    latest: NodeId,
) -> impl Iterator<Item = &Node<W>> {
    successors(nodes.get(latest as usize), |node| nodes.get(node.sibling as usize))
}

/// The node `last`, its parent, and so on to the root.
pub(super) fn ancestry<const W: usize>(
    nodes: &[Node<W>],
    last: NodeId,
) -> impl Iterator<Item = &Node<W>> {
    successors(nodes.get(last as usize), |node| nodes.get(node.parent as usize))
}
