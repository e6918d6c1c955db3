//! Work on puzzles, written once and with no terminal.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! | Module | A puzzle implements | Job |
//! | --- | --- | --- |
//! | [`analysis`] | [`Analyze`] | Counting states and routes |
//! | [`generate`] | [`Generate`] | Puzzles to order, and improving a designer's own |
//! | **With the feature `contest`** | | |
//! | `check` | `Judge` | Writing answers, and judging someone else's |
//! | `contest` | `Contest` | Legal input, a suite of tests, and the smallest input that fails |
//! | `cause` | | Why a program failed, where an experiment shows it |
//! | `mistake` | | Naming a program's mistake, from the way that it fails some probes |
//! | `snippet` | | A warning or a fault, under the line that it is about |
//! | **With `package`** | | |
//! | `package` | | A contest's problem, as the files that a judge takes |
//!
//! Everything random draws on an [`Rng`], so that a seed means the same everywhere:
//!
//! ```
//! use grid_lab::Rng;
//!
//! let rolls = |stream| {
//!     let mut rng = Rng::new(7, stream);
//!     [(); 20].map(|()| rng.between(1, 6))
//! };
//! assert_eq!(rolls(0), rolls(0));
//! assert_ne!(rolls(0), rolls(1));
//! ```

pub mod analysis;
mod deadline;
pub mod generate;
mod mirror;
mod rng;

#[cfg(feature = "contest")]
pub mod cause;
#[cfg(feature = "contest")]
pub mod check;
#[cfg(feature = "contest")]
pub mod contest;
#[cfg(feature = "contest")]
pub mod mistake;
#[cfg(feature = "package")]
pub mod package;
#[cfg(feature = "contest")]
pub mod snippet;

pub use analysis::{Analyze, Count, Places};
pub use deadline::Deadline;
pub use generate::{Generate, Request, Unmet};
pub use mirror::{Margins, Mirror};
pub use rng::Rng;
#[cfg(feature = "contest")]
pub use {check::Judge, contest::Contest};
