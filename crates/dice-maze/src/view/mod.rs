//! How a maze is shown, told and played.

mod cube;
mod looks;
mod palette;
mod tile;
mod words;

use grid_core::{Budget, Dir, Limit, Meter, Pos, Step, TooLargeToDraw};
use grid_view::render::picture;
use grid_view::scene::{Appearance, Look};
use grid_view::{Gesture, Moment, Obstacle, View};

use crate::{Maze, Options, State};
use tile::{Role, Tile};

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
impl View for Maze {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &looks::APPEARANCE;

    fn scenery(&self, pos: Pos) -> Tile {
        let role = match self.goal() {
            Some(goal) if goal == pos => Role::Goal,
            _ if pos == self.start => Role::Start,
            _ => Role::Plain,
        };
        Tile::Square { square: self.squares[pos], role }
    }

    fn legend(&self) -> &'static str {
        match self.goal() {
            Some(_) => "( ) the die's top, { } the goal, * star, 0 hole",
            None => "( ) the die's top, * star, 0 hole",
        }
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        looks::key(self)
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.at(), Tile::Die { die: state.die(), under: self.squares[state.at()] })]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn rules(&self, _: Options) -> String {
        "Roll the die from the outlined start to the chequered goal; or if there is none, away \
         and back to the start. It may arrive with any face up. A roll tips the die onto the next \
         square up, down, left or right. It may roll onto a number only if that number is on top \
         before the roll, onto a star always, and onto a hole never. Par is the fewest rolls that \
         will do."
            .to_owned()
    }

    fn setup(&self, start: &State) -> Option<String> {
        words::setup(self, start)
    }

    fn shorthand(&self, _: &State, rolls: &[Dir]) -> String {
        let groups =
            rolls.chunks(5).map(|group| String::from_iter(group.iter().map(Dir::to_string)));
        Vec::from_iter(groups).join(" ")
    }

    fn shorthand_legend(&self) -> &'static str {
        "Each letter is a roll: up, down, left or right."
    }

    fn opening(&self, start: &State) -> String {
        words::opening(self, start)
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        step.action == next.action
    }

    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        words::tell(self, before, steps)
    }

    fn status(&self, state: &State) -> String {
        let top = state.die().top();
        let [up, down, left, right] = Dir::ALL.map(|dir| state.die().rolled(dir).top());
        format!("On top: {top}. After a roll it would be ↑{up} ↓{down} ←{left} →{right}.")
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        words::obstacle(self, options, meter)
    }

    const CAMPAIGN: Option<&'static str> = Some(include_str!("levels.txt"));
    const POINTING: &'static str = "Tap a square beside the die to roll that way.";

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
