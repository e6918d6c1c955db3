//! Many cells that look alike, as one pattern.
//!
//! A browser takes seconds over tens of thousands of separate cells, and again at each repaint. A
//! pattern is clipped to its cell, which only the common sprites keep within.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::rc::Rc;

use grid_core::Grid;
use rustc_hash::FxHashMap;

use super::{Symbols, shapes};
use crate::scene::{CELL, Shape};
use crate::tileset::Sprite;

/// A sprite in fewer cells than this is placed in each.
const LEAST_CELLS: usize = 256;
/// Each band of this many rows has its own outlines, so that those out of view cost nothing.
const BAND_ROWS: usize = 16;

impl Symbols {
    /// Draws every cell, and the common sprites as patterns.
    pub(crate) fn patterned_cells(
        &mut self,
        cells: &Grid<Sprite>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut counts = FxHashMap::<*const [Shape], usize>::default();
        let mut common = Vec::new();
        for sprite in cells.cells().iter().filter(|sprite| !sprite.is_empty()) {
            let count = counts.entry(Rc::as_ptr(sprite)).or_default();
            *count += 1;
            if *count == LEAST_CELLS {
                common.push(sprite);
            }
        }
        for (number, sprite) in common.iter().enumerate() {
            write_pattern(number, sprite, cells, out)?;
        }
        for (pos, sprite) in cells.iter() {
            if !common.iter().any(|common| Rc::ptr_eq(common, sprite)) {
                self.place(pos, sprite, out)?;
            }
        }
        Ok(())
    }
}

fn write_pattern(
    number: usize,
    sprite: &Sprite,
    cells: &Grid<Sprite>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "<pattern id=\"p{number}\" width=\"{CELL}\" height=\"{CELL}\" patternUnits=\"userSpaceOnUse\">"
    )?;
    shapes(sprite, out)?;
    writeln!(out, "</pattern>")?;
    let rows = cells.size().rows;
    for first_row in (0..rows).step_by(BAND_ROWS) {
        let mut outline = String::new();
        for row in first_row..rows.min(first_row + BAND_ROWS) {
            add_runs(row, cells.row(row), sprite, &mut outline);
        }
        writeln!(
            out,
            "<path fill=\"url(#p{number})\" shape-rendering=\"crispEdges\" d=\"{outline}\"/>"
        )?;
    }
    Ok(())
}

/// Adds a rectangle for each run of `sprite` in one row.
fn add_runs(row: usize, cells: &[Sprite], sprite: &Sprite, outline: &mut String) {
    let top = CELL as usize * row;
    let mut left = 0;
    for run in cells.chunk_by(Rc::ptr_eq) {
        let width = CELL as usize * run.len();
        if Rc::ptr_eq(&run[0], sprite) {
            let _ = write!(outline, "M{left} {top}h{width}v{CELL}h-{width}z");
        }
        left += width;
    }
}
