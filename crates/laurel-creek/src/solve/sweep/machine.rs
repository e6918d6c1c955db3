//! A small board's states as 32-bit words, and its moves as masks on them.
//!
//! ```text
//!   31    27   25                   4 3     0
//!   | hand |  |       layout         | stump |
//! ```
//!
//! The hand names the carried length, though the layout implies it. That makes picking up and
//! putting down the same exclusive or, and legal under one mask. The four sides of a stump are
//! tested together, one in each lane of a vector.

use grid_core::Dir;
use wide::{u8x32, u32x4};

use crate::Move;
use crate::gap::Gap;
use crate::solve::river::{River, Stump};

pub(super) type Packed = u32;

const MOST_GAPS: usize = 22;
pub(super) const MOST_LAYOUTS: usize = 1 << MOST_GAPS;
const MOST_STUMPS: usize = 16;
const STUMP: Packed = 0xF;
const LAYOUT_SHIFT: usize = 4;
const HAND_SHIFT: usize = 27;
const HAND: Packed = !0 << HAND_SHIFT;
/// A bit that no state has.
const NEVER: Packed = 1 << 26;

/// The goal's number here. The start's is 0.
pub(super) const GOAL: u32 = 1;

#[inline]
pub(super) fn stump(state: Packed) -> u32 {
    state & STUMP
}

/// The layout, as a number.
#[inline]
pub(super) fn row(state: Packed) -> usize {
    (state & !HAND) as usize >> LAYOUT_SHIFT
}

pub(super) fn is_carrying(state: Packed) -> bool {
    state & HAND != 0
}

/// The four sides of a stump.
#[derive(Clone, Copy)]
struct Sides {
    /// The bits that a walk needs.
    footing: [Packed; 4],
    /// The stump that a walk reaches.
    to: [Packed; 4],
    /// The bits that decide a pick-up or a put-down: the hand, the gap, and those that cross it.
    watched: [Packed; 4],
    /// What they must be for a put-down: the gap's length, in hand. For a pick-up it is `footing`.
    held: [Packed; 4],
}

impl Sides {
    /// No gaps, and so no legal move.
    const CLOSED: Self =
        Self { footing: [NEVER; 4], to: [0; 4], watched: [0; 4], held: [NEVER; 4] };
}

pub(super) struct Machine {
    sides: [Sides; MOST_STUMPS],
    /// The river's number for each stump here.
    stumps: [Stump; MOST_STUMPS],
    /// For each stump, which of its eight moves are tried.
    tried: [u8; MOST_STUMPS],
    gaps: usize,
    pub(super) start: Packed,
}

impl Machine {
    /// The machine for `river`, if that is small enough.
    #[inline]
    pub(super) fn new(river: &River) -> Option<Self> {
        let mut extents = Extents::default();
        let (mut gaps, mut hands) = (0, [0u8; 256]);
        for span in river.movable() {
            if gaps == MOST_GAPS {
                return None;
            }
            extents.set(gaps, span.gap);
            gaps += 1;
            hands[usize::from(span.gap.len)] = gaps as u8;
        }
        let hand = |len: u8| Packed::from(hands[usize::from(len)]) << HAND_SHIFT;
        let start = river.carried.map_or(0, hand);
        let mut this = Self {
            sides: [Sides::CLOSED; MOST_STUMPS],
            stumps: [0; MOST_STUMPS],
            tried: [!0; MOST_STUMPS],
            gaps,
            start,
        };
        let numbers = this.number_stumps(river)?;
        let mut next_bit = 1 << LAYOUT_SHIFT;
        for span in &river.spans {
            // A bridge needs no bit to walk on, and is never handled.
            let (mut footing, mut watched, mut held) = (0, 0, NEVER);
            if !span.is_bridge {
                (footing, held) = (next_bit, hand(span.gap.len));
                watched =
                    HAND | (extents.overlapping(span.gap) & ((1 << gaps) - 1)) << LAYOUT_SHIFT;
                this.start |= footing * Packed::from(span.has_log);
                next_bit <<= 1;
            }
            for (from, dir, to) in span.sides() {
                let [from, to] = [from, to].map(|stump| numbers[usize::from(stump)]);
                let (sides, side) =
                    (&mut this.sides[usize::from(from) % MOST_STUMPS], dir as usize);
                (sides.footing[side], sides.to[side]) = (footing, to.into());
                (sides.watched[side], sides.held[side]) = (watched, held);
            }
        }
        Some(this)
    }

