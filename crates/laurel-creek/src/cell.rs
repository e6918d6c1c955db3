//! The cells of a board.

use grid_core::Dir;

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
