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
//!
//! | To | Use |
//! | --- | --- |
//! | Read a file, with or without its warnings | [`Parse`] |
//! | Find the best route, from the start or from mid-game | [`Solve`], under a [`Budget`] |
//! | Make a move, or check someone's route | [`Rules::apply`], [`Rules::check_route`] |
//! | Count routes and states | [`analyze()`] |
//! | Make a new puzzle | [`generate()`] |
//! | Draw the solution | `draw_svg` |
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `cli` (default) | The program, and `view` |
//! | `view` | `draw_svg` |
//! | `serde` | `Serialize` and `Deserialize` for puzzles, options, routes, requests and analyses |
//!
//! Without `cli` the crate needs no terminal, and builds for WebAssembly.

mod analyze;
#[cfg(feature = "contest")]
mod contest;
mod die;
mod generate;
#[cfg(feature = "contest")]
mod judge;
mod maze;
mod parse;
mod puzzle;
mod rules;
mod solve;
#[cfg(feature = "serde")]
mod storage;
mod symmetry;
#[cfg(feature = "view")]
mod view;

pub use analyze::{Analysis, analyze};
pub use die::{Die, Face};
pub use generate::{Style, generate};
pub use grid_core::{
    Budget, Case, CaseReader, Cost, Dir, Found, Grid, Limit, Meter, Metered, Misstep, Outcome,
    Parse, ParseError, Parsed, Pos, Progress, Report, Reservation, Route, RouteError, Rules, Size,
    Solve, Stats, Step, UnknownMove, Warning, text,
};
pub use grid_lab::{Count, Places, Request, Unmet};
#[cfg(feature = "view")]
pub use grid_view::TooLargeToDraw;
pub use maze::{InvalidMaze, Maze, Square};
pub use rules::{Illegal, Options, State};
#[cfg(feature = "view")]
pub use view::draw_svg;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
