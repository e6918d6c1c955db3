//! A reason why the goal is out of reach.

use std::ops::{BitAnd, BitOr};

use crate::solve::bits::Bits;
use crate::solve::graph::Layout;

/// A gap that begins full is seldom bare, so asking for that rules out as much as this many others.
const VACATED_WEIGHT: usize = 10;
/// The same, for asking that a gap be full.
const FULL_WEIGHT: usize = 3;

/// Some gaps that are bare and some that are full. It is kept for one stump, load and number of
/// moves, and says that from there, in every layout that it fits, those moves are too few.
#[derive(Clone, Copy)]
pub(super) struct Nogood<const W: usize> {
    pub(super) bare: Layout<W>,
    pub(super) full: Layout<W>,
}

impl<const W: usize> Nogood<W> {
    /// The nogood that fits every layout.
    pub(super) const ALWAYS: Self = Self { bare: Bits::EMPTY, full: Bits::EMPTY };

    #[inline(always)]
    pub(super) fn fits(&self, layout: Layout<W>) -> bool {
        ((self.bare & layout) | (self.full & !layout)).is_empty()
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

    /// A rough measure of how many fewer layouts `known` would fit if this were joined to it.
    #[inline(always)]
    pub(super) fn price(&self, known: &Self, start: Layout<W>) -> usize {
        let bare = self.bare & !known.bare;
        let full = self.full & !known.full;
        bare.len() + VACATED_WEIGHT * (bare & start).len() + FULL_WEIGHT * full.len()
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
