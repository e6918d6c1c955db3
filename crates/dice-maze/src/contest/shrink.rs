//! How a failing maze shrinks.

use grid_core::{Dir, Rules};
use grid_lab::contest::shrink::Cut;

use crate::{Maze, Options, Square};

pub(super) fn reductions(maze: &Maze) -> Vec<Maze> {
    let mut smaller = Vec::new();
    for cut in Cut::all(maze.size()) {
        if let Some(start) = cut.moved(maze.start) {
            smaller.push(Maze { squares: cut.apply(&maze.squares), start, ..maze.clone() });
        }
    }
    for (pos, &square) in maze.squares.iter() {
        if square != Square::Hole && pos != maze.start {
            let mut maze = maze.clone();
            maze.squares[pos] = Square::Hole;
            smaller.push(maze);
        }
    }
    smaller
}

/// The die begins a roll further on, or a square becomes a star or moves to a hole beside it.
pub(super) fn rearrangements(maze: &Maze) -> Vec<Maze> {
    let options = Options::default();
    let start = maze.starts(options)[0];
    let rolled = maze.successors(options, &start);
    let mut mazes = Vec::from_iter(rolled.map(|(state, _)| Maze {
        start: state.at(),
        die: state.die(),
        ..maze.clone()
    }));
    for (pos, &square) in maze.squares.iter().filter(|&(_, &square)| square != Square::Hole) {
        let mut starred = maze.clone();
        starred.squares[pos] = Square::Star;
        mazes.push(starred);
        let beside = Dir::ALL.into_iter().filter_map(|dir| maze.size().step(pos, dir));
        for hole in beside.filter(|&near| maze.squares[near] == Square::Hole) {
            let mut moved = maze.clone();
            moved.squares[hole] = square;
            moved.squares[pos] = Square::Hole;
            mazes.push(moved);
        }
    }
    mazes
}
