//! How a failing level shrinks.

use grid_lab::Shrink;
use grid_lab::shrink::Cut;

use crate::{Cell, Level};

#[doc(hidden)]
impl Shrink for Level {
    fn reductions(&self) -> Vec<Self> {
        let grid = self.to_grid();
        let mut smaller = Vec::from_iter(Cut::all(grid.size()).map(|cut| cut.apply(&grid)));
        for (pos, cell) in grid.iter() {
            if matches!(cell, Cell::Wall | Cell::Ladder) {
                let mut cleared = grid.clone();
                cleared[pos] = Cell::Air;
                smaller.push(cleared);
            }
        }
        // A cut through a door leaves no level.
        smaller.iter().filter_map(|grid| Level::new(grid).ok()).collect()
    }
}
