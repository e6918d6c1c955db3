//! A point in a game.

use grid_core::Rules;

/// A state, and the moves that led to it. No earlier state is kept, as one may be a whole grid.
pub struct Moment<'m, P: Rules> {
    /// The state.
    pub state: &'m P::State,
    /// The moves so far.
    pub moves: &'m [P::Move],
}

impl<P: Rules> Clone for Moment<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Rules> Copy for Moment<'_, P> {}
