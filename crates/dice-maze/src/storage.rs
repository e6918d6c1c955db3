//! A maze and a die under serde. Reading one back checks it, as its constructor does.

use grid_core::{Grid, Pos};
use serde::{Deserialize, Serialize};

use crate::{Die, Face, InvalidMaze, Maze, Square};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
pub(crate) struct StoredMaze {
    name: String,
    squares: Grid<Square>,
    start: Pos,
    die: Die,
}

impl From<Maze> for StoredMaze {
    fn from(Maze { name, squares, start, die }: Maze) -> Self {
        Self { name: name.into(), squares, start, die }
    }
}

impl TryFrom<StoredMaze> for Maze {
    type Error = InvalidMaze;

    fn try_from(StoredMaze { name, squares, start, die }: StoredMaze) -> Result<Self, InvalidMaze> {
        Maze::new(name, squares, start, die)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Die")]
pub(crate) struct StoredDie {
    top: Face,
    front: Face,
}

impl TryFrom<StoredDie> for Die {
    type Error = String;

    fn try_from(StoredDie { top, front }: StoredDie) -> Result<Self, String> {
        Die::new(top, front).ok_or_else(|| format!("faces {top} and {front} share no edge"))
    }
}
