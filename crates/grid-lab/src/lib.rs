//! Work on puzzles, written once and with no terminal: generating, analysing, checking, shrinking.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release. The few items
//! that the puzzle crates re-export are stable there.
//!
//! A puzzle implements one trait for each capability: [`Judge`], [`Analyze`], [`Design`] and
//! [`Cover`]. Everything random draws on an [`Rng`], so that a seed means the same everywhere:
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
mod cover;
pub mod design;
mod judge;
mod rng;
pub mod shrink;

pub use analysis::Analyze;
pub use cover::{Cover, Studio, Theme, is_legal, rounds};
pub use design::Design;
pub use judge::Judge;
pub use rng::Rng;
