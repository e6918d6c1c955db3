//! A reason why the goal is out of reach.

use std::ops::{BitAnd, BitOr};

use super::Moves;
use crate::solve::bits::Bits;
use crate::solve::graph::{Layout, Load};
use crate::solve::river::Stump;

/// Where the player is, with what in hand, and how many moves are left.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) stump: Stump,
    pub(crate) load: Load,
    pub(crate) moves: Moves,
}

/// Some gaps that are bare and some that are full. It says of one [`Situation`] that, in every layout
/// that it fits and that a player can reach, the moves are too few.
#[derive(Clone, Copy)]
pub(crate) struct Nogood<const W: usize> {
    pub(crate) bare: Layout<W>,
    pub(crate) full: Layout<W>,
}

impl<const W: usize> Nogood<W> {
    /// The nogood that fits every layout.
    pub(super) const ALWAYS: Self = Self { bare: Bits::EMPTY, full: Bits::EMPTY };

    #[inline(always)]
    pub(super) fn fits(&self, layout: Layout<W>) -> bool {
        !self.bare.meets(layout) && !self.full.meets(!layout)
    }

    /// The same, saying nothing of `gaps`.
    #[inline(always)]
    pub(super) fn without(self, gaps: Layout<W>) -> Self {
        Self { bare: self.bare & !gaps, full: self.full & !gaps }
    }

    /// The same, with `gaps` taken as settled either way.
    #[inline(always)]
    pub(super) fn granting(self, gaps: Layout<W>) -> Self {
        Self { bare: self.bare | gaps, full: self.full | gaps }
    }

    /// How much it asks that `known` does not.
    #[inline(always)]
    pub(super) fn price(&self, known: &Self) -> usize {
        ((self.bare & !known.bare) | (self.full & !known.full)).len()
    }
}

/// What either asks.
impl<const W: usize> BitOr for Nogood<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { bare: self.bare | other.bare, full: self.full | other.full }
    }
}

/// What both ask.
impl<const W: usize> BitAnd for Nogood<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { bare: self.bare & other.bare, full: self.full & other.full }
    }
}
