//! What the puzzles' tests share.
//!
//! [`shared`] holds the tests that every puzzle's program must pass. The other modules are tools
//! for those, and for each puzzle's own tests.
//!
//! A test that is slow, or needs more than Rust, has `slow::` in its path. `cargo xtask test` leaves
//! those out, and `cargo xtask test --all` runs them too.

pub mod designing;
pub mod fixtures;
pub mod naive;
mod patience;
pub mod playing;
mod program;
#[cfg(target_os = "linux")]
pub mod running;
mod safety;
mod seed;
pub mod shared;
pub mod storing;
pub mod tmux;
pub mod untidy;

pub use patience::with_time_enough;
pub use program::{Program, Ran};
pub use seed::seeded;

/// All that the shared tests need of a puzzle, under one name.
pub trait Tested: grid_cli::App + grid_lab::Contest {}

impl<P: grid_cli::App + grid_lab::Contest> Tested for P {}
