//! What the Stumped puzzles share: grids, tolerant parsing, search budgets, and the three traits
//! that say what a puzzle is ([`Parse`], [`Rules`] and [`Solve`]).
//!
//! This crate knows no puzzle. Each puzzle crate re-exports the parts that its users need.
//!
//! ```
//! use grid_core::{Dir, Grid, Pos, Size};
//!
//! let mut grid = Grid::filled(Size::new(2, 3), '.');
//! let below = grid.size().step(Pos::new(0, 2), Dir::Down).unwrap();
//! grid[below] = '#';
//!
//! assert_eq!(grid.row(1), ['.', '.', '#']);
//! assert_eq!(below.to_string(), "(2,3)"); // people count from 1
//! assert_eq!(grid.size().step(below, Dir::Right), None);
//! ```

mod budget;
mod geometry;
mod grid;
mod meter;
mod outcome;
mod parse;
mod rules;
mod solve;
pub mod text;

pub use budget::{Budget, Limit, Progress};
pub use geometry::{Dir, Pos, Size, UnknownMove};
pub use grid::Grid;
pub use meter::Meter;
pub use outcome::{Cost, Outcome, Report, Route, Stats};
pub use parse::{Case, CaseReader, Parse, ParseError, Parsed, Warning};
pub use rules::{Misstep, Rules, Step};
pub use solve::{Found, Solve};
