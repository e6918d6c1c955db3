//! A small board's state as a 32-bit word.
//!
//! ```text
//!   31   29 28  26 25                   4 3     0
//!   | undo | hand |       layout         | stump |
//! ```
//!
//! The hand names the carried length, though the layout implies it. That makes picking up and
//! putting down the same exclusive or, and legal under one mask.
//!
//! The undo is the number of the move that leads back to where the state was found from. It is no
//! part of the state, but it spares trying about half of all legal moves.

pub(super) type Packed = u32;

pub(super) const MOST_GAPS: usize = 22;
pub(super) const MOST_STUMPS: usize = 16;
pub(super) const MOST_LENGTHS: u8 = 7;

pub(super) const STUMP: Packed = 0xF;
pub(super) const LAYOUT_SHIFT: usize = 4;
pub(super) const HAND_SHIFT: usize = 26;
pub(super) const HAND: Packed = (MOST_LENGTHS as Packed) << HAND_SHIFT;
pub(super) const UNDO_SHIFT: usize = 29;

/// The goal's number here. The start's is 0.
pub(super) const GOAL: u32 = 1;

#[inline]
pub(super) fn stump(state: Packed) -> u32 {
    state & STUMP
}

/// The layout, as a number.
#[inline]
pub(super) fn layout(state: Packed) -> usize {
    (state as usize >> LAYOUT_SHIFT) % (1 << MOST_GAPS)
}

#[inline]
pub(super) fn is_carrying(state: Packed) -> bool {
    state & HAND != 0
}

#[inline]
pub(super) fn undo(state: Packed) -> u32 {
    state >> UNDO_SHIFT
}

#[inline]
pub(super) fn without_undo(state: Packed) -> Packed {
    state % (1 << UNDO_SHIFT)
}