    /// Numbers the stumps that are in use, and returns the new number of each.
    #[inline]
    fn number_stumps(&mut self, river: &River) -> Option<[u8; 256]> {
        let (mut numbers, mut count) = ([u8::MAX; 256], 0);
        let mut number = |stump: Stump| {
            let known = numbers[usize::from(stump)].min(count);
            count += u8::from(known == count);
            numbers[usize::from(stump)] = known;
            self.stumps.get_mut(usize::from(known)).map(|slot| *slot = stump)
        };
        number(river.start).and(number(river.goal))?;
        river
            .spans
            .iter()
            .try_for_each(|span| number(span.gap.ends[0]).and(number(span.gap.ends[1])))?;
        Some(numbers)
    }

    /// Leaves out each walk to a stump that has no other gap, unless it is the goal. All that can
    /// be done there is to lift the log just crossed, put it back, and return.
    #[inline]
    pub(super) fn shun_dead_ends(&mut self) {
        for (stump, sides) in self.sides.iter().enumerate() {
            let open = !u32x4::from(sides.footing).simd_eq(u32x4::splat(NEVER)).to_bitmask() & 0xF;
            let side = open.trailing_zeros() as usize % 4;
            let is_dead_end = open.is_power_of_two() & (stump != GOAL as usize);
            self.tried[sides.to[side] as usize % MOST_STUMPS] &=
                !(u8::from(is_dead_end) << (Dir::ALL[side].opposite() as usize));
        }
    }

    /// The number of rows that a table of its states needs.
    pub(super) fn layouts(&self) -> usize {
        1 << self.gaps
    }

    /// Writes where each of the four walks and the four handlings leads, and returns which are legal.
    #[inline]
    pub(super) fn moves(&self, state: Packed, targets: &mut [Packed; 8]) -> u32 {
        let tried = self.tried[stump(state) as usize];
        let Sides { footing, to, watched, held } = self.sides[stump(state) as usize];
        let [footing, to, watched, held] = [footing, to, watched, held].map(u32x4::from);
        let (state, none) = (u32x4::splat(state), u32x4::splat(0));
        let walks = (state & footing).simd_eq(footing);
        let pick_ups = (state & watched).simd_eq(footing) & !footing.simd_eq(none);
        let handlings = pick_ups | (state & watched).simd_eq(held);
        targets[..4].copy_from_slice(&(state & u32x4::splat(!STUMP) | to).to_array());
        targets[4..].copy_from_slice(&(state ^ (footing | held)).to_array());
        (walks.to_bitmask() | handlings.to_bitmask() << 4) & u32::from(tried)
    }

    /// The move from one state to another, if there is one.
    #[inline]
    pub(super) fn step(&self, from: Packed, to: Packed) -> Option<Move> {
        if (row(from) ^ row(to)) & (row(from) ^ row(to)).wrapping_sub(1) != 0 {
            return None;
        }
        let mut targets = [0; 8];
        let legal = self.moves(from, &mut targets);
        let index = (0..8).find(|&index| legal >> index & 1 != 0 && targets[index] == to)?;
        let handling = if is_carrying(from) { Move::PutDown } else { Move::PickUp };
        Some(if index < 4 { Move::Walk(Dir::ALL[index]) } else { handling(Dir::ALL[index - 4]) })
    }

    /// A state's stump on the river, and whether each movable gap holds a log.
    pub(super) fn unpack(&self, state: Packed) -> (Stump, Vec<bool>) {
        (
            self.stumps[stump(state) as usize],
            (0..self.gaps).map(|gap| row(state) >> gap & 1 != 0).collect(),
        )
    }
}

/// The first and last row and column of each gap, a gap to a lane.
#[derive(Default)]
struct Extents([[u8; 32]; 4]);

impl Extents {
    #[inline]
    fn set(&mut self, lane: usize, gap: Gap) {
        for (lanes, bound) in self.0.iter_mut().zip(gap.extent) {
            lanes[lane % 32] = bound;
        }
    }

    /// The lanes whose gaps share a cell with `gap`.
    #[inline]
    fn overlapping(&self, gap: Gap) -> u32 {
        let [top, left, bottom, right] = self.0.map(u8x32::from);
        let [my_top, my_left, my_bottom, my_right] = gap.extent.map(u8x32::splat);
        let rows_apart = top.saturating_sub(my_bottom) | my_top.saturating_sub(bottom);
        let cols_apart = left.saturating_sub(my_right) | my_left.saturating_sub(right);
        (rows_apart | cols_apart).simd_eq(u8x32::splat(0)).to_bitmask()
    }
}
