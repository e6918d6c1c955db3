//! What surrounds a board's cells in a drawing: a margin, and the numbers of its rows and columns.

use grid_core::Size;

use crate::scene::{Appearance, CELL, Ink, Scenery, Shape};
use crate::walkthrough::Walkthrough;

/// Numbers of three digits are too wide for a cell, so only one in this many is shown.
const SPARSE_NUMBERS: usize = 5;

/// A drawing's extent, in the units of a shape.
#[derive(Clone, Copy)]
pub(in crate::render) struct Frame {
    /// How far its left edge is from the first cell's.
    pub(in crate::render) left: i32,
    /// How far its top edge is from the first cell's.
    pub(in crate::render) top: i32,
    pub(in crate::render) width: usize,
    pub(in crate::render) height: usize,
}

impl Frame {
    pub(in crate::render) fn of(walkthrough: &Walkthrough<'_>) -> Self {
        Self::new(walkthrough.size, walkthrough.numbering, walkthrough.appearance)
    }

    pub(in crate::render) fn new(
        Size { rows, cols }: Size,
        numbering: Option<usize>,
        appearance: &Appearance,
    ) -> Self {
        let margin = appearance.margin;
        let mut left = margin;
        let mut top = margin;
        if let Some(pitch) = numbering {
            let height = appearance.number_height;
            left += width_of(rows.div_ceil(pitch), height) + height / 2;
            top += height * 3 / 2;
        }
        let width = (left + margin) as usize + CELL as usize * cols;
        let height = (top + margin) as usize + CELL as usize * rows;
        Self { left, top, width, height }
    }

    /// The value of its `viewBox`.
    pub(in crate::render) fn view_box(self) -> String {
        let Self { left, top, width, height } = self;
        format!("-{left} -{top} {width} {height}")
    }
}

/// About how wide `number` is, when its digits are `height` high.
fn width_of(number: usize, height: i32) -> i32 {
    number.to_string().len() as i32 * height * 7 / 10
}

/// The numbers of the rows down the left side, and of the columns along the top.
pub(super) fn numbers(scenery: &Scenery) -> Vec<Shape> {
    let Some(pitch) = scenery.numbering else { return Vec::new() };
    let height = scenery.appearance.number_height;
    let margin = scenery.appearance.margin;
    let along = |cells: usize| {
        let count = cells.div_ceil(pitch);
        let is_shown = move |number: &usize| count < 100 || number.is_multiple_of(SPARSE_NUMBERS);
        let middle = move |number: usize| CELL * ((number - 1) * pitch) as i32 + CELL / 2;
        (1..=count).filter(is_shown).map(move |number| (number, middle(number)))
    };
    let label =
        |number: usize, centre| Shape::label(centre, height, &number.to_string()).fill(Ink::Quiet);
    let rows = along(scenery.window.size.rows)
        .map(|(number, y)| label(number, [-margin - height / 3 - width_of(number, height) / 2, y]));
    let cols = along(scenery.window.size.cols)
        .map(|(number, x)| label(number, [x, -margin - height * 3 / 4]));
    rows.chain(cols).collect()
}
