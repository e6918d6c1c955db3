//! What one puzzle's grids look like, and what each character stands for in them.

use crate::text::lex;
use crate::{Parse, Size};

/// What one puzzle's grids look like.
pub trait GridFormat: Parse {
    /// The contest's characters.
    const CELLS: &'static [u8];
    /// What they mean, as the mend for an unknown one.
    const LEGEND: &'static str;
    /// What a line of `|` or `-` is called.
    const BAR: &'static str = "cell";
    /// The largest grid that is read.
    const MAX_SIZE: Size;
    /// The largest grid in the contest.
    const CONTEST_SIZE: Size = Self::MAX_SIZE;
    /// Whether a contest's file begins with its number of grids. If not, it holds just one.
    const COUNTED: bool = false;
}

/// The cells that `c` stands for: itself, or else what an editor or a typist put it for.
pub(super) fn spelling<F: GridFormat>(c: char) -> Option<&'static [u8]> {
    let cell = |c| F::CELLS.iter().find(|&&cell| char::from(cell) == c).map(std::slice::from_ref);
    cell(c).or_else(|| match c {
        '…' => cell('.').and(Some(b"...")),
        '¦' | '│' => cell('|'),
        _ if lex::is_dash(c) => cell('-'),
        _ => cell(c.to_ascii_uppercase()),
    })
}

/// Whether `c` stands for a cell, in the contest's spelling or in another.
pub(super) fn is_cell<F: GridFormat>(c: char) -> bool {
    spelling::<F>(c).is_some()
}

/// How many cells `c` takes up in a row. One that is no cell takes up one.
pub(super) fn cells_in<F: GridFormat>(c: char) -> usize {
    spelling::<F>(c).map_or(1, <[u8]>::len)
}
