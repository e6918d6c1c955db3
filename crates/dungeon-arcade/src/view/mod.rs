//! How a level is shown, told and played.

mod looks;
mod narrate;
mod tile;

use grid_core::{Budget, Dir, TooLargeToDraw};
use grid_view::Play;
use grid_view::render::picture;

use crate::{Level, Options, State};

/// Solves a level and draws its route, or else the places that can be reached, as an SVG document.
/// This needs the `view` feature.
///
/// ```
/// use dungeon_arcade::{Budget, Level, Options, draw_svg};
///
/// let level: Level = "1 3\n*|*".parse()?;
/// let svg = draw_svg(&level, Options::default(), &Budget::default())?;
/// assert!(svg.starts_with("<svg") && svg.contains("Solved in 5 seconds"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_svg(
    level: &Level,
    options: Options,
    budget: &Budget,
) -> Result<String, TooLargeToDraw> {
    picture::of_puzzle(level, options, budget)
}

#[doc(hidden)]
impl Play for Level {
    fn move_for(_: &State, dir: Dir, _: bool) -> Dir {
        dir
    }
}
