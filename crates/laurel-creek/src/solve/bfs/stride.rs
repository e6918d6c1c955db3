//! The states that are expanded at a time, and what comes of them.

use super::machine::Machine;
use super::packed::{self, Packed};

/// States expanded between checks that the queue has room.
pub(super) const STRIDE: usize = 128;

/// Some states of one layer.
pub(super) struct Stride<'s> {
    pub(super) machine: &'s Machine,
    pub(super) states: &'s [Packed],
    /// It is 1 unless they are seeds, which have no move to undo.
    pub(super) has_undo: u8,
}

impl Stride<'_> {
    /// A bit for each move that is worth trying from `state`.
    #[inline(always)]
    pub(super) fn tried(&self, state: Packed) -> u8 {
        let undo = self.has_undo << packed::undo(state);
        self.machine.tried[packed::stump(state) as usize] & !undo
    }
}

/// The new states that a stride leads to.
#[derive(Default)]
pub(super) struct Discovered {
    pub(super) count: usize,
    /// Whether one of them is at the goal.
    pub(super) has_won: bool,
}
