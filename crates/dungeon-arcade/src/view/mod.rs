//! How a level is shown, told and played.

mod looks;
mod narrate;
mod palette;
mod tile;

use grid_core::{Budget, Dir, Pos, Rules, TooLargeToDraw};
use grid_view::game::Gesture;
use grid_view::render::picture;
use grid_view::{Campaign, Play};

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
    const POINTING: &'static str = "Tap a place in your row or column to go straight there.";

    fn move_for(_: &State, gesture: Gesture) -> Dir {
        gesture.dir
    }

    /// Goes in a straight line, until level with the target or stopped. To find the way round a
    /// corner would be to solve the level for the player.
    fn gestures_toward(
        &self,
        options: Options,
        state: &State,
        target: Pos,
    ) -> Result<Vec<Gesture>, String> {
        let from = state.at();
        let Some(step) = Gesture::toward(from, target) else { return Ok(Vec::new()) };
        let distance = from.row.abs_diff(target.row).max(from.col.abs_diff(target.col));
        let line = vec![step.dir; distance];
        let tried = self.replay(options, state, &line).count();
        Ok(vec![step; tried])
    }
}

#[doc(hidden)]
impl Campaign for Level {
    const LEVELS: &'static str = include_str!("levels.txt");
}
