//! A small board's moves, as masks on its [packed](super::packed) states.
//!
//! The four sides of a stump are tested together, one in each lane of a vector.

use grid_core::Dir;
use grid_core::simd::Avx2;
use wide::u32x4;

use super::packed::{self, GOAL, MOST_STUMPS, Packed};
use crate::Move;
use crate::solve::river::Stump;

/// The moves from a state: a walk to each side, and then a pick-up or put-down on each side.
pub(super) const MOVES: usize = 8;
/// The walks among them.
const WALKS: u8 = 0b1111;

/// The four sides of a stump, in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Sides {
    /// The bits that a walk needs.
    pub(super) footing: [Packed; 4],
    /// The bits that decide a pick-up or a put-down: the hand, the gap, and those that cross it.
    pub(super) watched: [Packed; 4],
    /// The bits that a walk flips, in a state that has no undo.
    pub(super) walking: [Packed; 4],
    /// The same, for a pick-up or a put-down.
    pub(super) handling: [Packed; 4],
    /// What the watched bits must be for a put-down: the gap's length, in hand. For a pick-up they
    /// must be the footing.
    pub(super) held: [Packed; 4],
}

pub(super) struct Machine {
    pub(super) sides: [Sides; MOST_STUMPS],
    /// The river's number for each stump here.
    pub(super) stumps: [Stump; MOST_STUMPS],
    /// For each stump, which of its eight moves are tried: never one on a side with no gap, nor
    /// the handling of a bridge.
    pub(super) tried: [u8; MOST_STUMPS],
    /// The number of movable gaps.
    pub(super) gaps: usize,
    pub(super) start: Packed,
    /// Without this, the search runs on portable code.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(super) avx2: Option<Avx2>,
}

impl Machine {
    /// Leaves out each walk to a stump that has no other gap, unless it is the goal. All that can
    /// be done there is to lift the log just crossed, put it back, and return.
    #[inline]
    pub(super) fn skip_dead_ends(&mut self) {
        let tried = self.tried;
        for (stump, sides) in self.sides.iter().enumerate() {
            let open = tried[stump] & WALKS;
            let is_dead_end = open.is_power_of_two() & (stump != GOAL as usize);
            // This does not branch. For any other stump it picks some side, and clears nothing.
            let side = open.trailing_zeros() as usize % 4;
            let neighbour = stump ^ packed::stump(sides.walking[side]) as usize;
            let way_in = Dir::ALL[side].opposite();
            self.tried[neighbour] &= !(u8::from(is_dead_end) << way_in as usize);
        }
    }

    /// The number of rows that a table of its states needs.
    #[inline]
    pub(super) fn layouts(&self) -> usize {
        1 << self.gaps
    }

    /// Writes where each move leads, and returns a bit for each that the logs allow.
    #[inline]
    pub(super) fn moves(&self, state: Packed, targets: &mut [Packed; MOVES]) -> u8 {
        let sides = &self.sides[packed::stump(state) as usize];
        let footing = u32x4::from(sides.footing);
        let held = u32x4::from(sides.held);
        let state = u32x4::splat(packed::without_undo(state));
        let watched = state & u32x4::from(sides.watched);

        let can_walk = (state & footing).simd_eq(footing);
        let can_pick_up = watched.simd_eq(footing);
        let can_put_down = watched.simd_eq(held);
        let legal = can_walk.to_bitmask() | ((can_pick_up | can_put_down).to_bitmask() << 4);

        let walked = state ^ u32x4::from(sides.walking);
        let handled = state ^ u32x4::from(sides.handling);
        targets[..4].copy_from_slice(&walked.to_array());
        targets[4..].copy_from_slice(&handled.to_array());
        legal as u8
    }

    /// The move from one state to another, if there is one.
    #[inline]
    pub(super) fn move_between(&self, from: Packed, to: Packed) -> Option<Move> {
        // A move changes at most one gap, which rules out most pairs at once.
        let changed = packed::layout(from) ^ packed::layout(to);
        if changed & changed.wrapping_sub(1) != 0 {
            return None;
        }
        let mut targets = [0; MOVES];
        let legal = self.moves(from, &mut targets) & self.tried[packed::stump(from) as usize];
        let index = (0..MOVES).find(|&index| (legal >> index) & 1 != 0 && targets[index] == to)?;
        let dir = Dir::ALL[index % 4];
        Some(if index < 4 {
            Move::Walk(dir)
        } else if packed::is_carrying(from) {
            Move::PutDown(dir)
        } else {
            Move::PickUp(dir)
        })
    }
}
