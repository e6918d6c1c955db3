//! An exact solver for Dungeon Arcade: the least time from one door of a level to the other, over
//! floors and ladders.
//!
//! ```
//! use dungeon_arcade::{Budget, Dir, Level, Options, Solve, Start};
//!
//! let level: Level = "3 4\n*.|.\n##|.\n..|*".parse()?;
//!
//! let route = level.solve(Options::default(), &Budget::default()).outcome.solved().unwrap();
//! assert_eq!(route.cost, 3 + 5 + 5 + 5);
//! assert_eq!(route.moves, [Dir::Right, Dir::Right, Dir::Down, Dir::Down, Dir::Right]);
//!
//! let back = level.least_cost(Options::default().start(Start::Second), &Budget::default());
//! assert_eq!(back.outcome.solved(), Some(5 + 5 + 5 + 3));
//! # Ok::<(), dungeon_arcade::ParseError>(())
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
mod generate;
mod level;
mod parse;
mod puzzle;
mod rules;
mod solve;
#[cfg(feature = "serde")]
mod storage;
#[cfg(feature = "view")]
mod view;

pub use analyze::{Analysis, analyze};
pub use generate::{Style, generate};
pub use grid_core::{
    Budget, Case, CaseReader, Cost, Dir, Found, Grid, Limit, Meter, Metered, Misstep, Outcome,
    Parse, ParseError, Parsed, Pos, Progress, Report, Reservation, Route, RouteError, Rules, Size,
    Solve, Stats, Step, UnknownMove, Warning, text,
};
pub use grid_lab::{Count, Places, Request, Unmet};
#[cfg(feature = "view")]
pub use grid_view::TooLargeToDraw;
pub use level::{Cell, InvalidLevel, Level};
pub use rules::{Illegal, Options, Start, State};
#[cfg(feature = "view")]
pub use view::draw_svg;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
