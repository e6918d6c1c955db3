//! When work that could go on for ever must stop.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use grid_core::{Budget, Progress};
use web_time::Instant;

/// The end of some work's time, and the memory that it draws on until then.
///
/// Work that is given a deadline gets its budgets from it, so no search of it can miss the deadline.
#[derive(Clone)]
pub struct Deadline {
    began: Instant,
    duration: Duration,
    is_cut_short: Arc<dyn Fn() -> bool + Send + Sync>,
    memory: Arc<Budget>,
}

impl Deadline {
    /// A deadline that passes only once `has_passed` holds. Its searches draw on the memory and the
    /// threads of `budget`.
    pub fn when(has_passed: impl Fn() -> bool + Send + Sync + 'static, budget: Budget) -> Self {
        Self {
            began: Instant::now(),
            duration: Duration::MAX,
            is_cut_short: Arc::new(has_passed),
            memory: Arc::new(budget),
        }
    }

    /// The deadline that is `duration` from now, with the memory and the threads of `budget`.
    pub fn after(duration: Duration, budget: Budget) -> Self {
        Self { duration, ..Self::when(|| false, budget) }
    }

    /// The deadline that is `duration` from now, or this one if that comes first.
    #[must_use]
    pub fn within(&self, duration: Duration) -> Self {
        let outer = self.clone();
        Self {
            began: Instant::now(),
            duration,
            is_cut_short: Arc::new(move || outer.has_passed()),
            memory: Arc::clone(&self.memory),
        }
    }

    /// The time since it was set.
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// The time until it passes, unless it is cut short.
    pub fn time_left(&self) -> Duration {
        self.duration.saturating_sub(self.elapsed())
    }

    /// Whether it is time to stop.
    pub fn has_passed(&self) -> bool {
        (self.is_cut_short)() || self.elapsed() >= self.duration
    }

    /// A budget whose searches stop at this deadline.
    pub fn budget(&self) -> Budget {
        self.watched_budget(|_| ControlFlow::Continue(()))
    }

    /// The same, with a `watcher` that may stop them sooner.
    pub fn watched_budget(
        &self,
        watcher: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Budget {
        let deadline = self.clone();
        self.memory.share_memory().watch(move |progress| {
            if deadline.has_passed() { ControlFlow::Break(()) } else { watcher(progress) }
        })
    }
}
