//! Counting by a puzzle's own rules, where each cell has few enough states to number them.

use grid_core::{Cost, Count, Limit, Meter, Pos, Puzzle};

use super::{Space, StateSet, count_routes, flood};

/// A puzzle whose plain states are few enough to be numbered.
pub trait NumberStates: Puzzle<State: Copy> {
    /// How many numbers each cell has.
    const STATES_A_CELL: usize;

    /// A number that no other state of the same game and the same cell has.
    fn number_in_cell(state: Self::State) -> usize;

    /// Whether a player could be at `pos`, if there were a way there.
    fn can_be_at(&self, pos: Pos) -> bool;
}

/// The states of such a puzzle, as its rules give them.
pub struct RuleSpace<'p, P: NumberStates> {
    /// The puzzle.
    pub puzzle: &'p P,
    /// Its rule options.
    pub options: P::Options,
}

impl<P: NumberStates> RuleSpace<'_, P> {
    /// How many routes cost `best`, from the first start that has any.
    pub fn count_routes(mut self, best: Cost, meter: &mut Meter<'_>) -> Result<Count, Limit> {
        for start in self.puzzle.starts(self.options) {
            let routes = count_routes(&mut self, start, best, meter)?;
            if routes != Count::Exactly(0) {
                return Ok(routes);
            }
        }
        Ok(Count::Exactly(0))
    }
}

impl<P: NumberStates> Space for RuleSpace<'_, P> {
    type Node = P::State;

    fn is_goal(&self, state: P::State) -> bool {
        self.puzzle.is_goal(&state)
    }

    #[inline]
    fn successors(&mut self, state: P::State, out: &mut Vec<(P::State, Cost)>) {
        out.extend(self.puzzle.successors(self.options, &state));
    }

    fn numbers(&self) -> usize {
        P::STATES_A_CELL * self.puzzle.size().area()
    }

    #[inline]
    fn number(&self, state: P::State) -> Option<usize> {
        let cell = self.puzzle.size().index(P::position(&state));
        Some(P::STATES_A_CELL * cell + P::number_in_cell(state))
    }
}

/// The states that a player can get to.
pub struct Reach<'p, P: NumberStates> {
    puzzle: &'p P,
    states: StateSet<RuleSpace<'p, P>>,
}

impl<'p, P: NumberStates> Reach<'p, P> {
    /// Those that follow from any of `starts`.
    pub fn new(
        puzzle: &'p P,
        options: P::Options,
        starts: &[P::State],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        Ok(Self { puzzle, states: flood(&mut RuleSpace { puzzle, options }, starts, meter)? })
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.states.count()
    }

    /// Whether any is at `pos`.
    pub fn contains(&self, pos: Pos) -> bool {
        let first = P::STATES_A_CELL * self.puzzle.size().index(pos);
        match P::STATES_A_CELL {
            // One bit is quicker to read than a range of one.
            1 => self.states.numbered[first],
            count => self.states.numbered[first..first + count].any(),
        }
    }

    /// Where a player could be, but cannot get to.
    pub fn unreached(&self) -> impl Iterator<Item = Pos> {
        let is_unreached = |&pos: &Pos| !self.contains(pos) && self.puzzle.can_be_at(pos);
        self.puzzle.size().positions().filter(is_unreached)
    }
}
