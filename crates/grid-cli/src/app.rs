//! What a puzzle adds to the shared command line.

use std::fmt::Debug;

use clap::Args;
use grid_core::Size;
use grid_lab::Cover;

use crate::Draw;

/// A puzzle with a program of its own.
pub trait App: Draw + Cover {
    /// The first line of its help.
    const ABOUT: &'static str;
    /// Its version.
    const VERSION: &'static str;
    /// The puzzles that `play` offers when it is given no file, easiest first, as an input file.
    const BUILT_IN: &'static str;

    /// The flags that set its rule options.
    type RuleFlags: Args + Debug;
    /// The flags of `generate`, `validate` and `stress` that choose among its contest's tasks.
    type TaskFlags: Args + Debug;
    /// The flags of `generate` that only it has.
    type StyleFlags: Args + Debug + Default + PartialEq;

    /// The options that `flags` stand for.
    fn options(flags: &Self::RuleFlags) -> Self::Options;

    /// The style that the flags stand for.
    fn style(task: &Self::TaskFlags, flags: &Self::StyleFlags, size: Option<Size>) -> Self::Style;

    /// The flags that would give `options`. There are none for the default.
    fn rule_flags(_options: Self::Options) -> Vec<&'static str> {
        Vec::new()
    }
}

// A doc comment here would become the help of each command that flattens it.
#[doc(hidden)]
#[derive(Args, Debug, Default, PartialEq, Eq)]
#[group(skip)]
pub struct NoFlags {}
