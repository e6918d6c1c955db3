//! The packed state: a bit for each gap, and a byte for the player's stump.

use std::num::NonZeroU16;

use crate::solve::bits::Bits;
use crate::solve::river::Stump;

/// The gaps that hold a log. It implies the carried log, which is the one that is missing.
pub(crate) type Layout<const W: usize> = Bits<W>;

/// Gaps are numbered from here, which leaves a layout's low byte for a [`Position`]'s stump.
pub(crate) const FIRST_GAP: usize = 8;

/// A gap's number where it is stored. An `Option` of it takes no more room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GapId(NonZeroU16);

impl GapId {
    #[inline]
    pub(crate) fn new(gap: usize) -> Self {
        Self(NonZeroU16::new(gap as u16).expect("gaps are numbered from `FIRST_GAP`"))
    }
}

impl From<GapId> for usize {
    #[inline]
    fn from(gap: GapId) -> usize {
        gap.0.get().into()
    }
}

/// A layout and the player's stump, in one set of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<const W: usize>(Bits<W>);

impl<const W: usize> Position<W> {
    #[inline]
    pub(crate) fn new(layout: Layout<W>, stump: Stump) -> Self {
        Self(layout.with_low_byte(stump))
    }

    #[inline]
    pub(crate) fn layout(self) -> Layout<W> {
        self.0.with_low_byte(0)
    }

    #[inline]
    pub(crate) fn stump(self) -> Stump {
        self.0.low_byte()
    }
}
