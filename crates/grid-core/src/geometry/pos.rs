//! A cell's place.

use std::fmt;

/// A cell's place, counted from 0 at the top left. It prints counted from 1, as `(row,column)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Pos {
    /// The position with `row` rows above it and `col` columns to its left.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Row and column counted from 1, as every file and message gives them.
    #[inline]
    #[must_use]
    pub const fn one_based(self) -> [usize; 2] {
        [self.row + 1, self.col + 1]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.one_based();
        write!(f, "({row},{col})")
    }
}
