//! The gaps between stumps.

use grid_core::{Dir, Grid, Pos};

use crate::Cell;

/// The cells between a stump and the next one in its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    /// The two stumps, as indices in the board's list of them, in reading order.
    pub(crate) ends: [u8; 2],
    pub(crate) extent: Extent,
    /// Right or down.
    pub(crate) dir: Dir,
    /// The number of cells. It is 0 if the stumps touch.
    pub(crate) len: u8,
    /// Whether a log fills it before the first move.
    pub(crate) begins_with_log: bool,
}

/// The first and last row and column of a gap. If it has no cells, the first come after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) top: u8,
    pub(crate) left: u8,
    pub(crate) bottom: u8,
    pub(crate) right: u8,
}

impl Extent {
    /// The cells strictly between `from` and `to`, which lies in direction `dir` from it.
    #[inline]
    fn between(from: Pos, to: Pos, dir: Dir) -> Self {
        let down = usize::from(dir == Dir::Down);
        let right = usize::from(dir == Dir::Right);
        Self {
            top: (from.row + down) as u8,
            left: (from.col + right) as u8,
            bottom: (to.row - down) as u8,
            right: (to.col - right) as u8,
        }
    }

    /// The cell in row and column `index`. Different indices give extents that do not overlap.
    #[cfg(any(test, feature = "contest"))]
    pub(crate) fn on_diagonal(index: u8) -> Self {
        Self { top: index, left: index, bottom: index, right: index }
    }

    #[inline]
    fn first_cell(self) -> Pos {
        Pos::new(self.top.into(), self.left.into())
    }

    /// Whether the two share a cell. The answer is hard to predict, so this does not branch.
    #[inline]
    fn overlaps(self, other: Self) -> bool {
        let rows_overlap = (self.top <= other.bottom) & (other.top <= self.bottom);
        let cols_overlap = (self.left <= other.right) & (other.left <= self.right);
        rows_overlap & cols_overlap
    }
}

impl Gap {
    /// The gap between two of `stumps`, the second of which lies in direction `dir` from the first.
    #[inline(always)]
    fn new(ends: [u8; 2], dir: Dir, stumps: &[Pos], grid: &Grid<Cell>) -> Self {
        let [from, to] = ends.map(|end| stumps[usize::from(end)]);
        let distance = (to.row - from.row) + (to.col - from.col);
        let extent = Extent::between(from, to, dir);
        let mut gap = Self { ends, extent, dir, len: (distance - 1) as u8, begins_with_log: false };
        gap.begins_with_log = gap.has_log(grid);
        gap
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let first = self.extent.first_cell();
        (0..usize::from(self.len)).map(move |steps| match self.dir {
            Dir::Right => Pos::new(first.row, first.col + steps),
            _ => Pos::new(first.row + steps, first.col),
        })
    }

    /// Whether a log fills it on `grid`.
    #[inline]
    pub(crate) fn has_log(self, grid: &Grid<Cell>) -> bool {
        let first = grid.size().index(self.extent.first_cell());
        let stride = if self.dir.is_sideways() { 1 } else { grid.size().cols };
        let is_wood = |steps| grid.cells()[first + steps * stride] == Cell::wood(self.dir);
        self.len > 0 && (0..usize::from(self.len)).all(is_wood)
    }

    /// Whether it shares a cell with a gap that points the other way.
    #[inline]
    pub(crate) fn crosses(self, other: Gap) -> bool {
        (self.dir != other.dir) & self.extent.overlaps(other.extent)
    }
}

/// Every gap between `stumps`, which are in reading order. Their numbers and places fit a byte.
pub(crate) fn between(stumps: &[Pos], grid: &Grid<Cell>) -> Vec<Gap> {
    /// Stumps are numbered from 0, so even the fullest board has none of this number.
    const NO_STUMP: u8 = u8::MAX;

    let mut gaps = Vec::with_capacity(2 * stumps.len());
    let mut lowest_in_column = [NO_STUMP; u8::MAX as usize];
    for (index, pos) in stumps.iter().enumerate() {
        let stump = index as u8;
        if index > 0 && stumps[index - 1].row == pos.row {
            gaps.push(Gap::new([stump - 1, stump], Dir::Right, stumps, grid));
        }
        let above = lowest_in_column[pos.col];
        if above != NO_STUMP {
            gaps.push(Gap::new([above, stump], Dir::Down, stumps, grid));
        }
        lowest_in_column[pos.col] = stump;
    }
    gaps
}
