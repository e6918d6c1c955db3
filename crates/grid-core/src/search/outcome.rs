//! How a search ends.

use crate::Pos;

/// What a puzzle minimises: seconds, moves, placements or rolls.
pub type Cost = u64;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Limit {
    /// It ran too long.
    #[error("the time limit")]
    Time,
    /// Its tables outgrew the memory allowed, or the memory that the system would give.
    #[error("the memory limit")]
    Memory,
    /// It searched too many states.
    #[error("the limit on states")]
    States,
    /// The budget's watcher stopped it.
    #[error("a request to stop")]
    Stopped,
}

/// A search's result: an optimal answer, `None` if there is none, or the limit that it reached.
pub type Found<T> = Result<Option<T>, Limit>;

/// A way from a start to the goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Route<M> {
    /// The total cost of the moves.
    pub cost: Cost,
    /// Where the first move begins.
    pub start: Pos,
    /// The moves, in order.
    pub moves: Vec<M>,
}

impl<M> Route<M> {
    /// A route of `moves` from `start`.
    #[must_use]
    pub fn new(cost: Cost, start: Pos, moves: Vec<M>) -> Self {
        Self { cost, start, moves }
    }
}

/// The three ways in which a search can end. Giving up is never reported as unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[must_use]
pub enum Outcome<T> {
    /// An optimal answer.
    Solved(T),
    /// It is proven that there is no route.
    Unsolvable,
    /// The search reached a limit.
    #[non_exhaustive]
    GaveUp {
        /// It is proven that no route costs less.
        at_least: Cost,
        /// The cost of the best route that it found, if it found any.
        at_most: Option<Cost>,
        /// The limit that it reached.
        limit: Limit,
    },
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    #[must_use]
    pub fn solved(self) -> Option<T> {
        match self {
            Outcome::Solved(answer) => Some(answer),
            _ => None,
        }
    }

    /// The answer or the proof that there is none, or else the limit that was reached.
    pub fn into_result(self) -> Result<Option<T>, Limit> {
        match self {
            Outcome::Solved(answer) => Ok(Some(answer)),
            Outcome::Unsolvable => Ok(None),
            Outcome::GaveUp { limit, .. } => Err(limit),
        }
    }

    /// Borrows the answer.
    pub fn as_ref(&self) -> Outcome<&T> {
        match *self {
            Outcome::Solved(ref answer) => Outcome::Solved(answer),
            Outcome::Unsolvable => Outcome::Unsolvable,
            Outcome::GaveUp { at_least, at_most, limit } => {
                Outcome::GaveUp { at_least, at_most, limit }
            }
        }
    }

    /// Converts the answer.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Outcome::Solved(answer) => Outcome::Solved(convert(answer)),
            Outcome::Unsolvable => Outcome::Unsolvable,
            Outcome::GaveUp { at_least, at_most, limit } => {
                Outcome::GaveUp { at_least, at_most, limit }
            }
        }
    }
}

/// The work that a search did. The figures may change between versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// States searched.
    pub states: u64,
    /// The most memory that the search's tables held at once, in bytes.
    pub peak_bytes: usize,
}

/// An outcome, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
#[non_exhaustive]
pub struct Report<T> {
    /// How the search ended.
    pub outcome: Outcome<T>,
    /// If [`solve`](crate::Solve::solve) or [`solve_from`](crate::Solve::solve_from) gave up, the
    /// best route that it found. That is legal, but not proven to be optimal.
    pub best_so_far: Option<T>,
    /// The work done.
    pub stats: Stats,
}
