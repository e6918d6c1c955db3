//! How far a search may go.
//!
//! The second search need only go as far as the first one's time. To run beside the first, it
//! follows that one's clock and never passes it. So it does just the work that it would do after it.
//! On two cores that makes the workloads `platforms` and `winding` 1.7 times as fast.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use grid_core::Cost;

/// The first search shows its clock this often, in seconds of the game.
const SHOWN_EVERY: Cost = 128;

/// How far the first search has come.
#[derive(Default)]
pub(super) struct Clock {
    /// The first search has no route that takes less.
    passed: AtomicU64,
    has_stopped: AtomicBool,
}

impl Clock {
    /// A second that is later than `now`, as soon as there is one, or else the one that it stopped at.
    #[cold]
    fn wait_beyond(&self, now: Cost) -> Cost {
        loop {
            let has_stopped = self.has_stopped.load(Ordering::Acquire);
            let passed = self.passed.load(Ordering::Relaxed);
            if passed > now || has_stopped {
                return passed;
            }
            std::thread::yield_now();
        }
    }
}

/// Stops a clock when it is dropped, so that the second search never waits for one that has ended.
pub(super) struct Running<'c>(pub(super) &'c Clock);

impl Running<'_> {
    /// Lets the second search run up to `seconds`, and no farther.
    pub(super) fn stop_at(self, seconds: Cost) {
        self.0.passed.store(seconds, Ordering::Relaxed);
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.0.has_stopped.store(true, Ordering::Release);
    }
}

/// Which search this is.
#[derive(Clone, Copy)]
pub(super) enum Pace<'c> {
    /// There is no search from the other door.
    Alone,
    Leading(&'c Clock),
    Following(&'c Clock),
}

impl Pace<'_> {
    /// The second at which a search that has had no route before `now` must ask again. If that is
    /// not later than `now`, the search is over.
    #[inline]
    pub(super) fn allowed_until(self, now: Cost) -> Cost {
        match self {
            Pace::Alone => Cost::MAX,
            Pace::Leading(clock) => {
                clock.passed.store(now, Ordering::Relaxed);
                now + SHOWN_EVERY
            }
            Pace::Following(clock) => clock.wait_beyond(now),
        }
    }
}
