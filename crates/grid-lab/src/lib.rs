//! Work on puzzles, written once and with no terminal.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! Every puzzle implements [`Judge`]. The other traits are opted into, and each builds on the one
//! above it.
//!
//! | Module | A puzzle implements | Job |
//! | --- | --- | --- |
//! | [`check`] | [`Judge`] | Writing answers, and judging someone else's |
//! | [`analysis`] | [`Analyze`] | Counting states and routes |
//! | [`generate`] | [`Generate`] | Puzzles to order, and improving a designer's own |
//! | [`contest`] | [`Contest`] | Legal input, a suite of tests, and the smallest input that fails |
//! | `cause` | | Why a program failed, where an experiment shows it |
//! | `mistake` | | Naming a program's mistake, from the way that it fails some probes |
//! | [`package`] | | A contest's problem, as the files that a judge takes |
//! | `snippet` | | A warning or a fault, under the line that it is about |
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
#[cfg(feature = "json")]
pub mod cause;
pub mod check;
pub mod contest;
mod deadline;
pub mod generate;
#[cfg(feature = "json")]
pub mod mistake;
pub mod package;
mod rng;
#[cfg(feature = "snippet")]
pub mod snippet;

pub use analysis::Analyze;
pub use check::Judge;
pub use contest::Contest;
pub use deadline::Deadline;
pub use generate::Generate;
pub use rng::Rng;
