//! Asking for a new puzzle.

use std::time::Duration;

use grid_core::Cost;

/// What is asked of a generated puzzle. Within a release, the same request gives the same puzzle
/// on every platform, unless it runs out of time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// It must have no needless piece: no removable stump or log, and no square or place that
    /// cannot be reached.
    #[cfg_attr(feature = "serde", serde(default))]
    pub tight: bool,
    /// It must be tricky, and not only long. What that means differs by puzzle: few placements that
    /// only carry one log on, few stars and many false trails, or a choice of ways.
    #[cfg_attr(feature = "serde", serde(default))]
    pub tricky: bool,
    /// It must have no route, and need a real search to show that.
    pub unsolvable: bool,
    /// How long to try.
    pub duration: Duration,
}

impl Request {
    /// A request for any solvable puzzle of some interest, within 60 seconds.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            min_cost: None,
            max_cost: None,
            unique: false,
            tight: false,
            tricky: false,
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

    /// Asks for no needless piece.
    #[must_use]
    pub fn tight(self) -> Self {
        Self { tight: true, ..self }
    }

    /// Asks for a puzzle that is tricky.
    #[must_use]
    pub fn tricky(self) -> Self {
        Self { tricky: true, ..self }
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
}

/// Why no puzzle was generated.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// The request plainly cannot be met, for this reason.
    #[error("no puzzle can meet the request: {0}")]
    Impossible(String),
    /// The time ran out. The text says how near the search came.
    #[error("the request was not met in time: {0}")]
    OutOfTime(String),
}
