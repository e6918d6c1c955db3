//! The ways off each stump. They are the same at every width of state.

use grid_core::Dir;

use super::position::{FIRST_GAP, GapId, Layout};
use crate::solve::river::{River, Stump};

/// One side of a stump.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    /// The gap on this side, unless it is a bridge.
    pub(crate) gap: Option<GapId>,
    pub(crate) to: Stump,
    pub(crate) dir: Dir,
}

impl Exit {
    /// Whether its gap is one of `gaps`. A bridge is in no set.
    #[inline]
    pub(crate) fn is_among<const W: usize>(self, gaps: Layout<W>) -> bool {
        // This does not branch: a bridge tests a bit below `FIRST_GAP`, which no set of gaps has.
        const NOT_A_GAP: usize = 0;
        gaps.has(self.gap.map_or(NOT_A_GAP, usize::from))
    }

    /// Its gap as a set, which is empty for a bridge.
    #[inline]
    pub(crate) fn gaps<const W: usize>(self) -> Layout<W> {
        self.gap.map_or(Layout::EMPTY, Layout::only)
    }

    /// Whether it can be walked.
    #[inline]
    pub(crate) fn is_open<const W: usize>(self, layout: Layout<W>) -> bool {
        self.gap.is_none() | self.is_among(layout)
    }
}

/// The sides of one stump that lead somewhere.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    /// The first `len` count.
    sides: [Exit; 4],
    len: u8,
}

impl Exits {
    const NONE: Self = Self { sides: [Exit { gap: None, to: 0, dir: Dir::Up }; 4], len: 0 };

    /// The exits of each stump. The movable gaps are numbered in the river's order.
    pub(super) fn of_each_stump(river: &River) -> Vec<Self> {
        let mut exits = vec![Self::NONE; river.stumps];
        let mut next_gap = FIRST_GAP;
        for link in &river.links {
            let mut gap = None;
            if !link.is_bridge {
                gap = Some(GapId::new(next_gap));
                next_gap += 1;
            }
            for approach in link.approaches() {
                let exit = Exit { gap, to: approach.to, dir: approach.dir };
                exits[usize::from(approach.from)].push(exit);
            }
        }
        exits
    }

    fn push(&mut self, exit: Exit) {
        self.sides[usize::from(self.len)] = exit;
        self.len += 1;
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[Exit] {
        &self.sides[..usize::from(self.len)]
    }
}
