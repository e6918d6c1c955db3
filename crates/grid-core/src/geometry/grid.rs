//! A rectangle of cells.

use std::ops::{Index, IndexMut};

use crate::{Pos, Size};

/// A rectangle of cells, stored row by row. Indexing off the grid panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked<T>"))]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `cells` in reading order, or `None` if they do not fill `size` exactly.
    #[must_use]
    pub fn new(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.area()).then_some(Self { size, cells })
    }

    /// A grid whose every cell is `cell`.
    #[must_use]
    pub fn filled(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![cell; size.area()] }
    }

    /// A grid that asks `cell` for each position, in reading order.
    #[must_use]
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(cell).collect() }
    }

    /// The grid's extent.
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    #[must_use]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// One row, counted from 0.
    #[must_use]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size.rows).map(|row| self.row(row))
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.row(pos.row)[pos.col]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[pos.row * self.size.cols..][..self.size.cols][pos.col]
    }
}

/// A grid as it is stored, before its cells have been counted.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked<T> {
    size: Size,
    cells: Vec<T>,
}

#[cfg(feature = "serde")]
impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = String;

    fn try_from(Unchecked { size, cells }: Unchecked<T>) -> Result<Self, String> {
        let count = cells.len();
        Self::new(size, cells).ok_or_else(|| format!("{count} cells do not fill a grid of {size}"))
    }
}
