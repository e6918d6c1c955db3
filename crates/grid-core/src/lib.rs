//! What the Stumped puzzles share: grids, tolerant parsing, search budgets, and the three traits
//! that say what a puzzle is ([`Parse`], [`Rules`] and [`Solve`]).
//!
//! This crate knows no puzzle. Each puzzle crate re-exports the parts that its users need.
//! Depend on one of those, since all else here may change in any release.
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

#[doc(hidden)]
pub mod dijkstra;
mod geometry;
#[doc(hidden)]
pub mod grid_file;
mod parse;
mod puzzle;
mod rules;
mod search;
#[doc(hidden)]
pub mod simd;
mod solve;
pub mod text;
#[doc(hidden)]
pub mod threads;

pub use geometry::{Dir, Grid, Pos, Size, UnknownMove};
pub use parse::{Case, CaseReader, Parse, ParseError, Parsed, Warning};
#[doc(hidden)]
pub use puzzle::{Puzzle, Rule, RuleChoice, Takes};
pub use rules::{Misstep, RouteError, Rules, Step};
#[doc(hidden)]
pub use search::Task;
pub use search::{
    Budget, Cost, Found, Limit, Meter, Metered, Outcome, Progress, Report, Reservation, Route,
    Stats,
};
pub use solve::Solve;
