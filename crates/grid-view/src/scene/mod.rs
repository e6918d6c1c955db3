//! How a puzzle looks, in terms that belong to no medium.

mod appearance;
mod segment;
mod shape;
mod tile_text;
mod transform;

pub use appearance::{Appearance, PrintSize};
pub use segment::Segment;
pub(crate) use segment::heading;
pub use shape::{CELL, Ink, Point, Shape, centre};
pub(crate) use shape::{Form, Stroke};
pub use tile_text::TileText;
pub use transform::Transform;

/// The most cells that are ever drawn.
const MOST_DRAWN_CELLS: usize = 100_000;

/// Whether a board of `cells` cells fits in a picture or a page.
pub fn check_cells(cells: usize) -> Result<(), TooLargeToDraw> {
    if cells > MOST_DRAWN_CELLS { Err(TooLargeToDraw::Cells(MOST_DRAWN_CELLS)) } else { Ok(()) }
}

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
