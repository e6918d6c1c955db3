//! What one puzzle's grids look like, and what each character stands for in them.

use crate::Size;

/// What one puzzle's grids look like.
pub trait GridFormat: Send {
    /// What one grid is called.
    const NOUN: &'static str;
    /// The contest's characters.
    const CELLS: &'static [u8];
    /// What they mean, as the mend for an unknown one.
    const LEGEND: &'static str;
    /// What the cell `|` is, in the plural.
    const BARS: &'static str = "cells";
    /// The largest grid that is read.
    const MAX_SIZE: Size;
    /// The largest grid in the contest.
    const CONTEST_SIZE: Size = Self::MAX_SIZE;
    /// Whether a contest's file begins with its number of grids. If not, it holds just one.
    const COUNTED: bool = false;

    /// What a character outside [`CELLS`](Self::CELLS) stands for in this puzzle alone.
    fn spelling(_: char) -> Option<Spelling> {
        None
    }
}

/// What a character stands for in a row.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// These cells, for certain.
    Sure(&'static [u8]),
    /// This cell, if the row's width confirms it. Otherwise it may stand for two.
    Likely(u8),
    /// It cannot be told.
    Ambiguous {
        /// What it is, and what it could stand for.
        readings: &'static str,
        /// The mend.
        help: &'static str,
    },
}

pub(super) fn spelling<F: GridFormat>(c: char) -> Option<Spelling> {
    if let Some(cell) = F::CELLS.iter().find(|&&cell| char::from(cell) == c) {
        return Some(Spelling::Sure(std::slice::from_ref(cell)));
    }
    match c {
        '¦' | '│' if F::CELLS.contains(&b'|') => Some(Spelling::Sure(b"|")),
        '…' if F::CELLS.contains(&b'.') => Some(Spelling::Sure(b"...")),
        _ => F::spelling(c),
    }
}

/// Whether `c` stands for a cell, in the contest's spelling or in another.
pub(super) fn is_cell<F: GridFormat>(c: char) -> bool {
    spelling::<F>(c).is_some()
}

/// How many cells `c` takes up in a row. One that is no cell takes up one.
pub(super) fn cells_in<F: GridFormat>(c: char) -> usize {
    match spelling::<F>(c) {
        Some(Spelling::Sure(cells)) => cells.len(),
        _ => 1,
    }
}
