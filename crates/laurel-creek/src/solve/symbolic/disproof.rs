//! Turns at proving that there is no route.

use grid_core::{Limit, Meter};

use super::has_route;
use crate::solve::aside::try_within;
use crate::solve::river::River;

/// An attempt starts from nothing, so it waits until it can be this many times as long as the last.
const GROWTH: u64 = 3;

pub(in crate::solve) struct Disproof<'r> {
    river: &'r River,
    /// The effort that it has been given and has not yet used.
    saved: u64,
    last_attempt: u64,
    /// The diagrams have reached the goal, though they do not say how.
    is_known_solvable: bool,
}

impl<'r> Disproof<'r> {
    pub(in crate::solve) fn new(river: &'r River) -> Self {
        Self { river, saved: 0, last_attempt: 0, is_known_solvable: false }
    }

    /// Says whether it has proven that there is no route. It holds no memory between turns.
    pub(in crate::solve) fn take_turn(
        &mut self,
        effort: u64,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        self.saved = self.saved.saturating_add(effort);
        if self.is_known_solvable || self.saved <= self.last_attempt.saturating_mul(GROWTH) {
            return Ok(false);
        }
        self.last_attempt = std::mem::take(&mut self.saved);
        let found = try_within(self.last_attempt, meter, |meter| has_route(self.river, meter))?;
        self.is_known_solvable = found == Some(true);
        Ok(found == Some(false))
    }
}
