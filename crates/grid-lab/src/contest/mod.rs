//! A puzzle as a contest's problem: what input is legal, the tests that between them cover it, and
//! the smallest input on which a program fails.
//!
//! Chance alone is not trusted to find a mistake. Each rule has a small puzzle that it decides, and
//! each quantity a puzzle that takes it to its extreme. Those are kept in a [`collection`], and sent
//! in every mirror image. Random kinds of test add the combinations that nobody thought of.

pub mod collection;
mod group;
mod kind;
mod maker;
mod plan;
mod problem;
pub mod shrink;
mod switches;
mod tiny;
pub mod validate;

use grid_core::text::{Diagnostic, Span};
use grid_core::{Limit, Meter};

use crate::{Generate, Judge};
pub use group::Group;
pub use kind::TestKind;
pub use maker::{NoTest, TestMaker};
pub use plan::{Plan, Slot};
pub use problem::Problem;
pub use switches::Switch;
pub use tiny::is_tiny;

/// A puzzle that can be set in a contest.
pub trait Contest: Generate + Judge {
    /// Its statement, validators and solutions: what its folder `problem` holds.
    const PROBLEM: &'static Problem;

    /// Whether a solution reads just one case, and not a file of them.
    const HAS_ONE_CASE_A_FILE: bool = false;

    /// Another task than the usual one, if the contest has two. Where a method is given no `task`,
    /// the usual one is meant.
    const OTHER_TASK: Option<Task> = None;

    /// What makes it illegal in the contest, but takes a search to find or depends on the task. The
    /// parser finds all else. It was read from this `span` of a `file`.
    fn breaches(
        &self,
        _options: Self::Options,
        _task: Option<Task>,
        _file: &[u8],
        _span: Span,
        _meter: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        Ok(Vec::new())
    }

    /// The kinds of test, from the smallest to the hardest.
    fn kinds(task: Option<Task>) -> Vec<TestKind<Self>>;

    /// The kinds that do not count in the group that is usual for their sort.
    const REGROUPED: &'static [(Group, &'static [&'static str])];

    /// One attempt at a puzzle that looks different, but has the same states and the same cost.
    fn varied(&self, maker: &mut TestMaker<'_, Self>) -> Option<Self>;

    /// Whether every correct solution gets this legal puzzle right: its answer hangs on no ruling.
    fn is_fair(&self, _options: Self::Options, _meter: &mut Meter<'_>) -> Result<bool, Limit> {
        Ok(true)
    }

    /// The puzzles that are never sent, in words.
    fn left_out(options: Self::Options, task: Option<Task>) -> Vec<&'static str>;

    /// Each puzzle that has fewer rows, columns or pieces, the greatest cuts first.
    fn reductions(&self) -> Vec<Self>;

    /// Each puzzle of the same size in which a piece has been moved, shortened or changed.
    fn rearrangements(&self) -> Vec<Self>;
}

/// A task of a contest other than its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The flag that chooses it, without the dashes.
    pub flag: &'static str,
    /// The flag's help.
    pub help: &'static str,
    /// Whether a best route is wrong unless it is the solver's own.
    pub wants_exact_route: bool,
}
