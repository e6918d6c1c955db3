//! How a move looks while it is being made.

use grid_core::Pos;

use crate::scene::{CELL, Shape, Transform};
use crate::{Moment, View};

/// A puzzle whose moves can be shown in motion.
pub trait Animate: View {
    /// How long a move takes to show, in milliseconds.
    fn milliseconds(action: Self::Move) -> u32;

    /// What a game shows over the board, between moves, to help with the next.
    fn aids(&self, _options: Self::Options, _state: &Self::State) -> Vec<Shape> {
        Vec::new()
    }

    /// The pieces that stand still during `motion`, lowest first.
    fn bystanders(&self, _motion: &Motion<'_, Self>) -> Vec<(Pos, Self::Tile)> {
        Vec::new()
    }

    /// All that moves, on the board, at a `phase` that goes from 0 to 1.
    fn pose(&self, motion: &Motion<'_, Self>, phase: f32) -> Vec<Shape>;
}

/// One legal move.
pub struct Motion<'m, P: View> {
    /// The game before it.
    pub before: Moment<'m, P>,
    /// The move.
    pub action: P::Move,
    /// The game after it.
    pub after: Moment<'m, P>,
}

impl<P: View> Motion<'_, P> {
    /// What takes a tile's shapes to where the player is at `phase`.
    pub fn glide(&self, phase: f32) -> Transform {
        let from = P::position(self.before.state);
        let to = P::position(self.after.state);
        let along = |from: usize, to: usize| CELL as f32 * between(from as f32, to as f32, phase);
        Transform::shift([along(from.col, to.col), along(from.row, to.row)])
    }
}

/// The value that is `phase` of the way from one to another.
pub fn between(from: f32, to: f32, phase: f32) -> f32 {
    from + (to - from) * phase
}

/// A phase that starts and ends gently.
pub fn eased(phase: f32) -> f32 {
    phase * phase * (3.0 - 2.0 * phase)
}
