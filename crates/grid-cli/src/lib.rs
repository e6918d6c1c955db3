//! The terminal front end that the Stumped puzzles share. It is the only crate that prints or exits.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! A puzzle implements [`App`], and its `main` calls [`run`].
//!
//! | Folder | Job |
//! | --- | --- |
//! | `args` | The command line, and its completions |
//! | `commands` | A module for each command |
//! | `input` | Files, and the stream of cases in one |
//! | `work` | Sharing cases among threads, within the limits |
//! | `output` | The console, JSON, progress and saved files |
//! | `play` | The game's keys, words and screen |
//! | `process` | Exit statuses, signals, the allocator and child processes |

mod app;
mod args;
mod commands;
mod input;
mod output;
pub mod play;
mod process;
mod work;

pub use app::{App, NoFlags};
pub use commands::run;
