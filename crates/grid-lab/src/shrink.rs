//! Making a failing input smaller while it still fails.

use grid_core::{Grid, Pos, Size};

/// A puzzle that can be made smaller.
pub trait Shrink: Clone {
    /// Each puzzle that has one row, column or piece less, the greatest cuts first.
    fn reductions(&self) -> Vec<Self>;
}

/// How a smaller input fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It fails too.
    Fails,
    /// It does not fail, or may not be used.
    Passes,
    /// It was not tried, and nor should any other be.
    Stop,
}

/// The result of shrinking.
#[derive(Debug)]
pub struct Shrunk<P> {
    /// The smallest failing input that was found.
    pub cases: Vec<P>,
    /// Whether every single removal was tried, and none keeps the failure.
    pub is_minimal: bool,
}

/// Removes cases, rows, columns and pieces from `cases` for as long as the smaller input still fails.
pub fn shrink<P: Shrink>(mut cases: Vec<P>, mut try_input: impl FnMut(&[P]) -> Trial) -> Shrunk<P> {
    // Going on from the last success, and round to it again, tries each removal about once, where
    // starting over would retry all the early ones after every success.
    let mut resume_at = 0;
    'smaller: loop {
        let mut smaller = removals(&cases);
        let count = smaller.len();
        for index in (0..count).map(|offset| (resume_at + offset) % count) {
            match try_input(&smaller[index]) {
                Trial::Passes => {}
                Trial::Stop => return Shrunk { cases, is_minimal: false },
                Trial::Fails => {
                    let has_fewer_cases = smaller[index].len() < cases.len();
                    resume_at = if has_fewer_cases { 0 } else { index };
                    cases = smaller.swap_remove(index);
                    continue 'smaller;
                }
            }
        }
        return Shrunk { cases, is_minimal: true };
    }
}

/// Each input that has less than `cases`: one case alone, all but one, or one case reduced.
pub fn removals<P: Shrink>(cases: &[P]) -> Vec<Vec<P>> {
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
