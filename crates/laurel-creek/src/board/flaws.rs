//! The flaws that a board's wood and stumps can have.

use bitvec::vec::BitVec;
use grid_core::{Grid, Pos, Size};

use crate::Cell;
use crate::gap::Gap;

/// What the contest's boards never have, and published solutions disagree about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaws {
    size: Size,
    /// For each cell, whether it is loose wood. It is empty if the board has none.
    loose: BitVec,
    /// Gaps of no cells.
    pub(crate) touching: Vec<Gap>,
}

impl Flaws {
    #[inline]
    pub(super) fn of(grid: &Grid<Cell>, gaps: &[Gap]) -> Self {
        let touching = gaps.iter().copied().filter(|gap| gap.len == 0).collect();
        let loose =
            if has_loose_wood(grid, gaps) { find_loose_wood(grid, gaps) } else { BitVec::new() };
        Self { size: grid.size(), loose, touching }
    }

    /// Whether the cell at `pos` is wood that is not part of a log between two stumps.
    pub(crate) fn is_loose(&self, pos: Pos) -> bool {
        !self.loose.is_empty() && self.loose[self.size.index(pos)]
    }

    /// Every cell of loose wood, in reading order.
    #[inline]
    pub(crate) fn loose_wood(&self) -> impl Iterator<Item = Pos> {
        self.loose.iter_ones().map(|index| self.size.pos(index))
    }

    /// Whether loose wood lies in `gap`.
    #[inline]
    pub(crate) fn blocks(&self, gap: Gap) -> bool {
        !self.loose.is_empty() && gap.cells().any(|pos| self.is_loose(pos))
    }

    /// The memory that it holds on the heap.
    pub(super) fn bytes(&self) -> usize {
        self.loose.capacity() / 8 + self.touching.capacity() * size_of::<Gap>()
    }
}

/// Whether there is more wood than the logs account for. The largest board's count fits 16 bits.
#[inline]
fn has_loose_wood(grid: &Grid<Cell>, gaps: &[Gap]) -> bool {
    let wood = grid.cells().iter().map(|cell| u16::from(cell.is_wood()));
    let in_logs = gaps.iter().map(|gap| u16::from(gap.len) * u16::from(gap.begins_with_log));
    wood.sum::<u16>() > in_logs.sum::<u16>()
}

#[cold]
fn find_loose_wood(grid: &Grid<Cell>, gaps: &[Gap]) -> BitVec {
    let mut loose = BitVec::repeat(false, grid.size().area());
    for (index, cell) in grid.cells().iter().enumerate() {
        loose.set(index, cell.is_wood());
    }
    for log in gaps.iter().filter(|gap| gap.begins_with_log) {
        for pos in log.cells() {
            loose.set(grid.size().index(pos), false);
        }
    }
    loose
}
