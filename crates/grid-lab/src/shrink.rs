//! Making a failing input smaller while it still fails.

use grid_core::{Grid, Pos, Size};

use crate::Cover;

/// The result of shrinking.
#[derive(Debug)]
pub struct Shrunk<P> {
    /// The smallest failing input that was found.
    pub cases: Vec<P>,
    /// Whether every single removal was tried, and none keeps the failure.
    pub is_minimal: bool,
}

/// Removes cases, rows, columns and pieces from `cases` for as long as `fails` says that the smaller
/// input still fails. It stops early when `fails` gives `None`.
pub fn shrink<P: Cover>(
    mut cases: Vec<P>,
    mut fails: impl FnMut(&[P]) -> Option<bool>,
) -> Shrunk<P> {
    // Going on from the last success, and round to it again, tries each removal about once, where
    // starting over would retry all the early ones after every success.
    let mut resume_at = 0;
    loop {
        let mut smaller = removals(&cases);
        let count = smaller.len();
        let order = (0..count).map(|offset| (resume_at + offset) % count);
        match order
            .map(|index| (index, fails(&smaller[index])))
            .find(|&(_, fails)| fails != Some(false))
        {
            Some((index, Some(_))) => {
                let fewer_cases = smaller[index].len() < cases.len();
                (cases, resume_at) =
                    (smaller.swap_remove(index), if fewer_cases { 0 } else { index });
            }
            stopped => return Shrunk { cases, is_minimal: stopped.is_none() },
        }
    }
}

/// Each input that has less than `cases`: one case alone, all but one, or one case reduced.
pub fn removals<P: Cover>(cases: &[P]) -> Vec<Vec<P>> {
    let replaced = |index: usize, by: Option<P>| -> Vec<P> {
        cases[..index].iter().cloned().chain(by).chain(cases[index + 1..].iter().cloned()).collect()
    };
    let mut smaller = Vec::new();
    if cases.len() > 2 {
        smaller.extend(cases.iter().map(|case| vec![case.clone()]));
    }
    if cases.len() > 1 {
        smaller.extend((0..cases.len()).map(|index| replaced(index, None)));
    }
    for (index, case) in cases.iter().enumerate() {
        smaller.extend(case.reductions().into_iter().map(|reduced| replaced(index, Some(reduced))));
    }
    smaller
}

/// A row or a column to take out of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The row with this index.
    Row(usize),
    /// The column with this index.
    Col(usize),
}

impl Cut {
    /// Every cut that leaves some of a grid of `size`.
    pub fn all(size: Size) -> impl Iterator<Item = Cut> {
        let lines = |count: usize| 0..if count > 1 { count } else { 0 };
        lines(size.rows).map(Cut::Row).chain(lines(size.cols).map(Cut::Col))
    }

    /// Where `pos` is afterward, unless it is cut out.
    pub fn moved(self, Pos { row, col }: Pos) -> Option<Pos> {
        match self {
            Cut::Row(cut) => (row != cut).then(|| Pos::new(row - usize::from(row > cut), col)),
            Cut::Col(cut) => (col != cut).then(|| Pos::new(row, col - usize::from(col > cut))),
        }
    }

    /// What is left of `grid`.
    pub fn apply<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let skip = |index: usize, cut| index + usize::from(index >= cut);
        match self {
            Cut::Row(cut) => Grid::from_fn(Size::new(rows - 1, cols), |pos| {
                grid[Pos::new(skip(pos.row, cut), pos.col)]
            }),
            Cut::Col(cut) => Grid::from_fn(Size::new(rows, cols - 1), |pos| {
                grid[Pos::new(pos.row, skip(pos.col, cut))]
            }),
        }
    }
}
