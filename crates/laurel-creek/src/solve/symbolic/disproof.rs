//! The search by diagrams in turns, as a proof that there is no route.

use grid_core::{Limit, Meter};

use super::Reach;
use crate::solve::river::River;

/// What the diagrams have shown so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoRoute,
    /// They have reached the goal, though they do not say how.
    Solvable,
    Undecided,
}

pub(crate) struct Disproof(Reach);

impl Disproof {
    pub(crate) fn new(river: &River, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Reach::new(river, meter).map(Self)
    }

    /// Goes on for about `effort` states.
    pub(crate) fn advance(&mut self, effort: u64, meter: &mut Meter<'_>) -> Result<Verdict, Limit> {
        let Self(reach) = self;
        let end = meter.stats().states.saturating_add(effort);
        while !reach.has_reached(reach.goal) {
            if !reach.step(meter)? {
                return Ok(Verdict::NoRoute);
            }
            if meter.stats().states >= end {
                return Ok(Verdict::Undecided);
            }
        }
        Ok(Verdict::Solvable)
    }
}
