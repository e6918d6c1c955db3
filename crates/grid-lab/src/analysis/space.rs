//! A puzzle's states, in the form that the counting searches take.

use std::hash::Hash;

use grid_core::Cost;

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
