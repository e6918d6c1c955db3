//! How a failing maze shrinks.

use grid_lab::Shrink;
use grid_lab::shrink::Cut;

use crate::{Maze, Square};

#[doc(hidden)]
impl Shrink for Maze {
    fn reductions(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        for cut in Cut::all(self.size()) {
            if let Some(start) = cut.moved(self.start) {
                smaller.push(Maze { squares: cut.apply(&self.squares), start, ..self.clone() });
            }
        }
        for (pos, &square) in self.squares.iter() {
            if square != Square::Hole && pos != self.start {
                let mut maze = self.clone();
                maze.squares[pos] = Square::Hole;
                smaller.push(maze);
            }
        }
        smaller
    }
}
