//! The nogoods that need no search, which are read from a [`Pattern`].
//!
//! A route must end with empty hands, so a log that the pattern does not track costs one more move.

use grid_core::{Limit, Meter};

use super::Moves;
use super::nogood::{Nogood, Situation};
use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Layout, Load};
use crate::solve::pattern::Pattern;
use crate::solve::river::Stump;

pub(super) struct Guide<'g, const W: usize> {
    graph: &'g Graph<W>,
    /// The walk from each stump to the goal, if every gap were bridged.
    walks: Vec<u8>,
    pattern: Pattern<W>,
}

impl<'g, const W: usize> Guide<'g, W> {
    pub(super) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let pattern = Pattern::plain(graph, meter)?;
        let walks = pattern.distances(graph.start.layout()).to_vec();
        Ok(Self { graph, walks, pattern })
    }

    /// The gaps whose logs the pattern tracks.
    #[inline]
    pub(super) fn tracked(&self) -> Layout<W> {
        self.pattern.tracked
    }

    /// Whether even the pattern has no route.
    pub(super) fn has_disproof(&self) -> bool {
        !self.pattern.is_solvable(self.graph)
    }

    #[inline]
    pub(super) fn walk_from(&self, stump: Stump) -> Moves {
        self.walks[usize::from(stump)].into()
    }

    /// Whether the moves are too few in any layout.
    #[inline]
    pub(super) fn is_too_far(&self, Situation { stump, load, moves }: Situation) -> bool {
        let is_loaded = load != Load::EMPTY;
        self.walk_from(stump) + Moves::from(is_loaded) > moves
            || (is_loaded && stump == self.graph.goal)
    }

    /// Where the tracked logs lie, if that is enough to make the moves too few.
    ///
    /// With the load, those account for every tracked log. So in any real layout that the nogood
    /// fits, the other tracked gaps are bare, and the pattern's distance is the same.
    #[inline]
    pub(super) fn nogood(
        &self,
        Situation { stump, load, moves }: Situation,
        layout: Layout<W>,
    ) -> Option<Nogood<W>> {
        let tracked = self.tracked();
        if tracked.is_empty() {
            return None;
        }
        let distance = self.pattern.distances_if_known(layout)?[usize::from(stump)];
        let in_hand = self.graph.length_of(load);
        let tracked_in_hand = in_hand.filter(|length| length.gaps.meets(tracked));
        let to_put_down = in_hand.is_some() && tracked_in_hand.is_none();
        if Moves::from(distance) + Moves::from(to_put_down) <= moves {
            return None;
        }
        // A pretended layout may lack a log that is not in hand.
        let is_accounted_for = match tracked_in_hand {
            Some(length) => (layout & length.gaps).len() < length.logs,
            None => (layout & tracked).len() == self.pattern.logs,
        };
        is_accounted_for.then_some(Nogood { bare: Bits::EMPTY, full: layout & tracked })
    }

    /// Tries for a sharper pattern of at most `most` layouts, and says whether it has got one.
    pub(super) fn sharpen(&mut self, most: usize, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let Some(sharper) = self.pattern.sharpened(self.graph, most, meter)? else {
            return Ok(false);
        };
        self.pattern = sharper;
        Ok(true)
    }
}
