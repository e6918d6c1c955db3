//! Work on puzzles, written once and with no terminal.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! | Module | A puzzle implements | Job |
//! | --- | --- | --- |
//! | [`check`] | [`Judge`] | The contest's answers: writing them, and judging someone else's |
//! | [`validate`] | [`Validate`] | Whether a file is legal contest input |
//! | [`analysis`] | [`Analyze`] | Counting states and routes |
//! | [`generate`] | [`Generate`], [`Grade`] | Puzzles to order, or of a difficulty |
//! | [`improve`] | [`Improve`] | The fewest changes that make a designer's puzzle meet a request |
//! | [`suite`] | [`Suite`] | Tests that between them cover a puzzle |
//! | [`shrink`] | [`Shrink`] | The smallest input that still fails |
//! | `snippet` | | A warning or a fault, under the line that it is about |
//! | `package` | `Package` | A problem for a judge: its statement, validators and solutions |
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
pub mod check;
mod deadline;
pub mod generate;
pub mod improve;
#[cfg(feature = "package")]
pub mod package;
mod rng;
pub mod shrink;
#[cfg(feature = "snippet")]
pub mod snippet;
pub mod suite;
pub mod validate;

pub use analysis::Analyze;
pub use check::Judge;
pub use deadline::Deadline;
pub use generate::{Generate, Grade};
pub use improve::Improve;
#[cfg(feature = "package")]
pub use package::Package;
pub use rng::Rng;
pub use shrink::Shrink;
pub use suite::Suite;
pub use validate::Validate;
