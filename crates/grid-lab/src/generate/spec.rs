//! All that is asked of the generator, and why it may not be met.

use grid_core::{Cost, Request, Unmet};

use super::{Candidate, Generate};

/// Possible costs are never farther apart than this.
pub(super) const WIDEST_COST_GAP: usize = 16;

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

    /// Refuses a spec that plainly cannot be met.
    pub fn check(&self) -> Result<(), Unmet> {
        match self.contradiction().or_else(|| P::impossibility(self)) {
            Some(reason) => Err(Unmet::Impossible(reason)),
            None => Ok(()),
        }
    }

    /// Refuses a request that no puzzle could meet, whatever its looks.
    pub fn check_request(&self) -> Result<(), Unmet> {
        self.contradiction().map_or(Ok(()), |reason| Err(Unmet::Impossible(reason)))
    }

    fn contradiction(&self) -> Option<String> {
        let Request { min_cost, max_cost, unique, tight, unsolvable, .. } = self.request;
        if self.least() > self.most() {
            let (least, most) = (self.least(), self.most());
            Some(format!("the least cost, {least}, is above the greatest, {most}"))
        } else if unsolvable && tight {
            Some("an unsolvable puzzle cannot be tight, as it needs none of its pieces".to_owned())
        } else if unsolvable && (unique || min_cost.is_some() || max_cost.is_some()) {
            Some("an unsolvable puzzle has no route, and so no cost".to_owned())
        } else {
            None
        }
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
