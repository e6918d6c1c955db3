//! What a puzzle adds to the shared command line.

use clap::Args;
use grid_core::{Describe, Parse, Size, Solve};
use grid_lab::{Analyze, Generate, Grade, Improve, Judge, Package, Shrink, Suite, Validate};
use grid_view::{Campaign, Looks, Narrate, Play};

/// A puzzle with a program of its own, which takes every capability.
pub trait App:
    Parse
    + Solve
    + Describe
    + Judge
    + Validate
    + Analyze
    + Generate
    + Grade
    + Improve
    + Suite
    + Shrink
    + Package
    + Looks
    + Narrate
    + Play
    + Campaign
    + Send
    + Sync
{
    /// The first line of its help.
    const ABOUT: &'static str;
    /// Its version.
    const VERSION: &'static str;
    /// The commands that take its [`TaskFlags`](Self::TaskFlags).
    const TASK_COMMANDS: &'static [&'static str] = &["generate", "validate", "stress"];

    /// The flags that set its rule options.
    type RuleFlags: Args;
    /// The flags that choose among its contest's tasks.
    type TaskFlags: Args;
    /// The flags of `generate` that only it has.
    type StyleFlags: Args + Default + PartialEq;

    /// The options that `flags` stand for.
    fn options(flags: &Self::RuleFlags) -> Self::Options;

    /// The task that `flags` stand for.
    fn task(flags: &Self::TaskFlags) -> Self::Task;

    /// The style of a puzzle for `task` that has these `flags` and this `size`.
    fn style(task: Self::Task, flags: &Self::StyleFlags, size: Option<Size>) -> Self::Style;

    /// Whether, in `task`, a best route is wrong unless it is the solver's own.
    fn wants_exact_route(_task: Self::Task) -> bool {
        false
    }

    /// The flags that would give `options`. There are none for the default.
    fn rule_flags(_options: Self::Options) -> Vec<&'static str> {
        Vec::new()
    }
}

// A doc comment here would become the help of each command that takes it.
#[doc(hidden)]
#[derive(Args, Debug, Default, PartialEq, Eq)]
#[group(skip)]
pub struct NoFlags {}
