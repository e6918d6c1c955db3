//! A move as a player asks for it, by a key, a swipe or a tap.

use grid_core::{Dir, Pos};

/// A move, as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// Its side.
    pub dir: Dir,
    /// Whether it is the puzzle's other action, and not a step.
    pub is_action: bool,
}

impl Gesture {
    /// A step toward `dir`.
    pub fn go(dir: Dir) -> Self {
        Self { dir, is_action: false }
    }

    /// The other action, on the side `dir`.
    pub fn act(dir: Dir) -> Self {
        Self { dir, is_action: true }
    }

    /// The step from `from` that leads most nearly toward `to`, unless they are one cell.
    pub fn toward(from: Pos, to: Pos) -> Option<Self> {
        let is_sideways = from.col.abs_diff(to.col) >= from.row.abs_diff(to.row);
        let in_line =
            if is_sideways { Pos { row: from.row, ..to } } else { Pos { col: from.col, ..to } };
        crate::scene::heading(from, in_line).map(Self::go)
    }

    /// Every gesture, the steps first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Dir::ALL.map(Self::go).into_iter().chain(Dir::ALL.map(Self::act))
    }
}
