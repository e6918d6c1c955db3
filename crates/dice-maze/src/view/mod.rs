//! How a maze is shown, told and played.

mod looks;
mod narrate;
mod tile;

use grid_core::{Budget, Dir, TooLargeToDraw};
use grid_view::Play;
use grid_view::render::picture;

use crate::{Maze, Options, State};

/// Solves a maze and draws its route, or else the squares that the die can reach, as an SVG
/// document. This needs the `view` feature.
///
/// ```
/// use dice_maze::{Budget, Maze, Options, draw_svg};
///
/// let maze: Maze = "SHORT 1 2 1 1 1 2 -1 -1 END".parse()?;
/// let svg = draw_svg(&maze, Options::default(), &Budget::default())?;
/// assert!(svg.starts_with("<svg") && svg.contains("Solved in 2 rolls"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_svg(maze: &Maze, options: Options, budget: &Budget) -> Result<String, TooLargeToDraw> {
    picture::of_puzzle(maze, options, budget)
}

#[doc(hidden)]
impl Play for Maze {
    fn move_for(_: &State, dir: Dir, _: bool) -> Dir {
        dir
    }
}
