//! How hard a generated puzzle should be.

use std::time::Duration;

use grid_core::Cost;
use grid_core::text::counted;

use super::{Brief, Candidate, Design};

/// What is asked of a generated puzzle. Within a release, the same request gives the same puzzle
/// on every platform, unless it runs out of time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The seed of every random choice.
    pub seed: u64,
    /// The least cost of its best route.
    pub min_cost: Option<Cost>,
    /// The greatest cost of its best route.
    pub max_cost: Option<Cost>,
    /// It must have exactly one optimal route.
    pub unique: bool,
    /// It must have no route, and need a real search to show that.
    pub unsolvable: bool,
    /// How long to try.
    pub duration: Duration,
}

impl Request {
    /// A request for any solvable puzzle of some interest, within 60 seconds.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            min_cost: None,
            max_cost: None,
            unique: false,
            unsolvable: false,
            duration: Duration::from_secs(60),
        }
    }

    /// Sets the least cost.
    #[must_use]
    pub fn min_cost(self, cost: Cost) -> Self {
        Self { min_cost: Some(cost), ..self }
    }

    /// Sets the greatest cost.
    #[must_use]
    pub fn max_cost(self, cost: Cost) -> Self {
        Self { max_cost: Some(cost), ..self }
    }

    /// Asks for exactly one optimal route.
    #[must_use]
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Asks for a puzzle with no route.
    #[must_use]
    pub fn unsolvable(self) -> Self {
        Self { unsolvable: true, ..self }
    }

    /// Sets how long to try.
    #[must_use]
    pub fn duration(self, duration: Duration) -> Self {
        Self { duration, ..self }
    }

    /// The least cost that will do.
    #[doc(hidden)]
    pub fn least(&self) -> Cost {
        self.min_cost.unwrap_or(0)
    }

    /// The greatest cost that will do.
    #[doc(hidden)]
    pub fn most(&self) -> Cost {
        self.max_cost.unwrap_or(Cost::MAX)
    }

    /// Whether a cost that `is_possible` will do. Possible costs must never be over 16 apart.
    #[doc(hidden)]
    pub fn admits(&self, is_possible: impl Fn(Cost) -> bool) -> bool {
        (self.least()..=self.most()).take(16).any(is_possible)
    }

    pub(super) fn contradiction(&self) -> Option<String> {
        if self.least() > self.most() {
            Some(format!(
                "the least cost, {}, is above the greatest, {}",
                self.least(),
                self.most()
            ))
        } else if self.unsolvable && (self.unique || self.min_cost.or(self.max_cost).is_some()) {
            Some("an unsolvable puzzle has no route, and so no cost".to_owned())
        } else {
            None
        }
    }
}

/// Why no puzzle was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// The request plainly cannot be met, for this reason.
    #[error("no puzzle can meet the request: {0}")]
    Impossible(String),
    /// The time ran out. The text says how near the search came.
    #[error("the request was not met in time: {0}")]
    OutOfTime(String),
}

impl Unmet {
    /// The time ran out, and `nearest` was the best that was found.
    #[doc(hidden)]
    pub fn out_of_time<P: Design>(brief: &Brief<P>, nearest: Option<&Candidate<P>>) -> Self {
        let (noun, request) = (P::NOUN, &brief.request);
        Unmet::OutOfTime(match nearest.map(|candidate| candidate.cost) {
            None => format!("no {noun} of that kind was found"),
            Some(None) if request.unsolvable => {
                format!("each unsolvable {noun} found was too easy to refute")
            }
            Some(None) => format!("no {noun} found had a route"),
            Some(Some(_)) if request.unsolvable => format!("every {noun} found had a route"),
            Some(Some(cost)) => {
                let is_in_range = (request.least()..=request.most()).contains(&cost);
                let but = if is_in_range { ", but by more than one route" } else { "" };
                format!("the nearest {noun} takes {}{but}", counted(cost, P::unit(brief.options)))
            }
        })
    }
}
