//! A level's states as numbers, for the searches that count them.

use grid_core::{Cost, Limit, Meter, Pos, Rules};
use grid_lab::analysis::{self, Space, StateSet};

use crate::{Level, Options, State};

/// Every state of a level, with the steps between them.
pub(super) struct Steps<'l> {
    pub(super) level: &'l Level,
    pub(super) options: Options,
}

impl Space for Steps<'_> {
    type Node = State;

    fn is_goal(&self, state: State) -> bool {
        self.level.is_goal(&state)
    }

    #[inline]
    fn successors(&mut self, state: State, out: &mut Vec<(State, Cost)>) {
        out.extend(self.level.successors(self.options, &state));
    }

    fn numbers(&self) -> usize {
        self.level.size().area()
    }

    /// One game has one goal, so a state is just its place.
    #[inline]
    fn number(&self, state: State) -> Option<usize> {
        Some(self.level.size().index(state.at()))
    }
}

/// The places that a player can get to.
pub(crate) struct Reach<'l> {
    level: &'l Level,
    states: StateSet<Steps<'l>>,
}

impl<'l> Reach<'l> {
    /// Those that follow from any of `starts`.
    pub(crate) fn new(
        level: &'l Level,
        options: Options,
        starts: &[State],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        Ok(Self { level, states: analysis::flood(&mut Steps { level, options }, starts, meter)? })
    }

    pub(crate) fn count(&self) -> u64 {
        self.states.count()
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.states.has_any_in_block(self.level.size().index(pos), 1)
    }

    /// Where a player could stand, but cannot get to.
    pub(crate) fn unreached(&self) -> impl Iterator<Item = Pos> {
        self.level.size().positions().filter(|&pos| !self.contains(pos) && self.level.is_place(pos))
    }
}
