//! A maze's rolls in words.

use grid_core::text::counted;
use grid_core::{Limit, Meter, Pos, Rules, Step};
use grid_lab::analysis::Reach;
use grid_view::{Moment, Obstacle};

use super::tile::symbol;
use crate::{Maze, Options, Square, State};

/// Dice come in both hands, so all three faces are given; and the die nearly hides its square.
pub(super) fn setup(maze: &Maze, start: &State) -> Option<String> {
    let die = start.die();
    let under = maze.squares[start.at()].in_words();
    Some(format!(
        "Die: {} on top, {} toward you, {} to the right. Under it: {under}",
        die.top(),
        die.front(),
        die.right()
    ))
}

pub(super) fn opening(maze: &Maze, start: &State) -> String {
    let goal = maze.goal().map(|goal| format!(" Its goal is {goal}.")).unwrap_or_default();
    format!(
        "The die starts at {}, on {}, with {} on top and {} toward the bottom of the map.{goal}",
        start.at(),
        maze.squares[start.at()].in_words(),
        start.die().top(),
        start.die().front()
    )
}

pub(super) fn tell(
    maze: &Maze,
    before: Moment<'_, Maze>,
    steps: impl Iterator<Item = Step<Maze>>,
) -> String {
    let mut top = before.state.die().top();
    let mut way = "";
    let mut rolls = Vec::new();
    for Step { action, after, .. } in steps {
        let to = after.at();
        rolls.push(format!("top {top} onto {} at {to}", symbol(maze.squares[to])));
        top = after.die().top();
        way = action.word();
    }
    let times = if rolls.len() > 1 { format!(" {} times", rolls.len()) } else { String::new() };
    format!("roll {way}{times}: {}", rolls.join(", "))
}

pub(super) fn obstacle(
    maze: &Maze,
    options: Options,
    meter: &mut Meter<'_>,
) -> Result<Obstacle, Limit> {
    let start = maze.start;
    let reach = Reach::new(maze, options, &maze.starts(options), meter)?;
    let reached = maze.size().positions().filter(|&pos: &Pos| pos != start && reach.contains(pos));
    let target = maze.target();
    let role = if maze.goal.is_some() { "goal" } else { "start" };
    let back = if maze.goal.is_some() { "" } else { " back" };
    let reason = match (reached.clone().count(), maze.squares[target]) {
        (0, _) => format!(
            "The die cannot leave {start}: no square beside it is a star or shows its top \
                 face, {}.",
            maze.die.top()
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
    Ok(Obstacle::new(reason, reached, maze.size()))
}
