//! The four directions.

use std::fmt;
use std::str::FromStr;

/// A direction on the page. It prints and parses as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dir {
    /// Toward the first row.
    #[cfg_attr(feature = "serde", serde(rename = "U"))]
    Up,
    /// Toward the last row.
    #[cfg_attr(feature = "serde", serde(rename = "D"))]
    Down,
    /// Toward the first column.
    #[cfg_attr(feature = "serde", serde(rename = "L"))]
    Left,
    /// Toward the last column.
    #[cfg_attr(feature = "serde", serde(rename = "R"))]
    Right,
}

impl Dir {
    /// The four directions, in the order that breaks ties. `ALL[dir as usize]` is `dir`.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// The direction that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Dir {
        Dir::ALL[self as usize ^ 1]
    }

    /// Whether this is left or right.
    #[inline]
    #[must_use]
    pub const fn is_sideways(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// The change in row and in column.
    #[inline]
    #[must_use]
    pub const fn delta(self) -> (isize, isize) {
        let sign = 2 * (self as isize % 2) - 1;
        if self.is_sideways() { (0, sign) } else { (sign, 0) }
    }

    /// The change of index in a grid stored row by row, `stride` cells to a row.
    #[inline]
    #[must_use]
    pub const fn offset(self, stride: usize) -> isize {
        let (down, right) = self.delta();
        down * stride as isize + right
    }

    /// `up`, `down`, `left` or `right`.
    #[inline]
    #[must_use]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, thiserror::Error)]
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
