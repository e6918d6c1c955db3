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

mod analyze;
#[cfg(feature = "cli")]
mod cli;
mod cover;
mod generate;
mod judge;
mod level;
mod parse;
mod rules;
mod solve;

pub use generate::{Style, generate};
pub use grid_core::{
    Budget, Cost, Dir, Grid, Limit, Misstep, Outcome, Parse, ParseError, Parsed, Pos, Report,
    Route, Rules, Size, Solve, Stats, Step, Warning,
};
pub use grid_lab::design::{Request, Unmet};
pub use level::{Cell, InvalidLevel, Level};
pub use rules::{Illegal, Options, Start, State};
