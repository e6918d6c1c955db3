//! A board: water, stumps and wood.

use std::fmt;

use grid_core::{Dir, Grid, Pos, Size};
use wide::u8x16;

use crate::gap::{self, Flaws, Gap};

/// What is in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Water,
    /// `-`: wood that lies along its row.
    Across,
    /// `|`: wood that lies along its column.
    Along,
    /// `S`
    Stump,
    /// `B`: the stump to begin on.
    Begin,
    /// `E`: the stump to end on.
    End,
}

impl Cell {
    /// The contest's character for it.
    pub const fn symbol(self) -> char {
        ['.', '-', '|', 'S', 'B', 'E'][self as usize]
    }

    /// Whether it is `S`, `B` or `E`.
    pub const fn is_stump(self) -> bool {
        matches!(self, Cell::Stump | Cell::Begin | Cell::End)
    }

    /// Whether it is `-` or `|`.
    pub const fn is_wood(self) -> bool {
        matches!(self, Cell::Across | Cell::Along)
    }

    /// The wood of a log that points in `dir`.
    pub const fn wood(dir: Dir) -> Cell {
        if dir.is_sideways() { Cell::Across } else { Cell::Along }
    }
}

/// Why a grid is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

/// A board with one `B` and one `E`. It prints as the contest writes one, without a count line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid<Cell>,
    stumps: Vec<Pos>,
    begin: Pos,
    end: Pos,
    pub(crate) gaps: Vec<Gap>,
    pub(crate) flaws: Flaws,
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
        let mut stumps = Vec::with_capacity(Self::CONTEST_STUMPS);
        for (block, cells) in grid.cells().chunks(64).enumerate() {
            let mut found = stumps_among(cells);
            while found != 0 {
                stumps.push(grid.size().pos(64 * block + found.trailing_zeros() as usize));
                found &= found - 1;
            }
        }
        if let Some(&extra) = stumps.get(Self::MAX_STUMPS) {
            return Err(InvalidBoard::TooManyStumps(extra));
        }
        let only = |cell| {
            let mut places = stumps.iter().copied().filter(|&pos| grid[pos] == cell);
            let first = places.next().ok_or(InvalidBoard::Missing(cell))?;
            places
                .next()
                .map_or(Ok(first), |second| Err(InvalidBoard::Repeated { cell, first, second }))
        };
        let (begin, end) = (only(Cell::Begin)?, only(Cell::End)?);
        let gaps = gap::between(&stumps, &grid);
        Ok(Self { flaws: Flaws::of(&grid, &gaps), grid, stumps, begin, end, gaps })
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Its cells, as they are before the first move.
    pub fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// Every stump, `B` and `E` included, in reading order.
    pub fn stumps(&self) -> &[Pos] {
        &self.stumps
    }

    /// Where `B` is.
    pub fn begin(&self) -> Pos {
        self.begin
    }

    /// Where `E` is.
    pub fn end(&self) -> Pos {
        self.end
    }
}

/// A bit for each stump among up to 64 cells. Stumps are sparse and scattered, so a branch for each
/// cell would often guess wrong.
fn stumps_among(cells: &[Cell]) -> u64 {
    let mut block = [Cell::Water; 64];
    block[..cells.len()].copy_from_slice(cells);
    let is_stump = |cells: &[Cell; 16]| {
        let least = u8x16::splat(Cell::Stump as u8);
        least.saturating_sub(u8x16::from(cells.map(|cell| cell as u8))).simd_eq(u8x16::splat(0))
    };
    block
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |bits, cells| bits << 16 | u64::from(is_stump(cells).to_bitmask()))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        self.grid.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|cell| cell.symbol()).collect::<String>())
        })
    }
}
