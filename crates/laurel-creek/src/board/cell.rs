//! The cells of a board, and a quick way to find the stumps among them.

use grid_core::{Dir, Grid, Pos};
use wide::u8x16;

use super::Board;

/// The cells that are tested for stumps at once.
const BLOCK: usize = u64::BITS as usize;

/// What is in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
    #[must_use]
    pub const fn symbol(self) -> char {
        match self {
            Cell::Water => '.',
            Cell::Across => '-',
            Cell::Along => '|',
            Cell::Stump => 'S',
            Cell::Begin => 'B',
            Cell::End => 'E',
        }
    }

    /// Whether it is `S`, `B` or `E`.
    #[must_use]
    pub const fn is_stump(self) -> bool {
        matches!(self, Cell::Stump | Cell::Begin | Cell::End)
    }

    /// Whether it is `-` or `|`.
    #[must_use]
    pub const fn is_wood(self) -> bool {
        matches!(self, Cell::Across | Cell::Along)
    }

    /// The wood of a log that points in `dir`.
    #[must_use]
    pub const fn wood(dir: Dir) -> Cell {
        if dir.is_sideways() { Cell::Across } else { Cell::Along }
    }
}

/// Every stump on `grid`, in reading order.
///
/// Stumps are sparse and scattered, so a branch for each cell would often guess wrong. This tests
/// a block of cells at once, and then loops over the stumps that it found.
#[inline]
pub(super) fn find_stumps(grid: &Grid<Cell>) -> Vec<Pos> {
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
