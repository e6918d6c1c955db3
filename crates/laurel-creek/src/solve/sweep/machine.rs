//! A small board's moves, as masks on its [packed](super::packed) states.
//!
//! The four sides of a stump are tested together, one in each lane of a vector.

use grid_core::Dir;
use wide::u32x4;

use super::packed::{self, GOAL, MOST_STUMPS, NEVER, Packed, STUMP};
use crate::Move;
use crate::solve::river::Stump;

/// The moves from a state: a walk to each side, and then a pick-up or put-down on each side.
pub(super) const MOVES: usize = 8;

/// The four sides of a stump, in the order of [`Dir::ALL`].
#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// The bits that a walk needs.
    pub(super) footing: [Packed; 4],
    /// The stump that a walk reaches.
    pub(super) to: [Packed; 4],
    /// The bits that decide a pick-up or a put-down: the hand, the gap, and those that cross it.
    pub(super) watched: [Packed; 4],
    /// What they must be for a put-down: the gap's length, in hand. For a pick-up it is `footing`.
    pub(super) held: [Packed; 4],
}

impl Sides {
    /// No gaps, and so no legal move.
    pub(super) const CLOSED: Self =
        Self { footing: [NEVER; 4], to: [0; 4], watched: [0; 4], held: [NEVER; 4] };

    /// A bit for each side that has a gap.
    #[inline]
    fn open(&self) -> u32 {
        let closed = u32x4::from(self.footing).simd_eq(u32x4::splat(NEVER));
        !closed.to_bitmask() & 0b1111
    }
}

pub(super) struct Machine {
    pub(super) sides: [Sides; MOST_STUMPS],
    /// The river's number for each stump here.
    pub(super) stumps: [Stump; MOST_STUMPS],
    /// For each stump, which of its eight moves are tried.
    pub(super) tried: [u8; MOST_STUMPS],
    /// The number of movable gaps.
    pub(super) gaps: usize,
    pub(super) start: Packed,
}

impl Machine {
    /// Leaves out each walk to a stump that has no other gap, unless it is the goal. All that can
    /// be done there is to lift the log just crossed, put it back, and return.
    #[inline]
    pub(super) fn skip_dead_ends(&mut self) {
        for (stump, sides) in self.sides.iter().enumerate() {
            let open = sides.open();
            let is_dead_end = open.is_power_of_two() & (stump != GOAL as usize);
            // This does not branch. For any other stump it picks some side, and clears nothing.
            let side = open.trailing_zeros() as usize % 4;
            let neighbour = sides.to[side] as usize % MOST_STUMPS;
            let way_in = Dir::ALL[side].opposite();
            self.tried[neighbour] &= !(u8::from(is_dead_end) << way_in as usize);
        }
    }

    /// The number of rows that a table of its states needs.
    #[inline]
    pub(super) fn layouts(&self) -> usize {
        1 << self.gaps
    }

    /// Writes where each move leads, and returns a bit for each that is legal.
    #[inline]
    pub(super) fn moves(&self, state: Packed, targets: &mut [Packed; MOVES]) -> u32 {
        let stump = packed::stump(state) as usize;
        let sides = &self.sides[stump];
        let footing = u32x4::from(sides.footing);
        let held = u32x4::from(sides.held);
        let state = u32x4::splat(state);
        let watched = state & u32x4::from(sides.watched);

        let is_bridge = footing.simd_eq(u32x4::splat(0));
        let can_walk = (state & footing).simd_eq(footing);
        let can_pick_up = watched.simd_eq(footing) & !is_bridge;
        let can_put_down = watched.simd_eq(held);
        let legal = can_walk.to_bitmask() | ((can_pick_up | can_put_down).to_bitmask() << 4);

        let walked = (state & u32x4::splat(!STUMP)) | u32x4::from(sides.to);
        let handled = state ^ (footing | held);
        targets[..4].copy_from_slice(&walked.to_array());
        targets[4..].copy_from_slice(&handled.to_array());
        legal & u32::from(self.tried[stump])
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
        let legal = self.moves(from, &mut targets);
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
