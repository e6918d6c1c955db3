//! How a maze is shown, told and played.

mod cube;
mod looks;
mod narrate;
mod palette;
mod tile;

use grid_core::{Budget, Dir, Pos, TooLargeToDraw};
use grid_view::game::Gesture;
use grid_view::render::picture;
use grid_view::{Campaign, Play};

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
    const POINTING: &'static str = "Tap a square beside the die to roll that way.";

    fn move_for(_: &State, gesture: Gesture) -> Dir {
        gesture.dir
    }

    fn gestures_toward(
        &self,
        _: Options,
        state: &State,
        target: Pos,
    ) -> Result<Vec<Gesture>, String> {
        if state.at().row != target.row && state.at().col != target.col {
            return Err("The die rolls up, down, left or right.".to_owned());
        }
        Ok(Vec::from_iter(Gesture::toward(state.at(), target)))
    }
}

#[doc(hidden)]
impl Campaign for Maze {
    const LEVELS: &'static str = include_str!("levels.txt");
}
