//! How a puzzle looks, in terms that belong to no medium.

mod leg;
mod look;
mod motion;
mod shape;
mod transform;

use std::hash::Hash;
use std::ops::RangeInclusive;
use std::rc::Rc;

use grid_core::{Grid, Pos, Rules, Size};
use rustc_hash::FxHashMap;

use crate::Moment;
pub use leg::Leg;
pub(crate) use leg::heading;
pub use look::{Ink, Look};
pub use motion::{Animate, Motion, between, eased};
pub use shape::{CELL, Point, Shape, centre};
pub(crate) use shape::{Form, Stroke};
pub use transform::Transform;

/// The most cells that are ever drawn.
pub(crate) const MOST_DRAWN_CELLS: usize = 100_000;

/// A puzzle that can be drawn.
pub trait Looks: Rules {
    /// Something that is drawn in one cell.
    type Tile: Copy + Eq + Hash;

    /// How its board and its routes are drawn.
    const APPEARANCE: &'static Appearance;

    /// What is always at `pos`.
    fn scenery(&self, pos: Pos) -> Self::Tile;

    /// What lies under the cells, measured from the first one's top left corner.
    fn ground(&self) -> Vec<Shape> {
        Vec::new()
    }

    /// The cells from one numbered row or column to the next, unless its words use no numbers.
    fn numbering(&self) -> Option<usize> {
        Some(1)
    }

    /// What its characters mean.
    fn legend(&self) -> &'static str;

    /// What its pictures mean.
    fn key(&self) -> Vec<(Self::Tile, &'static str)>;

    /// What lies over the scenery at a moment, lowest first.
    fn pieces(&self, moment: Moment<'_, Self>) -> Vec<(Pos, Self::Tile)>;

    /// How a tile looks.
    fn look(tile: Self::Tile) -> Look;
}

/// A puzzle's choices about its board as a whole.
#[derive(Debug)]
pub struct Appearance {
    /// The characters that one cell takes.
    pub cell_chars: usize,
    /// The characters and lines left between two cells, for arrows.
    pub gutter_chars: usize,
    /// The pixels that one cell takes.
    pub cell_pixels: usize,
    /// The pixels that one cell may take on a screen: as few as can be read, and as many as look well.
    pub screen_pixels: RangeInclusive<usize>,
    /// How far the backdrop reaches beyond the cells, in the units of a shape. No tile reaches farther.
    pub margin: i32,
    /// The thousandths of a millimetre that one cell takes on paper, where there is room.
    pub print_microns: usize,
    /// The height of the numbers of the rows and columns, in the units of a shape.
    pub number_height: i32,
    /// What is behind the cells.
    pub backdrop: Ink,
    /// The shapes that show one leg of a route.
    pub arrow: fn(&Leg) -> Vec<Shape>,
    /// For how many moves an arrow stays in an animation, or `None` if it stays for good.
    pub arrow_lasts: Option<usize>,
    /// The mark, round a point, of a cell that can be reached.
    pub reached_mark: fn(Point) -> Shape,
    /// Whether a route is shown as a copy of the board at each [keyframe](crate::Narrate::keyframe).
    pub has_storyboard: bool,
    /// What the characters mean that only its storyboard and its game have.
    pub piece_legend: &'static str,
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

/// Turns a puzzle's own tiles into looks, each of which is made once.
pub struct Tileset<P: Looks> {
    looks: FxHashMap<P::Tile, Rc<Look>>,
}

impl<P: Looks> Default for Tileset<P> {
    fn default() -> Self {
        Self { looks: FxHashMap::default() }
    }
}

impl<P: Looks> Tileset<P> {
    /// The scenery of `puzzle` within `window`.
    pub fn scenery(&mut self, puzzle: &P, window: Window) -> Scenery {
        let cells = Grid::from_fn(window.size, |local| {
            let pos = Pos::new(window.origin.row + local.row, window.origin.col + local.col);
            self.look(puzzle.scenery(pos))
        });
        Scenery {
            appearance: P::APPEARANCE,
            window,
            numbering: puzzle.numbering(),
            ground: puzzle.ground(),
            cells,
        }
    }

    /// The pieces at a moment, lowest first.
    pub fn pieces(&mut self, puzzle: &P, moment: Moment<'_, P>) -> Vec<Piece> {
        let tiles = puzzle.pieces(moment).into_iter();
        tiles.map(|(pos, tile)| Piece { pos, look: self.look(tile) }).collect()
    }

    fn look(&mut self, tile: P::Tile) -> Rc<Look> {
        Rc::clone(self.looks.entry(tile).or_insert_with(|| Rc::new(P::look(tile))))
    }
}
