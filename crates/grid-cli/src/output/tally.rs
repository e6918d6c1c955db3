//! The running totals of a command.

use std::time::Duration;

use grid_core::Stats;
use grid_core::text::counted;
use grid_lab::check::{Judged, Verdict};

use super::{Status, figures};

/// The work done, and the status so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) status: Status,
    cases: u64,
    states: u64,
    peak_bytes: usize,
}

impl Tally {
    /// Adds one case's search.
    #[inline]
    pub(crate) fn count(&mut self, stats: Stats) {
        self.cases += 1;
        self.states += stats.states;
        self.peak_bytes = self.peak_bytes.max(stats.peak_bytes);
    }

    #[inline]
    /// Adds the work of reaching a verdict, and notes if the solver gave up.
    pub(crate) fn add_judging(&mut self, judged: &Judged<'_>) {
        self.count(judged.stats);
        if let Verdict::Undecided(_) = judged.verdict {
            self.raise(Status::GaveUp);
        }
    }

    pub(crate) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub(crate) fn add(&mut self, other: Tally) {
        self.raise(other.status);
        self.cases += other.cases;
        self.states += other.states;
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
    }

    /// What `--stats` says.
    pub(crate) fn describe(&self, elapsed: Duration) -> String {
        format!(
            "{}, {} states, {} for the largest search, {:.3} s",
            counted(grid_core::text::grouped(self.cases), "case"),
            grid_core::text::grouped(self.states),
            figures::bytes(self.peak_bytes),
            elapsed.as_secs_f64(),
        )
    }
}
