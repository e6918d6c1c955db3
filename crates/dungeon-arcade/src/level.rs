//! A level, packed four cells to a byte.

use std::fmt;

use bitvec::vec::BitVec;
use grid_core::{Grid, Pos, Size};

/// What is in one cell of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const fn symbol(self) -> char {
        ['.', '#', '|', '*'][self as usize]
    }
}

/// Why a grid is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
        let (mut packer, mut symbols) = (Packer::default(), Vec::new());
        for row in grid.rows() {
            symbols.clear();
            symbols.extend(row.iter().map(|cell| cell.symbol() as u8));
            packer.push_row(&symbols);
        }
        packer.finish(grid.size())
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first door and the second, in reading order.
    pub fn doors(&self) -> [Pos; 2] {
        self.doors
    }

    /// What is at `pos`. Beyond the edge there is only air.
    pub fn cell(&self, pos: Pos) -> Cell {
        if !self.size.contains(pos) {
            return Cell::Air;
        }
        let bit = 8 * self.row_bytes() * pos.row + 2 * pos.col;
        match (self.cells[bit], self.cells[bit + 1]) {
            (true, _) => Cell::Wall,
            (_, true) => Cell::Ladder,
            _ if self.doors.contains(&pos) => Cell::Door,
            _ => Cell::Air,
        }
    }

    /// Its cells, unpacked.
    pub fn to_grid(&self) -> Grid<Cell> {
        Grid::from_fn(self.size, |pos| self.cell(pos))
    }

    pub(crate) fn row_bytes(&self) -> usize {
        self.size.cols / 4 + 1
    }

    pub(crate) fn packed(&self) -> &[u8] {
        self.cells.as_raw_slice()
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.packed().iter().fold(0, |all, four| all | four) & WALL_BITS != 0
    }
}

/// The bits of a packed byte that mark walls. The others mark ladders.
pub(crate) const WALL_BITS: u8 = 0b0101_0101;

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size.rows, self.size.cols)?;
        (0..self.size.rows).try_for_each(|row| {
            let symbols = (0..self.size.cols).map(|col| self.cell(Pos::new(row, col)).symbol());
            writeln!(f, "{}", symbols.collect::<String>())
        })
    }
}

/// Builds a level from rows of the contest's characters.
#[derive(Default)]
pub(crate) struct Packer {
    packed: Vec<u8>,
    rows: usize,
    door_count: usize,
    /// The first three doors: enough to say what is wrong.
    pub(crate) doors: Vec<Pos>,
}

impl Packer {
    pub(crate) fn push_row(&mut self, row: &[u8]) {
        let (fours, rest) = row.as_chunks();
        let mut last = [b'.'; 4];
        last[..rest.len()].copy_from_slice(rest);
        self.packed.extend(fours.iter().map(|&four| pack(four)));
        self.packed.push(pack(last));
        for col in memchr::memchr_iter(b'*', row) {
            self.door_count += 1;
            if self.door_count <= 3 {
                self.doors.push(Pos::new(self.rows, col));
            }
        }
        self.rows += 1;
    }

    pub(crate) fn finish(&mut self, size: Size) -> Result<Level, InvalidLevel> {
        let doors = self.doors[..].try_into().map_err(|_| InvalidLevel::Doors(self.door_count))?;
        Ok(Level { size, doors, cells: BitVec::from_vec(std::mem::take(&mut self.packed)) })
    }
}

/// Of the four characters, only `#` has bit 0 set and only `|` has bit 6.
#[inline]
fn pack(four: [u8; 4]) -> u8 {
    let word = u32::from_le_bytes(four);
    let pairs = word & 0x0101_0101 | word >> 5 & 0x0202_0202;
    (pairs | pairs >> 6 | pairs >> 12 | pairs >> 18) as u8
}
