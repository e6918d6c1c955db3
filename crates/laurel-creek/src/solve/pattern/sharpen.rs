//! Choosing what a pattern tracks.
//!
//! The next length to track is one that the present pattern's best route cheats with, if any such
//! can be afforded, and among those the one whose logs have the fewest arrangements.

use grid_core::{Found, Meter};

use super::Pattern;
use crate::solve::graph::{Graph, Layout, Length};

/// A new pattern may take one part in this many of the memory that is left.
const MEMORY_SHARE: usize = 4;

impl<const W: usize> Pattern<W> {
    /// A pattern of at most `most` layouts that tracks more than this, if one is worth having.
    pub(in crate::solve) fn sharpened(
        &self,
        graph: &Graph<W>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Found<Self> {
        let most = most.min(meter.spare_bytes() / MEMORY_SHARE / Self::bytes_a_layout(graph));
        let mut sharpest: Option<Self> = None;
        loop {
            let current = sharpest.as_ref().unwrap_or(self);
            if !current.is_solvable(graph) {
                break;
            }
            let cheats = current.cheats(graph, meter)?;
            let Some(gaps) = current.next_to_track(graph, cheats, most) else { break };
            let Some(sharper) = Self::build(graph, current.tracked | gaps, most, meter)? else {
                break;
            };
            sharpest = Some(sharper);
        }
        Ok(sharpest)
    }

    /// About how much memory a pattern takes for each of its layouts, while it is being built.
    fn bytes_a_layout(graph: &Graph<W>) -> usize {
        3 * graph.stumps() + 10 * size_of::<Layout<W>>()
    }

    /// The gaps of the best length to add, if any can be afforded.
    fn next_to_track(&self, graph: &Graph<W>, cheats: Layout<W>, most: usize) -> Option<Layout<W>> {
        let layouts = |length: &Length<W>| {
            arrangements(length.gaps.len(), length.logs).saturating_mul(self.len())
        };
        let untracked = graph.lengths.iter().filter(|length| !length.gaps.meets(self.tracked));
        // Many arrangements cannot be reached, so one that looks somewhat too large is worth a try.
        let affordable = untracked.filter(|length| layouts(length) / 2 <= most);
        let best = affordable.min_by_key(|length| {
            let is_honest = !length.gaps.meets(cheats);
            (is_honest, layouts(length))
        })?;
        Some(best.gaps)
    }
}

/// The ways to put `logs` logs in `gaps` gaps, or `usize::MAX` if there are very many.
fn arrangements(gaps: usize, logs: usize) -> usize {
    let mut ways: usize = 1;
    for taken in 0..logs.min(gaps - logs) {
        let Some(product) = ways.checked_mul(gaps - taken) else { return usize::MAX };
        ways = product / (taken + 1);
    }
    ways
}
