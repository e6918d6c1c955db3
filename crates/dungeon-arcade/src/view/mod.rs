//! How a level is shown, told and played.

mod motion;
mod palette;
mod tile;
mod words;

use grid_core::{Budget, Limit, Meter, Pos, Step, TooLargeToDraw};
use grid_view::render::picture;
use grid_view::scene::{Appearance, Look};
use grid_view::{Moment, Obstacle, View};

use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Cell, Level, Options, State};
use tile::Tile;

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
impl View for Level {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &Appearance {
        piece_legend: Some("a step takes 3 s along a floor, 0 s out of a door, and otherwise 5 s"),
        ..Appearance::PLAIN
    };

    fn scenery(&self, pos: Pos) -> Tile {
        Tile::Cell(self.cell(pos))
    }

    fn legend(&self) -> &'static str {
        "# wall, | ladder, * door, @ you"
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        vec![
            (Tile::Player, "you"),
            (Tile::Cell(Cell::Door), "door"),
            (Tile::Cell(Cell::Wall), "wall: 3 s a step along its top"),
            (Tile::Cell(Cell::Ladder), "ladder: 5 s a step"),
        ]
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.at(), Tile::Player)]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn rules(&self, _: Options) -> String {
        format!(
            "Lead the figure from its door to the other. You can be on a ladder, in a door, or \
             directly above a wall; you cannot jump or fall, and neither the top of a ladder nor \
             the bottom edge is a floor. Step sideways to any such place, or up and down along \
             ladders, and between a ladder and a door. The step out of the door is free, a step \
             sideways from directly above a wall takes {WALK_SECONDS} seconds, and any other takes \
             {CLIMB_SECONDS}. Par is the least time."
        )
    }

    fn opening(&self, start: &State) -> String {
        format!(
            "Start at {}, and make for the one at {}.",
            self.door_name(start.at()),
            start.goal()
        )
    }

    fn tell(&self, _: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        words::tell(steps)
    }

    fn sum(_: Options, steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        words::sum(steps)
    }

    fn status(&self, state: &State) -> String {
        format!("You are at {}; the goal is the door at {}.", state.at(), state.goal())
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        words::obstacle(self, options, meter)
    }

    const CAMPAIGN: Option<&'static str> = Some(include_str!("levels.txt"));
}
