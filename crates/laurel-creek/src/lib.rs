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
mod board;
mod cell;
#[cfg(feature = "contest")]
mod contest;
mod edit;
mod gap;
mod generate;
mod parse;
mod puzzle;
mod rules;
mod solve;
#[cfg(feature = "serde")]
mod storage;
#[doc(hidden)]
pub mod unstable;
#[cfg(feature = "view")]
mod view;

pub use analyze::{Analysis, analyze};
pub use board::{Board, InvalidBoard};
pub use cell::Cell;
pub use generate::{Preset, Style, generate};
pub use grid_core::{
    Budget, Case, CaseReader, Cost, Dir, Found, Grid, Limit, Meter, Metered, Misstep, Outcome,
    Parse, ParseError, Parsed, Pos, Progress, Report, Reservation, Route, RouteError, Rules, Size,
    Solve, Stats, Step, UnknownMove, Warning, text,
};
pub use grid_lab::{Count, Places, Request, Unmet};
#[cfg(feature = "view")]
pub use grid_view::TooLargeToDraw;
pub use rules::{Illegal, Metric, Move, Options, State};
#[cfg(feature = "view")]
pub use view::draw_svg;

#[cfg(test)]
extern crate self as laurel_creek;
#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod internal_tests;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
