//! What can go wrong in asking for a picture.

/// Why a puzzle has no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TooLargeToDraw {
    /// It has more cells than this.
    #[error("over {0} cells, too many to draw")]
    Cells(usize),
    /// Its route has more moves than this.
    #[error("a route of over {0} moves, too many to draw")]
    Moves(usize),
}
