//! An exact solver for Dice Maze (UVa 810): roll a die off its square and back to it, by the
//! shortest route.
//!
//! ```
//! use dice_maze::{Budget, Dir, Maze, Options, Solve};
//!
//! let maze: Maze = "DICEMAZE1
//!     3 3 1 2 5 1
//!     -1 2 4
//!     5 5 6
//!     6 -1 -1
//!     END"
//! .parse()?;
//!
//! let route = maze.solve(Options::default(), &Budget::default()).outcome.solved().unwrap();
//! assert_eq!(route.cost, 8);
//! assert_eq!(route.moves[..2], [Dir::Down, Dir::Right]);
//! # Ok::<(), dice_maze::ParseError>(())
//! ```

mod analyze;
#[cfg(feature = "cli")]
mod cli;
mod cover;
mod die;
mod generate;
mod judge;
mod maze;
mod parse;
mod rules;
mod solve;

pub use die::{Die, Face};
pub use generate::{Style, generate};
pub use grid_core::{
    Budget, Cost, Dir, Grid, Limit, Misstep, Outcome, Parse, ParseError, Parsed, Pos, Report,
    Route, Rules, Size, Solve, Stats, Step, Warning,
};
pub use grid_lab::design::{Request, Unmet};
pub use maze::{InvalidMaze, Maze, Square};
pub use rules::{Illegal, Options, State};
