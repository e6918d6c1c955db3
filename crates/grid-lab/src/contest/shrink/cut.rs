//! Taking rows or columns out of a grid.

use std::ops::Range;

use grid_core::{Grid, Pos, Size};

/// Some neighbouring rows and columns to take out of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    /// Every cut of one line that leaves some of a grid of `size`.
    pub fn lines(size: Size) -> impl Iterator<Item = Cut> {
        Self::bands(size, 1)
    }

    /// The same, after cuts of 16, 8, 4 and 2 lines.
    pub fn all(size: Size) -> impl Iterator<Item = Cut> {
        [16, 8, 4, 2, 1].into_iter().flat_map(move |width| Self::bands(size, width))
    }

    fn bands(size: Size, width: usize) -> impl Iterator<Item = Cut> {
        let spans = move |count: usize| {
            let spans = (0..count / width).map(move |index| index * width..(index + 1) * width);
            spans.filter(move |_| width < count)
        };
        let of_rows = spans(size.rows).map(|rows| Cut { rows, cols: 0..0 });
        of_rows.chain(spans(size.cols).map(|cols| Cut { rows: 0..0, cols }))
    }

    /// Where `pos` is afterward, unless it is cut out.
    pub fn moved(&self, pos: Pos) -> Option<Pos> {
        let moved = |index: usize, cut: &Range<usize>| {
            let closed = if index < cut.start { 0 } else { cut.len() };
            (!cut.contains(&index)).then(|| index - closed)
        };
        Some(Pos::new(moved(pos.row, &self.rows)?, moved(pos.col, &self.cols)?))
    }

    /// What is left of `grid`.
    pub fn apply<T: Copy>(&self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let size = Size::new(rows - self.rows.len(), cols - self.cols.len());
        let kept = grid.iter().filter(|&(pos, _)| self.moved(pos).is_some());
        Grid::new(size, kept.map(|(_, &cell)| cell).collect()).expect("the rest is a rectangle")
    }
}
