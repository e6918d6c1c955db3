//! The contest's promise: at most one route that never repeats a state.
//!
//! Flood from each state of the shortest route in turn, off the route, with one visited set.
//! Meeting a later state of the route, or the start square, shows a second route. A state that an
//! earlier flood visited leads to neither, so nothing is searched twice.

use grid_core::{Found, Limit, Meter, Metered, Pos, Rules, Solve};
use grid_lab::analysis::{RuleSpace, StateSet};

use crate::{Maze, Options, State};

impl Maze {
    /// Where a second route leaves the shortest, if the maze breaks the promise.
    pub(crate) fn second_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Pos> {
        let Some(route) = self.find_route(options, meter)? else { return Ok(None) };
        let _route = meter.hold(route.moves.len())?;
        let start = self.starts(options)[0];
        let along_route = || self.replay(options, &start, &route.moves).flatten();
        let mut detours = Detours::new(RuleSpace { puzzle: self, options }, meter)?;
        for step in along_route() {
            detours.on_route.insert(&detours.space, step.after, meter)?;
        }
        let mut fork = start;
        for step in along_route() {
            if detours.rejoin(fork, step.after, meter)? {
                return Ok(Some(fork.at()));
            }
            fork = step.after;
        }
        Ok(None)
    }
}

struct Detours<'m> {
    space: RuleSpace<'m, Maze>,
    on_route: StateSet<RuleSpace<'m, Maze>>,
    visited: StateSet<RuleSpace<'m, Maze>>,
    pending: Metered<Vec<State>>,
}

impl<'m> Detours<'m> {
    fn new(space: RuleSpace<'m, Maze>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let on_route = StateSet::new(&space, meter)?;
        let visited = StateSet::new(&space, meter)?;
        Ok(Self { space, on_route, visited, pending: Metered::default() })
    }

    /// Whether any way from `fork`, other than the route's own roll to `onward`, comes back to it.
    fn rejoin(&mut self, fork: State, onward: State, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let RuleSpace { puzzle: maze, options } = self.space;
        self.visited.insert(&self.space, fork, meter)?;
        self.pending.push(fork, meter)?;
        while let Some(state) = self.pending.pop() {
            meter.count(1)?;
            for (next, _) in maze.successors(options, &state) {
                let follows_route = state == fork && next == onward;
                if follows_route || !self.visited.insert(&self.space, next, meter)? {
                    continue;
                }
                if maze.is_goal(&next) || self.on_route.contains(&self.space, next) {
                    return Ok(true);
                }
                self.pending.push(next, meter)?;
            }
        }
        Ok(false)
    }
}
