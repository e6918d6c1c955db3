//! The contest's promise: at most one route that never repeats a state.
//!
//! Flood from each state of the shortest route in turn, off the route, with one visited set.
//! Meeting a later state of the route, or the start square, shows a second route. A state that an
//! earlier flood visited leads to neither, so nothing is searched twice.

use grid_core::{Found, Meter, Metered, Pos, Rules, Solve};
use grid_lab::analysis::{RuleSpace, StateSet};

use crate::{Maze, Options};

impl Maze {
    /// Where a second route leaves the shortest, if the maze breaks the promise.
    pub(crate) fn second_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Pos> {
        let Some(route) = self.find_route(options, meter)? else { return Ok(None) };
        let _route = meter.hold(route.moves.len())?;
        let start = self.starts(options)[0];
        let along_route = || self.replay(options, &start, &route.moves).flatten();
        let space = RuleSpace { puzzle: self, options };
        let mut on_route = StateSet::new(&space, meter)?;
        let mut visited = StateSet::new(&space, meter)?;
        for step in along_route() {
            on_route.insert(&space, step.after, meter)?;
        }
        let mut pending = Metered::EMPTY;
        let mut fork = start;
        for step in along_route() {
            visited.insert(&space, fork, meter)?;
            pending.push(fork, meter)?;
            while let Some(state) = pending.pop() {
                meter.count(1)?;
                for (next, _) in self.successors(options, &state) {
                    let follows_route = state == fork && next == step.after;
                    if follows_route || !visited.insert(&space, next, meter)? {
                        continue;
                    }
                    if self.is_goal(&next) || on_route.contains(&space, next) {
                        return Ok(Some(fork.at()));
                    }
                    pending.push(next, meter)?;
                }
            }
            fork = step.after;
        }
        Ok(None)
    }
}
