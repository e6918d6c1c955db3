//! Drawing a level by hand.

use grid_core::{Grid, Pos, Size};
use grid_view::Edit;
use grid_view::edit::{self, Tool, Touch};

use super::tile::Tile;
use crate::{Cell, Level};

#[derive(Clone, Copy)]
pub enum Paint {
    Cell(Cell),
    /// The door with this many before it in reading order.
    Door(usize),
}

#[doc(hidden)]
impl Edit for Level {
    type Paint = Paint;

    fn tools() -> Vec<Tool<Self>> {
        let brush = |name, cell| Tool {
            name,
            help: "Choose cells, or drag over them.",
            paint: Paint::Cell(cell),
            icon: Tile::Cell(cell),
            is_brush: true,
        };
        let door = |name, help, index| Tool {
            name,
            help,
            paint: Paint::Door(index),
            icon: Tile::Cell(Cell::Door),
            is_brush: false,
        };
        vec![
            brush("Wall", Cell::Wall),
            brush("Ladder", Cell::Ladder),
            brush("Air", Cell::Air),
            door("Door 1", "Choose where the upper door goes; or of two in a row, the left.", 0),
            door("Door 2", "Choose where the lower door goes; or of two in a row, the right.", 1),
        ]
    }

    fn blank() -> Self {
        let size = Size::new(10, 14);
        let is_ground = |pos: Pos| pos.row + 1 == size.rows;
        let mut grid =
            Grid::from_fn(size, |pos| if is_ground(pos) { Cell::Wall } else { Cell::Air });
        grid[Pos::new(1, 12)] = Cell::Door;
        grid[Pos::new(8, 1)] = Cell::Door;
        Level::new(&grid).expect("it has two doors")
    }

    fn painted(&self, paint: Paint, Touch { pos, .. }: Touch) -> Result<Self, String> {
        let mut grid = self.to_grid();
        match paint {
            Paint::Door(_) if grid[pos] == Cell::Door => {}
            Paint::Door(index) => {
                grid[self.doors()[index]] = Cell::Air;
                grid[pos] = Cell::Door;
            }
            Paint::Cell(_) if grid[pos] == Cell::Door => {
                return Err("A level needs its two doors, but they can be moved.".to_owned());
            }
            Paint::Cell(cell) => grid[pos] = cell,
        }
        Level::new(&grid).map_err(edit::refusal)
    }

    fn resized(&self, size: Size) -> Result<Self, String> {
        let doors = self.doors().map(|door| ("a door", door));
        let grid = edit::resized_grid(&self.to_grid(), size, Cell::Air, &doors)?;
        Level::new(&grid).map_err(edit::refusal)
    }

    fn cell_in_words(&self, pos: Pos) -> String {
        let what = match self.cell(pos) {
            Cell::Air => "air",
            Cell::Wall => "a wall",
            Cell::Ladder => "a ladder",
            Cell::Door => "a door",
        };
        format!("{pos}: {what}")
    }
}
