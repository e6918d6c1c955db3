//! How a puzzle looks, in terms that belong to no medium.

mod appearance;
mod look;
mod segment;

mod shape;
mod transform;

use std::rc::Rc;

use grid_core::{Grid, Pos, Size, TooLargeToDraw};

pub use appearance::Appearance;
pub use look::{Ink, Look};
pub use segment::Segment;
pub(crate) use segment::heading;
pub use shape::{CELL, Point, Shape, centre};
pub(crate) use shape::{Form, Stroke};
pub use transform::Transform;

/// The most cells that are ever drawn.
const MOST_DRAWN_CELLS: usize = 100_000;

/// Whether so many cells fit in a picture or a page.
pub fn check_cells(cells: usize) -> Result<(), TooLargeToDraw> {
    if cells > MOST_DRAWN_CELLS { Err(TooLargeToDraw::Cells(MOST_DRAWN_CELLS)) } else { Ok(()) }
}

/// A rectangle of a board's cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Its top left cell.
    pub origin: Pos,
    /// Its rows and columns.
    pub size: Size,
}

impl Window {
    /// All of a board of `size`.
    pub fn whole(size: Size) -> Self {
        Self { origin: Pos::default(), size }
    }

    /// As much of a `board` as fits in `room`, with `focus` as near the middle as can be.
    pub fn around(focus: Pos, room: Size, board: Size) -> Self {
        let size = Size::new(board.rows.min(room.rows), board.cols.min(room.cols));
        let row = focus.row.saturating_sub(size.rows / 2).min(board.rows - size.rows);
        let col = focus.col.saturating_sub(size.cols / 2).min(board.cols - size.cols);
        Self { origin: Pos::new(row, col), size }
    }

    /// Where a cell of the board is in the window, if it is.
    pub fn local(self, pos: Pos) -> Option<Pos> {
        let row = pos.row.checked_sub(self.origin.row)?;
        let col = pos.col.checked_sub(self.origin.col)?;
        Some(Pos::new(row, col)).filter(|&local| self.size.contains(local))
    }
}

/// The part of a board that never changes, as seen through a window.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// How it is drawn.
    pub appearance: &'static Appearance,
    /// Which cells it has.
    pub window: Window,
    /// The cells from one numbered row or column to the next, if they are numbered.
    pub numbering: Option<usize>,
    /// What lies under them.
    pub ground: Vec<Shape>,
    /// How each looks.
    pub cells: Grid<Rc<Look>>,
}

/// Something that lies over the scenery.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its cell.
    pub pos: Pos,
    /// How it looks.
    pub look: Rc<Look>,
}
