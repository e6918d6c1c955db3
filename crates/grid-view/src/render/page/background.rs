//! A board without its pieces, with the measures that a script needs to place things on it.

use std::ops::RangeInclusive;

use grid_core::Pos;
use serde::{Deserialize, Serialize};

use crate::View;
use crate::render::screen;
use crate::render::svg::Frame;
use crate::scene::CELL;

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
    frame: Frame,
    /// The pixels that a cell should take.
    pixels: RangeInclusive<usize>,
    svg: String,
}

impl Background {
    /// That of `puzzle`.
    pub fn of<P: View>(puzzle: &P) -> Self {
        Self {
            rows: puzzle.size().rows,
            cols: puzzle.size().cols,
            cell: CELL,
            frame: Frame::of(puzzle),
            pixels: P::APPEARANCE.screen_pixels.clone(),
            svg: screen::scenery(puzzle),
        }
    }
}
