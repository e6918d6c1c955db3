//! Spreading some puzzles evenly over a range of costs.

use grid_core::Cost;

use super::spec::WIDEST_COST_GAP;
use super::{Generate, Spec};

/// Each puzzle may miss its mark by this part of a step, as one exact cost can be far harder to hit.
const LEEWAYS_A_STEP: Cost = 4;

impl<P: Generate> Spec<P> {
    /// The spec of the puzzle at `index` among `count`, easiest first, whose costs go from the least
    /// of this spec to its greatest. No puzzle can then cost more than a later one.
    #[must_use]
    pub fn graded(&self, index: usize, count: usize) -> Self {
        let range = self.most() - self.least();
        let steps = (count as Cost - 1).max(1);
        let leeway = range / steps / LEEWAYS_A_STEP;
        let offset = u128::from(range - leeway) * index as u128 / u128::from(steps);
        let mark = self.least() + offset as Cost;
        let between = |least: Cost| {
            let request = self.request.clone().min_cost(least).max_cost(least + leeway);
            Self::new(self.style.clone(), self.options, request)
        };
        // Not every cost occurs: a die comes home in an even number of rolls.
        let higher = (mark..=self.most() - leeway).take(WIDEST_COST_GAP);
        let lower = (self.least()..mark).rev().take(WIDEST_COST_GAP);
        let mut specs = higher.chain(lower).map(between);
        specs.find(|spec| spec.check().is_ok()).unwrap_or_else(|| between(mark))
    }
}
