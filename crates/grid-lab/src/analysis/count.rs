//! The figures that an analysis gives.

use grid_core::Pos;

/// A number of things that may be too large to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Count {
    /// This many.
    Exactly(u64),
    /// More than `u64::MAX`.
    TooMany,
}

impl Count {
    /// The number, unless it is too large.
    #[inline]
    pub const fn exact(self) -> Option<u64> {
        match self {
            Count::Exactly(count) => Some(count),
            Count::TooMany => None,
        }
    }
}

impl std::ops::Add for Count {
    type Output = Count;

    #[inline]
    fn add(self, other: Count) -> Count {
        match (self, other) {
            (Count::Exactly(ours), Count::Exactly(theirs)) => {
                ours.checked_add(theirs).map_or(Count::TooMany, Count::Exactly)
            }
            _ => Count::TooMany,
        }
    }
}

/// Some cells of a puzzle: how many there are, and the first of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Places {
    /// How many there are.
    pub count: usize,
    /// The first 10,000, in reading order.
    pub listed: Vec<Pos>,
}

impl FromIterator<Pos> for Places {
    fn from_iter<I: IntoIterator<Item = Pos>>(places: I) -> Self {
        const MOST_LISTED: usize = 10_000;
        let mut places = places.into_iter().fuse();
        let listed: Vec<_> = places.by_ref().take(MOST_LISTED).collect();
        Self { count: listed.len() + places.count(), listed }
    }
}
