//! Drawing a maze by hand.

use grid_core::{Grid, Pos, Size};
use grid_view::Edit;
use grid_view::edit::{self, Setting, Tool, Touch};

use super::tile::{Role, Tile};
use crate::maze::Goal;
use crate::{Die, Face, Maze, Square};

const NAME: &str = "Name";
const TOP: &str = "Top face";
const FRONT: &str = "Front face";

#[derive(Clone, Copy)]
pub enum Paint {
    Square(Square),
    Start,
    Goal,
}

#[doc(hidden)]
impl Edit for Maze {
    type Paint = Paint;

    fn tools() -> Vec<Tool<Self>> {
        let brush = |name, square| Tool {
            name,
            help: "Choose squares, or drag over them.",
            paint: Paint::Square(square),
            icon: Tile::Square { square, role: Role::Plain },
            is_brush: true,
        };
        let numbers = ["One", "Two", "Three", "Four", "Five", "Six"].into_iter().zip(Face::ALL);
        let mut tools = Vec::from_iter(numbers.map(|(name, face)| brush(name, face.into())));
        tools.extend([
            brush("Star", Square::Star),
            brush("Hole", Square::Hole),
            Tool {
                name: "Start",
                help: "Choose where the die starts.",
                paint: Paint::Start,
                icon: Tile::Die { die: first_die(), under: Square::Star },
                is_brush: false,
            },
            Tool {
                name: "Goal",
                help: "Choose a goal square. Choose it again, and the die must come home instead.",
                paint: Paint::Goal,
                icon: Tile::Square { square: Square::Star, role: Role::Goal },
                is_brush: false,
            },
        ]);
        tools
    }

    fn blanks() -> Vec<Self> {
        let start = Pos::new(0, 0);
        let mut squares = Grid::filled(Size::new(5, 5), Square::Hole);
        squares[start] = Square::Star;
        vec![Maze::new("MY-MAZE", squares, start, first_die()).expect("it has a name and a start")]
    }

    fn painted(&self, paint: Paint, Touch { pos, .. }: Touch) -> Result<Self, String> {
        let mut maze = self.clone();
        match paint {
            Paint::Square(square) => maze.squares[pos] = square,
            Paint::Start => maze.start = pos,
            Paint::Goal if self.goal() == Some(pos) => maze.goal = None,
            Paint::Goal => maze.goal = Some(Goal::at(pos)),
        }
        Ok(maze)
    }

    fn resized(&self, size: Size) -> Result<Self, String> {
        let landmarks = [("the start", self.start), ("the goal", self.target())];
        let squares = edit::resized_grid(&self.squares, size, Square::Hole, &landmarks)?;
        self.remade(self.name(), squares)
    }

    fn settings(&self) -> Vec<Setting> {
        let top = self.die.top();
        let fronts = Face::ALL.into_iter().filter(|&front| Die::new(top, front).is_some());
        vec![
            Setting { label: NAME, value: self.name().to_owned(), choices: Vec::new() },
            Setting {
                label: TOP,
                value: top.to_string(),
                choices: Face::ALL.map(|face| face.to_string()).into(),
            },
            Setting {
                label: FRONT,
                value: self.die.front().to_string(),
                choices: fronts.map(|face| face.to_string()).collect(),
            },
        ]
    }

    fn with_setting(&self, label: &str, value: &str) -> Result<Self, String> {
        let face = value.parse().ok().and_then(Face::new);
        let die = match label {
            NAME => return self.remade(value.trim(), self.squares.clone()),
            // The front face stays if it can.
            TOP => face.and_then(|top| {
                Die::new(top, self.die.front()).or_else(|| Die::all().find(|die| die.top() == top))
            }),
            FRONT => face.and_then(|front| Die::new(self.die.top(), front)),
            _ => return Err(edit::no_such_setting(label)),
        };
        Ok(Self { die: die.ok_or("A die cannot lie like that.")?, ..self.clone() })
    }

    /// A maze's name is one word.
    fn named(self, name: &str) -> Self {
        self.remade(&name.replace(' ', "-"), self.squares.clone()).unwrap_or(self)
    }

    fn cell_in_words(&self, pos: Pos) -> String {
        let start = if pos == self.start { ", the start" } else { "" };
        let goal = if self.goal() == Some(pos) { ", the goal" } else { "" };
        format!("{pos}: {}{start}{goal}", self.squares[pos].in_words())
    }
}

fn first_die() -> Die {
    Die::new(Face::One, Face::Two).expect("they are neighbours")
}

impl Maze {
    /// The same die, start and goal, with another name and other squares.
    fn remade(&self, name: &str, squares: Grid<Square>) -> Result<Self, String> {
        let maze = Maze::new(name, squares, self.start, self.die).map_err(edit::refusal)?;
        Ok(Self { goal: self.goal, ..maze })
    }
}
