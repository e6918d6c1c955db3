//! Leaving a maze no square that the die cannot reach.

use grid_core::{Cost, Dir, Limit, Meter, Pos, Solve};
use grid_lab::{Analyze, Generate};

use crate::analyze::Reach;
use crate::{Face, Maze, Options, Square};

/// A larger maze only gets holes, as each renumbering takes a search of all of it.
const MOST_RENUMBERED: usize = 400;

/// Renumbers each such square so that it can be reached, if that leaves the routes alone, and else
/// makes it a hole.
pub(super) fn tighten(
    maze: &mut Maze,
    options: Options,
    cost: Cost,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    let mut tried = Vec::new();
    let routes = maze.count_routes(options, cost, meter)?;
    let was_sound = maze.is_sound(options, meter)?;
    while maze.size().area() <= MOST_RENUMBERED {
        let unreached = unreached(maze, meter)?;
        let is_reached = |pos| maze.squares[pos] != Square::Hole && !unreached.contains(&pos);
        let is_on_the_brink = |pos: Pos| {
            Dir::ALL.into_iter().filter_map(|dir| maze.size().step(pos, dir)).any(is_reached)
        };
        let mut untried = unreached.iter().copied().filter(|pos| !tried.contains(pos));
        let Some(pos) = untried.find(|&pos| is_on_the_brink(pos)) else { break };
        tried.push(pos);
        for face in Face::ALL {
            let mut changed = maze.clone();
            changed.squares[pos] = face.into();
            if !self::unreached(&changed, meter)?.contains(&pos)
                && changed.find_cost(options, meter)? == Some(cost)
                && changed.count_routes(options, cost, meter)? == routes
                && (!was_sound || changed.is_sound(options, meter)?)
            {
                *maze = changed;
                break;
            }
        }
    }
    for pos in unreached(maze, meter)? {
        maze.squares[pos] = Square::Hole;
    }
    Ok(())
}

fn unreached(maze: &Maze, meter: &mut Meter<'_>) -> Result<Vec<Pos>, Limit> {
    Ok(Reach::new(maze, &[], meter)?.unreached().collect())
}
