//! Small changes to a designer's own level.

use grid_lab::generate::Edit;

use crate::{Cell, Level};

const CELLS: [(Cell, &str); 3] =
    [(Cell::Air, "air"), (Cell::Wall, "a wall"), (Cell::Ladder, "a ladder")];

pub(super) const EDITS_OF_A_CELL: usize = CELLS.len();

pub(super) fn with_edit(before: &Level, edit: Edit) -> Option<Level> {
    let Edit { pos, choice } = edit;
    let (cell, _) = CELLS[choice];
    if [cell, Cell::Door].contains(&before.cell(pos)) {
        return None;
    }
    let mut grid = before.to_grid();
    grid[pos] = cell;
    Level::new(&grid).ok()
}

pub(super) fn changes_from(after: &Level, original: &Level) -> Vec<String> {
    let name = |cell| CELLS.iter().find(|named| named.0 == cell).map_or("a door", |named| named.1);
    let changed = after.size().positions().filter(|&pos| after.cell(pos) != original.cell(pos));
    changed
        .map(|pos| {
            format!("changed {pos} from {} to {}", name(original.cell(pos)), name(after.cell(pos)))
        })
        .collect()
}
