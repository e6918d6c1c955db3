//! The gaps between stumps, and the flaws that a board's wood and stumps can have.

use grid_core::{Dir, Grid, Pos};

use crate::{Board, Cell};

/// The cells between a stump and the next one in its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    /// The two stumps, as indices in [`Board::stumps`], in reading order.
    pub(crate) ends: [u8; 2],
    /// Its first row and column, and its last. If it has no cells, the first come after the last.
    pub(crate) extent: [u8; 4],
    /// Right or down.
    pub(crate) dir: Dir,
    /// The number of cells. It is 0 if the stumps touch.
    pub(crate) len: u8,
    /// Whether a log fills it before the first move.
    pub(crate) begins_with_log: bool,
}

impl Gap {
    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let ((down, right), [top, left, ..]) = (self.dir.delta(), self.extent.map(usize::from));
        (0..usize::from(self.len))
            .map(move |steps| Pos::new(top + steps * down as usize, left + steps * right as usize))
    }

    /// Whether a log fills it on `grid`.
    #[inline]
    pub(crate) fn has_log(self, grid: &Grid<Cell>) -> bool {
        let ([top, left, ..], cols) = (self.extent.map(usize::from), grid.size().cols);
        let (first, step) = (top * cols + left, if self.dir.is_sideways() { 1 } else { cols });
        self.len > 0
            && (0..usize::from(self.len))
                .all(|cells| grid.cells()[first + cells * step] == Cell::wood(self.dir))
    }

    /// Whether it shares a cell with a gap that points the other way.
    #[inline]
    pub(crate) fn crosses(self, other: Gap) -> bool {
        let ([top, left, bottom, right], theirs) = (self.extent, other.extent);
        (self.dir != other.dir)
            & (top <= theirs[2])
            & (theirs[0] <= bottom)
            & (left <= theirs[3])
            & (theirs[1] <= right)
    }
}

/// Every gap between `stumps`, which are in reading order.
pub(crate) fn between(stumps: &[Pos], grid: &Grid<Cell>) -> Vec<Gap> {
    const NONE: u8 = u8::MAX;
    let mut gaps = Vec::with_capacity(2 * stumps.len());
    let mut lowest_in_column = [NONE; Board::MAX_SIZE.cols];
    for (index, &to) in stumps.iter().enumerate() {
        let mut join = |first: u8, dir| {
            let from = stumps[usize::from(first)];
            let len = (to.row - from.row + to.col - from.col - 1) as u8;
            let (down, right) = if dir == Dir::Down { (1, 0) } else { (0, 1) };
            let extent =
                [from.row + down, from.col + right, to.row - down, to.col - right].map(|n| n as u8);
            let gap = Gap { ends: [first, index as u8], extent, dir, len, begins_with_log: false };
            gaps.push(Gap { begins_with_log: gap.has_log(grid), ..gap });
        };
        if index > 0 && stumps[index - 1].row == to.row {
            join(index as u8 - 1, Dir::Right);
        }
        match std::mem::replace(&mut lowest_in_column[to.col], index as u8) {
            NONE => {}
            above => join(above, Dir::Down),
        }
    }
    gaps
}

/// What the contest's boards never have, and published solutions disagree about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flaws {
    /// Wood that is not part of a log between two stumps, in reading order.
    pub(crate) loose_wood: Vec<Pos>,
    /// Gaps of no cells.
    pub(crate) touching: Vec<Gap>,
}

impl Flaws {
    pub(crate) fn of(grid: &Grid<Cell>, gaps: &[Gap]) -> Self {
        let touching = gaps.iter().copied().filter(|gap| gap.len == 0).collect();
        let wood: u16 = grid.cells().iter().map(|cell| u16::from(cell.is_wood())).sum();
        let in_logs = gaps.iter().map(|gap| u16::from(gap.len) * u16::from(gap.begins_with_log));
        if wood == in_logs.sum::<u16>() {
            return Self { loose_wood: Vec::new(), touching };
        }
        let mut rest = grid.clone();
        let logs = gaps.iter().filter(|gap| gap.begins_with_log);
        logs.flat_map(|log| log.cells()).for_each(|pos| rest[pos] = Cell::Water);
        let loose_wood =
            rest.iter().filter(|(_, cell)| cell.is_wood()).map(|(pos, _)| pos).collect();
        Self { loose_wood, touching }
    }

    /// Whether loose wood lies in `gap`.
    pub(crate) fn blocks(&self, gap: Gap) -> bool {
        !self.loose_wood.is_empty()
            && gap.cells().any(|pos| self.loose_wood.binary_search(&pos).is_ok())
    }
}
