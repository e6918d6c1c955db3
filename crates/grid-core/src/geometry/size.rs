//! The extent of a grid, and moving about within it.

use std::fmt;

use crate::{Dir, Pos};

/// The extent of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A size of `rows` by `cols`.
    #[inline]
    #[must_use]
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether this size is no taller and no wider than `limit`.
    #[inline]
    #[must_use]
    pub const fn fits(self, limit: Size) -> bool {
        self.rows <= limit.rows && self.cols <= limit.cols
    }

    /// Whether `pos` is on the grid.
    #[inline]
    #[must_use]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// How many cells come before `pos` in reading order.
    #[inline]
    #[must_use]
    pub const fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The inverse of [`index`](Self::index).
    #[inline]
    #[must_use]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// The neighbour of `pos`, unless that is off the grid.
    #[inline]
    #[must_use]
    pub fn step(self, pos: Pos, dir: Dir) -> Option<Pos> {
        let (down, right) = dir.delta();
        let next = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The cells beyond `pos` in one direction, nearest first.
    #[inline]
    pub fn ray(self, pos: Pos, dir: Dir) -> impl Iterator<Item = Pos> + Clone {
        std::iter::successors(self.step(pos, dir), move |&at| self.step(at, dir))
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
