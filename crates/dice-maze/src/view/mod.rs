//! How a maze is shown, told and played.

mod cube;
mod palette;
mod tile;

use grid_core::text::counted;
use grid_core::{Budget, Cost, Dir, Limit, Meter, Pos, Step};
use grid_view::campaign::Campaign;
use grid_view::render::picture;
use grid_view::scene::{Appearance, Shape, TileText};
use grid_view::{Gesture, Moment, Obstacle, TooLargeToDraw, View};

use crate::analyze::Reach;
use crate::{Maze, Options, Square, State};
use tile::{Role, Tile, symbol};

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

    const APPEARANCE: &'static Appearance = &tile::APPEARANCE;

    #[inline]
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
        let plain = |square| Tile::Square { square, role: Role::Plain };
        let die = Tile::Die { die: self.die, under: self.squares[self.start] };
        let target = if self.goal.is_some() { "goal" } else { "start and goal" };
        vec![
            (die, "the die, with its top in orange"),
            (self.scenery(self.target()), target),
            (plain(Square::Star), "any face"),
            (plain(Square::Hole), "hole"),
        ]
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.at(), Tile::Die { die: state.die(), under: self.squares[state.at()] })]
    }

    #[inline]
    fn text(tile: Tile) -> TileText {
        tile.text()
    }

    fn shapes(tile: Tile) -> Vec<Shape> {
        tile.shapes()
    }

    fn sketch(&self, _: &State, _: &[Dir], places: &[Pos]) -> Vec<Shape> {
        tile::thread(places)
    }

    fn rules(&self, _: Options) -> String {
        let aim = match self.goal() {
            Some(_) => "from the outlined start to the chequered goal",
            None => "away from the outlined start, and back to it",
        };
        format!(
            "Roll the die {aim}. It may arrive with any face up. A roll tips the die onto the next \
             square up, down, left or right. It may roll onto a number only if that number is on \
             top before the roll, onto a star always, and onto a hole never. Par is the fewest \
             rolls that will do."
        )
    }

    /// Dice come in both hands, so all three faces are given; and the die nearly hides its square.
    fn setup(&self, start: &State) -> Option<String> {
        let die = start.die();
        let square = self.squares[start.at()].in_words();
        Some(format!(
            "Die: {} on top, {} toward you, {} to the right. Its square shows {square}.",
            die.top(),
            die.front(),
            die.right()
        ))
    }

    fn setup_picture(&self, start: &State) -> Vec<Shape> {
        cube::from_its_corner(start.die())
    }

    fn level_pars(_: Options) -> Option<[Cost; 3]> {
        Some([16, 30, 50])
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
        let goal = self.goal().map(|goal| format!(" Its goal is {goal}.")).unwrap_or_default();
        format!(
            "The die starts at {}, on {}, with {} on top and {} toward the bottom of the map.{goal}",
            start.at(),
            self.squares[start.at()].in_words(),
            start.die().top(),
            start.die().front()
        )
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        step.action == next.action
    }

    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        let mut top = before.state.die().top();
        let mut way = "";
        let mut rolls = Vec::new();
        for Step { action, after, .. } in steps {
            let to = after.at();
            rolls.push(format!("top {top} onto {} at {to}", symbol(self.squares[to])));
            top = after.die().top();
            way = action.word();
        }
        let times = if rolls.len() > 1 { format!(" {} times", rolls.len()) } else { String::new() };
        format!("roll {way}{times}: {}", rolls.join(", "))
    }

    fn status(&self, state: &State) -> String {
        let top = state.die().top();
        let [up, down, left, right] = Dir::ALL.map(|dir| state.die().rolled(dir).top());
        format!("On top: {top}. After a roll it would be ↑{up} ↓{down} ←{left} →{right}.")
    }

    fn obstacle(&self, _: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        let start = self.start;
        let reach = Reach::new(self, &[], meter)?;
        let reached = self.size().positions().filter(|&pos| pos != start && reach.contains(pos));
        let target = self.target();
        let role = if self.goal.is_some() { "goal" } else { "start" };
        let back = if self.goal.is_some() { "" } else { " back" };
        let reason = match (reached.clone().count(), self.squares[target]) {
            (0, _) => format!(
                "The die cannot leave {start}: no square beside it is a star or shows its top \
                 face, {}.",
                self.die.top()
            ),
            (_, Square::Hole) => {
                format!("The {role}, {target}, is a hole, so the die can never roll{back} onto it.")
            }
            (count, Square::Star) => format!(
                "The die can reach {}, but none beside the {role}, {target}.",
                counted(count, "other square"),
            ),
            (count, home) => format!(
                "The die can reach {}, but is never beside the {role}, {target}, with {home} on top.",
                counted(count, "other square"),
            ),
        };
        Ok(Obstacle::new(reason, reached, self.size()))
    }

    const CAMPAIGN: Option<Campaign> =
        Some(Campaign { levels: include_str!("levels.txt"), classic: include_str!("classic.txt") });
    const POINTING: &'static str =
        "Tap a square beside the die to roll that way. Each tag is the face that will come up.";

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
