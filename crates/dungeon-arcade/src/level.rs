//! A level, packed four cells to a byte.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};

use bitvec::vec::BitVec;
use grid_core::{Grid, Pos, Size};

const BITS_A_CELL: usize = 2;
const CELLS_A_BYTE: usize = 4;
/// Which of a cell's bits says that it is a wall.
const WALL_BIT: usize = 0;
/// Which of a cell's bits says that it is a ladder.
const LADDER_BIT: usize = 1;
/// The bits of a packed byte that mark walls. The others mark ladders.
pub(crate) const WALL_BITS: u8 = 0b0101_0101;

/// What is in one cell of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Cell {
    /// `.`
    Air,
    /// `#`
    Wall,
    /// `|`
    Ladder,
    /// `*`
    Door,
}

impl Cell {
    /// The contest's character for it.
    #[must_use]
    pub const fn symbol(self) -> char {
        match self {
            Cell::Air => '.',
            Cell::Wall => '#',
            Cell::Ladder => '|',
            Cell::Door => '*',
        }
    }
}

/// Why a grid is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidLevel {
    /// It does not fit in [`Level::MAX_SIZE`].
    #[error("the level is over the limit of {}", Level::MAX_SIZE)]
    TooLarge,
    /// It has this many doors.
    #[error("a level needs two doors, and this has {0}")]
    Doors(usize),
}

/// A level, seen from the side, with exactly two doors. It prints as the contest writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    size: Size,
    doors: [Pos; 2],
    /// Two bits a cell: is it a wall, and is it a ladder. Each row fills whole bytes and ends in at
    /// least one cell of air, so that a step off one side does not come back on the other.
    cells: BitVec<u8>,
}

impl Level {
    /// The largest level.
    pub const MAX_SIZE: Size = Size::new(20_000, 20_000);
    /// The largest level in the contest.
    pub const CONTEST_SIZE: Size = Size::new(50, 50);

    /// The level that `grid` shows.
    pub fn new(grid: &Grid<Cell>) -> Result<Self, InvalidLevel> {
        if !grid.size().fits(Self::MAX_SIZE) {
            return Err(InvalidLevel::TooLarge);
        }
        let buffer = Vec::with_capacity(grid.size().rows * row_bytes(grid.size()));
        let mut packer = Packer::new(buffer);
        let mut symbols = Vec::new();
        for row in grid.rows() {
            symbols.clear();
            symbols.extend(row.iter().map(|cell| cell.symbol() as u8));
            packer.push_row(&symbols);
        }
        packer.finish(grid.size())
    }

    /// Its rows and columns.
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first door and the second, in reading order.
    #[must_use]
    pub fn doors(&self) -> [Pos; 2] {
        self.doors
    }

    /// What is at `pos`. Beyond the edge there is only air.
    #[must_use]
    pub fn cell(&self, pos: Pos) -> Cell {
        if !self.size.contains(pos) {
            return Cell::Air;
        }
        let cells_before = pos.row * self.row_bytes() * CELLS_A_BYTE + pos.col;
        let first_bit = cells_before * BITS_A_CELL;
        if self.cells[first_bit + WALL_BIT] {
            Cell::Wall
        } else if self.cells[first_bit + LADDER_BIT] {
            Cell::Ladder
        } else if self.doors.contains(&pos) {
            Cell::Door
        } else {
            Cell::Air
        }
    }

    /// Its cells, unpacked.
    #[must_use]
    pub fn to_grid(&self) -> Grid<Cell> {
        Grid::from_fn(self.size, |pos| self.cell(pos))
    }

    /// The bytes that it holds on the heap.
    pub(crate) fn bytes(&self) -> usize {
        self.cells.capacity() / u8::BITS as usize
    }

    pub(crate) fn row_bytes(&self) -> usize {
        row_bytes(self.size)
    }

    pub(crate) fn packed(&self) -> &[u8] {
        self.cells.as_raw_slice()
    }

    pub(crate) fn has_walls(&self) -> bool {
        let bits_in_use = self.packed().iter().fold(0, |all, four| all | four);
        bits_in_use & WALL_BITS != 0
    }
}

/// The bytes in one packed row of a level of `size`.
pub(crate) fn row_bytes(size: Size) -> usize {
    size.cols / CELLS_A_BYTE + 1
}

// By bytes, since a `BitVec` hashes bit by bit.
impl Hash for Level {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.doors.hash(state);
        self.packed().hash(state);
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size.rows, self.size.cols)?;
        for row in 0..self.size.rows {
            let symbols = (0..self.size.cols).map(|col| self.cell(Pos::new(row, col)).symbol());
            f.write_str(&symbols.collect::<String>())?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// Builds a level from rows of the contest's characters.
pub(crate) struct Packer {
    packed: Vec<u8>,
    rows: usize,
    door_count: usize,
    /// The first few doors, in reading order.
    pub(crate) doors: Vec<Pos>,
}

impl Packer {
    /// How many doors are remembered: enough to say what is wrong.
    const KEPT_DOORS: usize = 3;

    /// A packer that fills `buffer`, which is empty and has room for [`row_bytes`] a row.
    pub(crate) fn new(buffer: Vec<u8>) -> Self {
        Self { packed: buffer, rows: 0, door_count: 0, doors: Vec::new() }
    }

    pub(crate) fn push_row(&mut self, row: &[u8]) {
        let (fours, rest) = row.as_chunks();
        let mut last = [b'.'; CELLS_A_BYTE];
        last[..rest.len()].copy_from_slice(rest);
        self.packed.extend(fours.iter().map(|&four| pack(four)));
        self.packed.push(pack(last));
        for col in memchr::memchr_iter(b'*', row) {
            self.door_count += 1;
            if self.doors.len() < Self::KEPT_DOORS {
                self.doors.push(Pos::new(self.rows, col));
            }
        }
        self.rows += 1;
    }

    /// Takes the rows that have been pushed, as a level.
    pub(crate) fn finish(&mut self, size: Size) -> Result<Level, InvalidLevel> {
        let [first, second] = self.doors[..] else {
            return Err(InvalidLevel::Doors(self.door_count));
        };
        let packed = std::mem::take(&mut self.packed);
        // On a 32-bit target a `BitVec` holds too few bits for the very largest levels.
        let cells = BitVec::try_from_vec(packed).map_err(|_| InvalidLevel::TooLarge)?;
        Ok(Level { size, doors: [first, second], cells })
    }
}

/// Packs four of the contest's characters. Only `#` has bit 0 set, and only `|` has bit 6.
#[inline]
fn pack(four: [u8; CELLS_A_BYTE]) -> u8 {
    let word = u32::from_le_bytes(four);
    let walls = word & 0x0101_0101;
    let ladders = (word >> 5) & 0x0202_0202;
    // Each byte now has its cell in its two lowest bits. The shifts gather them in the first byte.
    let pairs = walls | ladders;
    (pairs | pairs >> 6 | pairs >> 12 | pairs >> 18) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_holds_no_more_than_its_packed_rows() {
        let rows = format!("*.......*\n{}", "#########\n".repeat(99));
        for text in [format!("100 9\n{rows}"), rows] {
            let level: Level = text.parse().unwrap();
            assert_eq!(level.bytes(), 100 * 3);
            assert_eq!(Level::new(&level.to_grid()).unwrap().bytes(), 100 * 3);
        }
    }
}
