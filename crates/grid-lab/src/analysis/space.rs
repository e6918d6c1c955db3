//! A puzzle's states, in the form that the counting searches take.

use std::hash::Hash;

use grid_core::{Cost, Rules};

/// A puzzle's states as small values. A game ends at its goal: nothing follows one.
pub trait Space {
    /// One state.
    type Node: Copy + Eq + Hash;

    /// Whether the game is won.
    fn is_goal(&self, node: Self::Node) -> bool;

    /// Appends where each move leads, with its cost. Only a move from the start may be free.
    fn successors(&mut self, node: Self::Node, out: &mut Vec<(Self::Node, Cost)>);

    /// A lower bound on the cost to the goal.
    fn at_least(&mut self, _: Self::Node) -> Cost {
        0
    }

    /// How many numbers [`number`](Self::number) can give, or 0 if states must be hashed.
    fn numbers(&self) -> usize {
        0
    }

    /// A number of its own for each state.
    fn number(&self, _: Self::Node) -> Option<usize> {
        None
    }
}

/// A puzzle whose plain states are few enough to be numbered.
pub trait NumberStates: Rules<State: Copy> {
    /// How many numbers there are.
    fn state_numbers(&self) -> usize;

    /// A number that no other state of the same game has.
    fn state_number(&self, state: Self::State) -> usize;
}

/// The states of such a puzzle, as its rules give them.
pub struct RuleSpace<'p, P: Rules> {
    /// The puzzle.
    pub puzzle: &'p P,
    /// Its rule options.
    pub options: P::Options,
}

impl<P: NumberStates> Space for RuleSpace<'_, P> {
    type Node = P::State;

    fn is_goal(&self, state: P::State) -> bool {
        self.puzzle.is_goal(&state)
    }

    fn successors(&mut self, state: P::State, out: &mut Vec<(P::State, Cost)>) {
        out.extend(self.puzzle.successors(self.options, &state));
    }

    fn numbers(&self) -> usize {
        self.puzzle.state_numbers()
    }

    fn number(&self, state: P::State) -> Option<usize> {
        Some(self.puzzle.state_number(state))
    }
}
