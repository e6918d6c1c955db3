//! The terminal front end that the Stumped puzzles share. It is the only crate that prints or exits.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! A puzzle's `main` makes a [`Program`], and runs it. `examples/rolling_block.rs` is a whole puzzle.
//!
//! | Folder | Job |
//! | --- | --- |
//! | `args` | The flags that commands share, and completions |
//! | `commands` | A module for each command, with its own flags |
//! | `input` | Files, and the stream of cases in one |
//! | `handin` | Finding students and their programs in folders and zips |
//! | `work` | Sharing cases among threads, within the limits |
//! | `output` | The console, JSON, progress, saved files and exit statuses |
//! | `play` | The game's keys, words and screen |
//! | `process` | Signals and the allocator |

mod args;
mod commands;
mod handin;
mod input;
mod output;
pub mod play;
mod process;
mod program;
mod work;

use grid_lab::Judge;
use grid_view::View;

pub use commands::generate::StyleOf;
pub use program::Program;

/// All that is required of a puzzle, under one name.
pub trait App: Judge + View {}

impl<P: Judge + View> App for P {}
