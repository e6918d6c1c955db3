//! The contest's promise: at most one route that never repeats a state.

use std::ops::ControlFlow;

use grid_core::{Dir, Found, Meter, Pos, Solve};
use grid_lab::analysis;

use super::space::Rolls;
use crate::{Maze, Options};

impl Maze {
    /// Where a second route leaves the shortest, if the maze breaks the promise.
    pub(crate) fn second_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Pos> {
        let Some(route) = self.find_route(options, meter)? else { return Ok(None) };
        first_fork(self, &route.moves, meter)
    }
}

/// Where another route first leaves the one of `moves`.
pub(super) fn first_fork(maze: &Maze, moves: &[Dir], meter: &mut Meter<'_>) -> Found<Pos> {
    let rolls = &mut Rolls::new(maze, meter)?;
    let route = rolls.along(moves, meter)?;
    let fork = analysis::detours(rolls, &route, meter, |detour| ControlFlow::Break(detour.from))?;
    Ok(fork.map(|index| rolls.pos(route[index])))
}
