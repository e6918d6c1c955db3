//! The front end that the Stumped puzzles share: commands, reports, views, the player, and child
//! processes. It is the only crate that prints or exits.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! A puzzle implements [`Draw`] and [`App`], and its `main` calls [`run`]. It draws itself in
//! neutral terms, which become text, SVG or a page here:
//!
//! ```
//! use grid_cli::scene::{Ink, Look, Shape};
//!
//! let coin = Look::new("o", Ink::Orange, [Shape::circle(50, 50, 30).fill(Ink::Orange)]);
//! assert_eq!(coin.text, "o");
//! ```

mod allocator;
mod app;
mod args;
mod commands;
mod console;
mod exit;
mod files;
mod input;
mod json;
mod parallel;
pub mod play;
pub mod scene;
mod session;
mod signals;
mod snippet;
mod source;
mod story;
mod units;
mod view;

pub use app::{App, NoFlags};
pub use commands::run;
pub use scene::Draw;
