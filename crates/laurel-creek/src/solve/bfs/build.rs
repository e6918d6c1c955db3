//! From a river to its [`Machine`]. On an easy board this takes as long as the search, so it too
//! avoids branches.

use grid_core::simd::Avx2;
use wide::u8x32;

use super::machine::{Machine, Sides};
use super::packed::{
    HAND, HAND_SHIFT, LAYOUT_SHIFT, MOST_GAPS, MOST_LENGTHS, MOST_STUMPS, Packed, UNDO_SHIFT,
};
use crate::gap::{Extent, Gap};
use crate::solve::river::{Link, River, Stump};
use crate::solve::walkways::PerStump;

impl Machine {
    /// The machine for `river`, if that is small enough.
    #[inline(always)]
    pub(super) fn new(river: &River) -> Option<Self> {
        let mut gaps = Gaps::new();
        for link in river.movable() {
            gaps.add(link.gap)?;
        }
        let mut numbering = Numbering::new();
        numbering.add_all(river)?;
        let mut machine = Self {
            sides: [Sides::default(); MOST_STUMPS],
            stumps: numbering.stumps,
            tried: [0; MOST_STUMPS],
            gaps: gaps.count,
            start: 0,
            avx2: Avx2::detect(),
        };
        if let Some(len) = river.carried {
            machine.start |= gaps.hand(len);
        }
        let mut next_bit = 1 << LAYOUT_SHIFT;
        for link in &river.links {
            let mut masks = Masks::BRIDGE;
            if !link.is_bridge {
                masks = gaps.masks(link.gap, next_bit);
                machine.start |= next_bit * Packed::from(link.has_log);
                next_bit <<= 1;
            }
            machine.connect(link, masks, &numbering);
        }
        Some(machine)
    }

    /// Makes `link` a side of each of its stumps.
    #[inline]
    fn connect(&mut self, link: &Link, masks: Masks, numbering: &Numbering) {
        for approach in link.approaches() {
            let from = numbering.of(approach.from);
            let stump = usize::from(from) % MOST_STUMPS;
            let sides = &mut self.sides[stump];
            let side = approach.dir as usize;
            let is_handled = u8::from(!link.is_bridge);
            self.tried[stump] |= (1 | (is_handled << 4)) << side;
            sides.walking[side] = Packed::from(from ^ numbering.of(approach.to))
                | undo(approach.dir.opposite() as usize);
            sides.handling[side] = masks.footing | masks.held | undo(4 + side);
            sides.footing[side] = masks.footing;
            sides.watched[side] = masks.watched;
            sides.held[side] = masks.held;
        }
    }
}

/// The bits that say that the move with this number leads back.
#[inline]
fn undo(number: usize) -> Packed {
    (number as Packed) << UNDO_SHIFT
}

/// One gap's lane of [`Sides`].
#[derive(Clone, Copy)]
struct Masks {
    footing: Packed,
    watched: Packed,
    held: Packed,
}

impl Masks {
    /// A bridge needs no bit to walk on, and is never handled.
    const BRIDGE: Self = Self { footing: 0, watched: 0, held: 0 };
}

/// The movable gaps. Their extents lie a gap to a lane, so that one is held against all at once.
struct Gaps {
    count: usize,
    tops: [u8; 32],
    lefts: [u8; 32],
    bottoms: [u8; 32],
    rights: [u8; 32],
    /// A name for each length that fits the hand, counted from 1, or else 0.
    names: [u8; 256],
    lengths: u8,
}

impl Gaps {
    #[inline]
    fn new() -> Self {
        let lanes = [0; 32];
        Self {
            count: 0,
            tops: lanes,
            lefts: lanes,
            bottoms: lanes,
            rights: lanes,
            names: [0; 256],
            lengths: 0,
        }
    }

    /// Adds a gap, unless there are too many gaps or lengths.
    #[inline]
    fn add(&mut self, gap: Gap) -> Option<()> {
        if self.count >= MOST_GAPS {
            return None;
        }
        self.tops[self.count] = gap.extent.top;
        self.lefts[self.count] = gap.extent.left;
        self.bottoms[self.count] = gap.extent.bottom;
        self.rights[self.count] = gap.extent.right;
        self.count += 1;
        let name = &mut self.names[usize::from(gap.len)];
        let is_new = u8::from(*name == 0);
        self.lengths += is_new;
        *name |= is_new * self.lengths;
        (self.lengths <= MOST_LENGTHS).then_some(())
    }

    /// The bits of a state that holds a log of `len` cells.
    #[inline]
    fn hand(&self, len: u8) -> Packed {
        Packed::from(self.names[usize::from(len)]) << HAND_SHIFT
    }

    /// The masks of `gap`, which has `bit` in a state.
    #[inline]
    fn masks(&self, gap: Gap, bit: Packed) -> Masks {
        let blockers = self.overlapping(gap.extent) << LAYOUT_SHIFT;
        Masks { footing: bit, watched: HAND | blockers, held: self.hand(gap.len) }
    }

    /// A bit for each gap that shares a cell with `extent`.
    #[inline]
    fn overlapping(&self, extent: Extent) -> u32 {
        // Each of these is how far the other gap lies beyond one edge, or 0 if it does not.
        let below = u8x32::from(self.tops).saturating_sub(u8x32::splat(extent.bottom));
        let above = u8x32::splat(extent.top).saturating_sub(u8x32::from(self.bottoms));
        let to_right = u8x32::from(self.lefts).saturating_sub(u8x32::splat(extent.right));
        let to_left = u8x32::splat(extent.left).saturating_sub(u8x32::from(self.rights));
        let overlaps = (below | above | to_right | to_left).simd_eq(u8x32::splat(0));
        let lanes_in_use = (1 << self.count) - 1;
        overlaps.to_bitmask() & lanes_in_use
    }
}

/// New numbers, from 0, for the stumps that are in use.
struct Numbering {
    /// The new number of each of the river's stumps, or `u8::MAX` if it has none yet.
    numbers: PerStump<u8>,
    /// The river's stump for each new number.
    stumps: [Stump; MOST_STUMPS],
    count: u8,
}

impl Numbering {
    #[inline]
    fn new() -> Self {
        Self { numbers: [u8::MAX; 256], stumps: [0; MOST_STUMPS], count: 0 }
    }

    /// Numbers the start, the goal, and then the rest, unless there are too many.
    #[inline]
    fn add_all(&mut self, river: &River) -> Option<()> {
        self.add(river.start)?;
        self.add(river.goal)?;
        for link in &river.links {
            let [first, second] = link.gap.ends;
            self.add(first)?;
            self.add(second)?;
        }
        Some(())
    }

    #[inline]
    fn add(&mut self, stump: Stump) -> Option<()> {
        // A number that has been given is below the count, so this keeps it, or takes the next.
        let number = self.of(stump).min(self.count);
        self.count += u8::from(number == self.count);
        self.numbers[usize::from(stump)] = number;
        *self.stumps.get_mut(usize::from(number))? = stump;
        Some(())
    }

    #[inline]
    fn of(&self, stump: Stump) -> u8 {
        self.numbers[usize::from(stump)]
    }
}
