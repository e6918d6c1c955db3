//! Positions, sizes and the four directions.

use std::fmt;
use std::str::FromStr;

/// A cell's place, counted from 0 at the top left. It prints counted from 1, as `(row,column)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Pos {
    /// The position with `row` rows above it and `col` columns to its left.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Row and column counted from 1, as every file and message gives them.
    pub const fn one_based(self) -> [usize; 2] {
        [self.row + 1, self.col + 1]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.one_based();
        write!(f, "({row},{col})")
    }
}

/// The extent of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A size of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether this size is no taller and no wider than `limit`.
    pub const fn fits(self, limit: Size) -> bool {
        self.rows <= limit.rows && self.cols <= limit.cols
    }

    /// Whether `pos` is on the grid.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// How many cells come before `pos` in reading order.
    #[inline]
    pub const fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The inverse of [`index`](Self::index).
    #[inline]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// The neighbour of `pos`, unless that is off the grid.
    #[inline]
    pub fn step(self, pos: Pos, dir: Dir) -> Option<Pos> {
        let (down, right) = dir.delta();
        let next = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The cells beyond `pos` in one direction, nearest first.
    #[inline]
    pub fn ray(self, pos: Pos, dir: Dir) -> impl Iterator<Item = Pos> + Clone {
        std::iter::successors(self.step(pos, dir), move |&at| self.step(at, dir))
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

/// A direction on the page. It prints and parses as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dir {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

impl Dir {
    /// The four directions, in the order that breaks ties. `ALL[dir as usize]` is `dir`.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// The direction that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Dir {
        Dir::ALL[self as usize ^ 1]
    }

    /// Whether this is left or right.
    pub const fn is_sideways(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// The change in row and in column.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        let sign = 2 * (self as isize % 2) - 1;
        if self.is_sideways() { (0, sign) } else { (sign, 0) }
    }

    /// The change of index in a grid stored row by row, `stride` cells to a row.
    #[inline]
    pub const fn offset(self, stride: usize) -> isize {
        let (down, right) = self.delta();
        down * stride as isize + right
    }

    /// `up`, `down`, `left` or `right`.
    pub const fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["U", "D", "L", "R"][*self as usize])
    }
}

/// The text is not a move's notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("not a move")]
#[non_exhaustive]
pub struct UnknownMove;

impl FromStr for Dir {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        match text {
            "U" => Ok(Dir::Up),
            "D" => Ok(Dir::Down),
            "L" => Ok(Dir::Left),
            "R" => Ok(Dir::Right),
            _ => Err(UnknownMove),
        }
    }
}
