//! A small board's state as a 32-bit word.
//!
//! ```text
//!   31    27   25                   4 3     0
//!   | hand |  |       layout         | stump |
//! ```
//!
//! The hand names the carried length, though the layout implies it. That makes picking up and
//! putting down the same exclusive or, and legal under one mask.

pub(super) type Packed = u32;

pub(super) const MOST_GAPS: usize = 22;
pub(super) const MOST_STUMPS: usize = 16;

pub(super) const STUMP: Packed = 0xF;
pub(super) const LAYOUT_SHIFT: usize = 4;
pub(super) const HAND_SHIFT: usize = 27;
pub(super) const HAND: Packed = !0 << HAND_SHIFT;
/// The bit between the hand and the layout, which no state has.
pub(super) const NEVER: Packed = 1 << 26;

/// The goal's number here. The start's is 0.
pub(super) const GOAL: u32 = 1;

#[inline]
pub(super) fn stump(state: Packed) -> u32 {
    state & STUMP
}

/// The layout, as a number.
#[inline]
pub(super) fn layout(state: Packed) -> usize {
    (state & !HAND) as usize >> LAYOUT_SHIFT
}

#[inline]
pub(super) fn is_carrying(state: Packed) -> bool {
    state & HAND != 0
}
