//! How a failing level shrinks.

use grid_core::{Dir, Grid, Pos};
use grid_lab::contest::shrink::Cut;

use crate::{Cell, Level};

pub(super) fn reductions(level: &Level) -> Vec<Level> {
    let grid = level.to_grid();
    let mut smaller = Vec::from_iter(Cut::all(grid.size()).map(|cut| cut.apply(&grid)));
    for side in [16, 4, 1] {
        let corners = grid.size().positions();
        let corners = corners.filter(|pos| pos.row % side == 0 && pos.col % side == 0);
        smaller.extend(corners.filter_map(|corner| cleared(&grid, corner, side)));
    }
    // A cut through a door leaves no level.
    smaller.iter().filter_map(|grid| Level::new(grid).ok()).collect()
}

/// A door moves to a neighbouring cell and leaves a ladder or air, or two neighbours change
/// places.
pub(super) fn rearrangements(level: &Level) -> Vec<Level> {
    let grid = level.to_grid();
    let moved = |from: Pos, dir: Dir, left_behind: Option<Cell>| {
        let to = grid.size().step(from, dir).filter(|&to| grid[to] != grid[from])?;
        let mut changed = grid.clone();
        changed[to] = grid[from];
        changed[from] = left_behind.unwrap_or(grid[to]);
        Level::new(&changed).ok()
    };
    let mut levels = Vec::new();
    for (door, dir) in level.doors().into_iter().flat_map(|door| Dir::ALL.map(|dir| (door, dir))) {
        levels.extend(moved(door, dir, Some(Cell::Air)));
        levels.extend(moved(door, dir, Some(Cell::Ladder)));
    }
    for pos in grid.size().positions() {
        levels.extend([Dir::Right, Dir::Down].into_iter().filter_map(|dir| moved(pos, dir, None)));
    }
    levels
}

/// `grid` without the walls and ladders in a square of cells, if it has any there.
fn cleared(grid: &Grid<Cell>, corner: Pos, side: usize) -> Option<Grid<Cell>> {
    let rows = corner.row..grid.size().rows.min(corner.row + side);
    let cols = corner.col..grid.size().cols.min(corner.col + side);
    let square = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    let mut emptied = None;
    for pos in square.filter(|&pos| matches!(grid[pos], Cell::Wall | Cell::Ladder)) {
        emptied.get_or_insert_with(|| grid.clone())[pos] = Cell::Air;
    }
    emptied
}
