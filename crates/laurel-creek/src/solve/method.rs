//! What the searches for hard boards have in common: they work in turns, on one set of bounds.

use grid_core::{Limit, Meter};

use super::bounds::Bounds;

/// A search that can be paused. Its work is counted in states, and never in time.
pub(crate) trait Method: Send {
    /// Adds to `bounds` until they are settled, or until about the end of `turn`.
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit>;
}

/// Whether a method has more to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Paused,
    Finished,
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// The meter's count of states at which it is over.
    end: u64,
}

impl Turn {
    pub(crate) const ENDLESS: Self = Self { end: u64::MAX };

    /// A turn that begins now.
    pub(crate) fn of(states: u64, meter: &Meter<'_>) -> Self {
        Self { end: meter.stats().states.saturating_add(states) }
    }

    #[inline]
    pub(super) fn states_left(self, meter: &Meter<'_>) -> u64 {
        self.end.saturating_sub(meter.stats().states)
    }

    /// The states that have been counted since its end.
    pub(super) fn overrun(self, meter: &Meter<'_>) -> u64 {
        meter.stats().states.saturating_sub(self.end)
    }

    #[inline]
    pub(super) fn is_over(self, meter: &Meter<'_>) -> bool {
        self.states_left(meter) == 0
    }
}
