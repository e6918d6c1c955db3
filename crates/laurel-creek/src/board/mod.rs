//! A board: water, stumps and wood.

mod flaws;
pub(crate) mod notation;

use std::fmt;
use std::hash::{Hash, Hasher};

use grid_core::{Grid, Pos, Size};
use wide::u8x16;

use crate::Cell;
use crate::gap::{self, Gap};
use flaws::Flaws;
use notation::Notation;

/// The cells that are tested for stumps at once.
const BLOCK: usize = u64::BITS as usize;

/// Why a grid is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidBoard {
    /// It does not fit in [`Board::MAX_SIZE`].
    #[error("the board is over the limit of {}", Board::MAX_SIZE)]
    TooLarge,
    /// The stump here is one more than [`Board::MAX_STUMPS`].
    #[error("the board is over the limit of {} stumps", Board::MAX_STUMPS)]
    TooManyStumps(Pos),
    /// It lacks [`Cell::Begin`] or [`Cell::End`].
    #[error("the board has no `{}`", .0.symbol())]
    Missing(Cell),
    /// It has [`Cell::Begin`] or [`Cell::End`] twice.
    #[error("a second `{}`; a board has exactly one", cell.symbol())]
    Repeated {
        /// Which of the two.
        cell: Cell,
        /// Where the first is.
        first: Pos,
        /// Where the second is.
        second: Pos,
    },
}

/// A board with one `B` and one `E`. It prints as the contest writes one, without a count line,
/// whatever format it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid<Cell>,
    stumps: Vec<Pos>,
    begin: Pos,
    end: Pos,
    pub(crate) gaps: Vec<Gap>,
    pub(crate) flaws: Flaws,
    pub(crate) notation: Notation,
}

impl Board {
    /// The largest board.
    pub const MAX_SIZE: Size = Size::new(255, 255);
    /// The most stumps on a board, `B` and `E` included.
    pub const MAX_STUMPS: usize = 255;
    /// The largest board in the contest.
    pub const CONTEST_SIZE: Size = Size::new(15, 15);
    /// The most stumps on a board in the contest.
    pub const CONTEST_STUMPS: usize = 15;

    /// The board that `grid` shows.
    pub fn new(grid: Grid<Cell>) -> Result<Self, InvalidBoard> {
        if !grid.size().fits(Self::MAX_SIZE) {
            return Err(InvalidBoard::TooLarge);
        }
        let stumps = find_stumps(&grid);
        if let Some(&extra) = stumps.get(Self::MAX_STUMPS) {
            return Err(InvalidBoard::TooManyStumps(extra));
        }
        let begin = find_only(Cell::Begin, &stumps, &grid)?;
        let end = find_only(Cell::End, &stumps, &grid)?;
        let gaps = gap::between(&stumps, &grid);
        let flaws = Flaws::of(&grid, &gaps);
        Ok(Self { grid, stumps, begin, end, gaps, flaws, notation: Notation::Cells })
    }

    /// Its rows and columns.
    #[must_use]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Its cells, as they are before the first move.
    #[must_use]
    pub fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// Every stump, `B` and `E` included, in reading order.
    #[must_use]
    pub fn stumps(&self) -> &[Pos] {
        &self.stumps
    }

    /// Where `B` is.
    #[must_use]
    pub fn begin(&self) -> Pos {
        self.begin
    }

    /// Where `E` is.
    #[must_use]
    pub fn end(&self) -> Pos {
        self.end
    }

    /// The memory that it holds on the heap.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.grid.cells())
            + self.stumps.capacity() * size_of::<Pos>()
            + self.gaps.capacity() * size_of::<Gap>()
            + self.flaws.bytes()
            + self.title().map_or(0, str::len)
    }
}

/// Every stump on `grid`, in reading order.
///
/// Stumps are sparse and scattered, so a branch for each cell would often guess wrong. This tests
/// a block of cells at once, and then loops over the stumps that it found.
#[inline]
fn find_stumps(grid: &Grid<Cell>) -> Vec<Pos> {
    let mut stumps = Vec::with_capacity(Board::CONTEST_STUMPS);
    for (block, cells) in grid.cells().chunks(BLOCK).enumerate() {
        let mut found = stumps_among(cells);
        while found != 0 {
            let index = BLOCK * block + found.trailing_zeros() as usize;
            stumps.push(grid.size().pos(index));
            found &= found - 1;
        }
    }
    stumps
}

/// A bit for each stump among up to [`BLOCK`] cells.
#[inline]
fn stumps_among(cells: &[Cell]) -> u64 {
    let mut block = [Cell::Water; BLOCK];
    block[..cells.len()].copy_from_slice(cells);
    let (vectors, _) = block.as_chunks::<16>();
    let mut found = 0;
    for (index, vector) in vectors.iter().enumerate() {
        let kinds = u8x16::from(vector.map(|cell| cell as u8));
        // The stumps are the kinds from `Stump` on, so they fall short of it by nothing.
        let shortfall = u8x16::splat(Cell::Stump as u8).saturating_sub(kinds);
        let is_stump = shortfall.simd_eq(u8x16::splat(0));
        found |= u64::from(is_stump.to_bitmask()) << (16 * index);
    }
    found
}

/// The place of the only `cell` among `stumps`.
#[inline]
fn find_only(cell: Cell, stumps: &[Pos], grid: &Grid<Cell>) -> Result<Pos, InvalidBoard> {
    let mut places = stumps.iter().copied().filter(|&pos| grid[pos] == cell);
    let first = places.next().ok_or(InvalidBoard::Missing(cell))?;
    match places.next() {
        None => Ok(first),
        Some(second) => Err(InvalidBoard::Repeated { cell, first, second }),
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // All else but the notation follows from the grid.
        self.grid.hash(hasher);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        for row in self.grid.rows() {
            let symbols: String = row.iter().map(|cell| cell.symbol()).collect();
            writeln!(f, "{symbols}")?;
        }
        Ok(())
    }
}
