//! An exact solver for Laurel Creek (UVa 11501), the plank puzzle: cross a river on stumps and
//! movable logs in the fewest moves.
//!
//! ```
//! use laurel_creek::{Board, Budget, Metric, Options, Solve};
//!
//! let board: Board = "1 5\nB-S.E".parse()?;
//!
//! let route = board.solve(Options::default(), &Budget::default()).outcome.solved().unwrap();
//! let moves: Vec<_> = route.moves.iter().map(ToString::to_string).collect();
//! assert_eq!(moves, ["R", "+L", "-R", "R"]); // walk, pick up, put down, walk
//!
//! let toy = Options::default().metric(Metric::Placements);
//! assert_eq!(board.least_cost(toy, &Budget::default()).outcome.solved(), Some(1));
//! # Ok::<(), laurel_creek::ParseError>(())
//! ```

mod analyze;
mod board;
#[cfg(feature = "cli")]
mod cli;
mod cover;
mod edit;
mod gap;
mod generate;
mod judge;
mod parse;
mod rules;
mod solve;
#[doc(hidden)]
pub mod unstable;

pub use board::{Board, Cell, InvalidBoard};
pub use generate::{Preset, Style, generate};
pub use grid_core::{
    Budget, Cost, Dir, Grid, Limit, Misstep, Outcome, Parse, ParseError, Parsed, Pos, Report,
    Route, Rules, Size, Solve, Stats, Step, Warning,
};
pub use grid_lab::design::{Request, Unmet};
pub use rules::{Illegal, Metric, Move, Options, State};
