//! What surrounds a board's cells in a drawing: a margin, and the numbers of its rows and columns.

use grid_core::Size;

use crate::View;
use crate::scene::{CELL, Ink, Shape};

/// Numbers of three digits are too wide for a cell, so only one in this many is shown.
const SPARSE_NUMBERS: usize = 5;

/// A drawing's extent, and how far it reaches left of and above the first cell, in the units of a
/// shape.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ViewBox"))]
pub(crate) struct Frame {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Frame {
    pub(crate) fn of<P: View>(puzzle: &P) -> Self {
        let Size { rows, cols } = puzzle.size();
        let margin = P::APPEARANCE.margin;
        let mut left = margin;
        let mut top = margin;
        if let Some(pitch) = puzzle.numbering() {
            let height = P::APPEARANCE.number_height;
            left += width_of(rows.div_ceil(pitch), height) + height / 2;
            top += height * 3 / 2;
        }
        let width = (left + margin) as usize + CELL as usize * cols;
        let height = (top + margin) as usize + CELL as usize * rows;
        Self { left, top, width, height }
    }
}

/// About how wide `number` is, when its digits are `height` high.
fn width_of(number: usize, height: i32) -> i32 {
    number.to_string().len() as i32 * height * 7 / 10
}

/// The numbers of the rows down the left side, and of the columns along the top.
pub(super) fn numbers<P: View>(puzzle: &P) -> Vec<Shape> {
    let Some(pitch) = puzzle.numbering() else { return Vec::new() };
    let height = P::APPEARANCE.number_height;
    let margin = P::APPEARANCE.margin;
    let along = |cells: usize| {
        let count = cells.div_ceil(pitch);
        let is_shown = move |number: &usize| count < 100 || number.is_multiple_of(SPARSE_NUMBERS);
        let middle = move |number: usize| CELL * ((number - 1) * pitch) as i32 + CELL / 2;
        (1..=count).filter(is_shown).map(move |number| (number, middle(number)))
    };
    let label =
        |number: usize, centre| Shape::label(centre, height, &number.to_string()).fill(Ink::Quiet);
    let rows = along(puzzle.size().rows)
        .map(|(number, y)| label(number, [-margin - height / 3 - width_of(number, height) / 2, y]));
    let cols =
        along(puzzle.size().cols).map(|(number, x)| label(number, [x, -margin - height * 3 / 4]));
    rows.chain(cols).collect()
}
