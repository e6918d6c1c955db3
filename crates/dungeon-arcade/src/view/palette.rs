//! Drawing a level by hand.

use std::cmp::min_by_key;

use grid_core::{Grid, Pos, Size};
use grid_view::Edit;
use grid_view::edit::{self, Tool, Touch};

use super::tile::Tile;
use crate::{Cell, Level};

#[derive(Clone, Copy)]
pub enum Paint {
    Cell(Cell),
    /// It moves the door that was last chosen or moved, or else the nearer.
    Door,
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
        vec![
            brush("Wall", Cell::Wall),
            brush("Ladder", Cell::Ladder),
            brush("Air", Cell::Air),
            Tool {
                name: "Door",
                help: "Choose a door, and then where it goes.",
                paint: Paint::Door,
                icon: Tile::Cell(Cell::Door),
                is_brush: false,
            },
        ]
    }

    fn blanks() -> Vec<Self> {
        let size = Size::new(10, 14);
        let is_ground = |pos: Pos| pos.row + 1 == size.rows;
        let mut grid =
            Grid::from_fn(size, |pos| if is_ground(pos) { Cell::Wall } else { Cell::Air });
        grid[Pos::new(1, 12)] = Cell::Door;
        grid[Pos::new(8, 1)] = Cell::Door;
        vec![Level::new(&grid).expect("it has two doors")]
    }

    fn painted(&self, paint: Paint, Touch { pos, previous, .. }: Touch) -> Result<Self, String> {
        let mut grid = self.to_grid();
        match paint {
            Paint::Door if grid[pos] == Cell::Door => {}
            Paint::Door => {
                let distance = |door: Pos| door.row.abs_diff(pos.row) + door.col.abs_diff(pos.col);
                let [first, second] = self.doors();
                let door =
                    min_by_key(first, second, |&door| (Some(door) != previous, distance(door)));
                grid[door] = Cell::Air;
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
