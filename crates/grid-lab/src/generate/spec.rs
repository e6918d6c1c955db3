//! All that is asked of the generator, and why it may not be met.

use grid_core::Cost;

use super::{Candidate, Generate};
use crate::{Request, Unmet};

/// Possible costs are never farther apart than this.
const WIDEST_COST_GAP: usize = 16;
/// A graded puzzle may miss its mark by this part of a step, as one exact cost can be far harder to
/// hit.
const LEEWAYS_A_STEP: Cost = 4;

/// A request, with the looks and the rules that it is made under.
#[derive(Clone, Debug)]
pub struct Spec<P: Generate> {
    /// The puzzle's looks.
    pub style: P::Style,
    /// The rules that its cost is taken under.
    pub options: P::Options,
    /// Its difficulty.
    pub request: Request,
    /// Whether it should be as hard as possible.
    pub hardest: bool,
}

impl<P: Generate> Spec<P> {
    /// The spec of an ordinary puzzle.
    pub fn new(style: P::Style, options: P::Options, request: Request) -> Self {
        Self { style, options, request, hardest: false }
    }

    /// The least cost that will do.
    pub fn least(&self) -> Cost {
        self.request.min_cost.unwrap_or(0)
    }

    /// The greatest cost that will do.
    pub fn most(&self) -> Cost {
        self.request.max_cost.unwrap_or(Cost::MAX)
    }

    /// Whether `cost` will do.
    pub fn admits(&self, cost: Cost) -> bool {
        (self.least()..=self.most()).contains(&cost)
    }

    /// Whether any cost that `is_possible` will do.
    pub fn admits_any(&self, is_possible: impl Fn(Cost) -> bool) -> bool {
        (self.least()..=self.most()).take(WIDEST_COST_GAP).any(is_possible)
    }

    /// The cost to design for: the least that will do, or for the hardest puzzle the greatest.
    pub fn ambition(&self) -> Cost {
        if self.hardest { self.most() } else { self.least() }
    }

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

    /// Refuses a spec that plainly cannot be met.
    pub fn check(&self) -> Result<(), Unmet> {
        self.check_request()?;
        P::check_possible(self).map_err(Unmet::Impossible)
    }

    /// Refuses a request that no puzzle could meet, whatever its looks.
    pub fn check_request(&self) -> Result<(), Unmet> {
        let Request { min_cost, max_cost, unique, tight, tricky, unsolvable, .. } = self.request;
        let reason = if self.least() > self.most() {
            format!("the least cost, {}, is above the greatest, {}", self.least(), self.most())
        } else if unsolvable && tight {
            "an unsolvable puzzle cannot be tight, as it needs none of its pieces".to_owned()
        } else if unsolvable && tricky {
            "an unsolvable puzzle cannot be tricky, as that is measured on a route".to_owned()
        } else if unsolvable && (unique || min_cost.is_some() || max_cost.is_some()) {
            "an unsolvable puzzle has no route, and so no cost".to_owned()
        } else {
            return Ok(());
        };
        Err(Unmet::Impossible(reason))
    }

    /// The time ran out, and `nearest` was the best that was found.
    pub fn out_of_time(&self, nearest: Option<&Candidate<P>>) -> Unmet {
        let noun = P::NOUN;
        let Some(nearest) = nearest else {
            return Unmet::OutOfTime(format!("no {noun} of that kind was found"));
        };
        Unmet::OutOfTime(match (nearest.cost, self.request.unsolvable) {
            (None, true) => format!("each unsolvable {noun} found was too easy to refute"),
            (None, false) => format!("no {noun} found had a route"),
            (Some(_), true) => format!("every {noun} found had a route"),
            (Some(cost), false) => {
                let but = match (self.admits(cost), self.request.unique, self.request.tight) {
                    (true, false, false) if self.request.tricky => ", but is not tricky",
                    (true, ..) if self.request.tricky => ", but is not all else that was asked",
                    (true, true, true) => ", but is not both unique and tight",
                    (true, true, false) => ", but by more than one route",
                    (true, false, true) => ", but is not tight",
                    _ => "",
                };
                format!("the nearest {noun} takes {}{but}", P::units(self.options, cost))
            }
        })
    }
}
