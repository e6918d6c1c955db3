//! Positions, sizes, directions and grids.

mod dir;
mod grid;
mod pos;
mod size;

pub use dir::{Dir, UnknownMove};
pub use grid::Grid;
pub use pos::Pos;
pub use size::Size;
