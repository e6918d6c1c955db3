//! Ways to move a grid's cells that keep their neighbours.

use grid_core::{Dir, Grid, Pos, Size};

use crate::Rng;

/// One of the eight ways to turn or reflect a grid: two flips, and then a transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// Whether left and right change places.
    pub flips_cols: bool,
    /// Whether top and bottom change places.
    pub flips_rows: bool,
    /// Whether rows become columns.
    pub transposes: bool,
}

impl Mirror {
    /// All eight. The first changes nothing, and the second only swaps left and right.
    pub fn all() -> impl Iterator<Item = Mirror> {
        (0..8).map(|bits| Mirror {
            flips_cols: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Whether it turns a right hand into a left one.
    pub fn reflects(self) -> bool {
        self.flips_cols ^ self.flips_rows ^ self.transposes
    }

    /// Where `pos`, on a grid of `size`, goes.
    pub fn pos(self, size: Size, pos: Pos) -> Pos {
        let row = if self.flips_rows { size.rows - 1 - pos.row } else { pos.row };
        let col = if self.flips_cols { size.cols - 1 - pos.col } else { pos.col };
        if self.transposes { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    /// What `dir` becomes.
    pub fn dir(self, dir: Dir) -> Dir {
        let is_flipped = if dir.is_sideways() { self.flips_cols } else { self.flips_rows };
        let dir = if is_flipped { dir.opposite() } else { dir };
        match (self.transposes, dir) {
            (false, _) => dir,
            (true, Dir::Up) => Dir::Left,
            (true, Dir::Down) => Dir::Right,
            (true, Dir::Left) => Dir::Up,
            (true, Dir::Right) => Dir::Down,
        }
    }

    /// The image of `grid`, in which `change` has been applied to each cell.
    pub fn grid<T: Copy>(self, grid: &Grid<T>, change: impl Fn(T) -> T) -> Grid<T> {
        let size = grid.size();
        let new_size = if self.transposes { Size::new(size.cols, size.rows) } else { size };
        let mut image = Grid::filled(new_size, grid[Pos::default()]);
        for (pos, &cell) in grid.iter() {
            image[self.pos(size, pos)] = change(cell);
        }
        image
    }
}

/// Where a grid lies within a larger one.
#[derive(Clone, Copy, Debug)]
pub struct Margins {
    /// The size of the larger grid.
    pub size: Size,
    /// The place there of the smaller grid's first cell.
    pub corner: Pos,
}

impl Margins {
    /// Some margins that take a grid of `size` to at most `most`. Mistakes live at the edges, so
    /// they are often as wide as can be, and often all on one side.
    pub fn any(size: Size, most: Size, rng: &mut Rng) -> Self {
        let mut up_to = |room: usize| {
            let some = rng.between(0, room);
            rng.one_of([0, some, room, room])
        };
        let more_rows = up_to(most.rows - size.rows);
        let more_cols = up_to(most.cols - size.cols);
        Self {
            size: Size::new(size.rows + more_rows, size.cols + more_cols),
            corner: Pos::new(up_to(more_rows), up_to(more_cols)),
        }
    }

    /// Where `pos` goes.
    pub fn pos(self, pos: Pos) -> Pos {
        Pos::new(self.corner.row + pos.row, self.corner.col + pos.col)
    }

    /// `grid`, with `filler` around it.
    pub fn grid<T: Copy>(self, grid: &Grid<T>, filler: T) -> Grid<T> {
        let mut larger = Grid::filled(self.size, filler);
        for (pos, &cell) in grid.iter() {
            larger[self.pos(pos)] = cell;
        }
        larger
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_takes_each_step_to_a_step() {
        let size = Size::new(3, 4);
        let from = Pos::new(1, 1);
        for mirror in Mirror::all() {
            let new_size = mirror.grid(&Grid::filled(size, ()), |()| ()).size();
            for dir in Dir::ALL {
                let to = mirror.pos(size, size.step(from, dir).unwrap());
                assert_eq!(new_size.step(mirror.pos(size, from), mirror.dir(dir)), Some(to));
            }
        }
    }
}
