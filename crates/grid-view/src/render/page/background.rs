//! A board without its pieces, with the measures that a script needs to place things on it.

use std::ops::RangeInclusive;

use grid_core::Pos;
use serde::{Deserialize, Serialize};

use crate::View;
use crate::render::screen::written;
use crate::render::svg::{self, Frame, Symbols};
use crate::scene::{CELL, Scenery, Window};
use crate::tileset::Tileset;

/// A cell's place, counted from 0.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    row: usize,
    col: usize,
}

impl From<Pos> for Cell {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for Pos {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, col }
    }
}

/// A board without its pieces.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Background {
    rows: usize,
    cols: usize,
    /// The side of a cell, in the drawing's units.
    cell: i32,
    frame: ViewBox,
    /// The pixels that a cell should take.
    pixels: RangeInclusive<usize>,
    svg: String,
}

/// A drawing's extent, and how far it reaches left of and above the first cell.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ViewBox {
    left: i32,
    top: i32,
    width: usize,
    height: usize,
}

impl Background {
    /// That of the whole of `puzzle`.
    pub fn of<P: View>(puzzle: &P) -> Self {
        Self::of_scenery(&Tileset::default().scenery(puzzle, Window::whole(puzzle.size())))
    }

    pub(super) fn of_scenery(scenery: &Scenery) -> Self {
        let size = scenery.window.size;
        let Frame { left, top, width, height } =
            Frame::new(size, scenery.numbering, scenery.appearance);
        let mut symbols = Symbols::default();
        let svg = written(|out| {
            svg::backdrop(scenery, out)?;
            symbols.patterned_cells(&scenery.cells, out)?;
            symbols.define(out)
        });
        Self {
            rows: size.rows,
            cols: size.cols,
            cell: CELL,
            frame: ViewBox { left, top, width, height },
            pixels: scenery.appearance.screen_pixels.clone(),
            svg,
        }
    }
}
