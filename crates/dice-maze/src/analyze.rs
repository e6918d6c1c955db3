//! What a designer wants to know about a maze.

use grid_core::{Cost, Found, Limit, Meter, Pos, Rules, Solve};
use grid_lab::Analyze;
use grid_lab::analysis::{self, Count, Findings, Seen, Space, Value};

use crate::{Maze, Options, Square, State};

/// Numbers for the states of one square: one for each top face and front face.
const PER_SQUARE: usize = 36;

/// The states of a maze. The die's first state is not one that a roll can lead to, and takes a
/// number that no way of lying has: face one on top and in front.
struct Rolls<'m>(&'m Maze);

impl Space for Rolls<'_> {
    type Node = State;

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(&state)
    }

    fn successors(&mut self, state: State, out: &mut Vec<(State, Cost)>) {
        out.extend(self.0.successors(Options::default(), &state));
    }

    fn numbers(&self) -> usize {
        PER_SQUARE * self.0.size().area()
    }

    fn number(&self, state: State) -> Option<usize> {
        let [top, front] =
            [state.die().top(), state.die().front()].map(|face| usize::from(face.pips() - 1));
        let is_first = state.at() == self.0.start && !self.is_goal(state);
        Some(
            PER_SQUARE * self.0.size().index(state.at())
                + if is_first { 0 } else { 6 * top + front },
        )
    }
}

/// The states that the die can get to.
pub(crate) struct Reach<'m> {
    maze: &'m Maze,
    seen: Seen<Rolls<'m>>,
}

impl<'m> Reach<'m> {
    pub(crate) fn new(maze: &'m Maze, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            maze,
            seen: analysis::flood(&mut Rolls(maze), &maze.starts(Options::default()), meter)?,
        })
    }

    /// Whether the die can be on a square, lying in any way.
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        let first = PER_SQUARE * self.maze.size().index(pos);
        (first..first + PER_SQUARE).any(|number| self.seen.has_number(number))
    }
}

impl Maze {
    /// Where a second route leaves the shortest, if the maze breaks the contest's promise of at most
    /// one route that never repeats a state.
    ///
    /// Flood from each state of the shortest route in turn, off the route, with one visited set.
    /// Meeting a later state of the route, or the start square, shows a second route. A state that
    /// an earlier flood visited leads to neither, so nothing is searched twice.
    pub(crate) fn second_route(&self, meter: &mut Meter<'_>) -> Found<Pos> {
        meter.scoped(|meter| {
            let (options, space) = (Options::default(), Rolls(self));
            let Some(route) = self.find_route(options, meter)? else { return Ok(None) };
            let start = self.starts(options)[0];
            let states =
                self.replay(options, &start, &route.moves).flatten().map(|step| step.after);
            let (mut on_route, mut visited) =
                (Seen::new(&space, meter)?, Seen::new(&space, meter)?);
            let mut line = meter.filled(1, start)?;
            for state in states {
                on_route.insert(&space, state, meter)?;
                meter.push(&mut line, state)?;
            }
            let mut pending = Vec::new();
            for (&fork, &along) in line.iter().zip(&line[1..]) {
                visited.insert(&space, fork, meter)?;
                meter.push(&mut pending, fork)?;
                while let Some(state) = pending.pop() {
                    meter.count(1)?;
                    for (next, _) in self
                        .successors(options, &state)
                        .filter(|&(next, _)| (state, next) != (fork, along))
                    {
                        if !visited.insert(&space, next, meter)? {
                            continue;
                        } else if self.is_goal(&next) || on_route.contains(&space, next) {
                            return Ok(Some(fork.at()));
                        }
                        meter.push(&mut pending, next)?;
                    }
                }
            }
            Ok(None)
        })
    }
}

impl Analyze for Maze {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        meter.scoped(|meter| {
            analysis::count_routes(&mut Rolls(self), self.starts(options)[0], best, meter)
        })
    }

    fn survey(&self, _: Options, _: Found<Cost>, findings: &mut Findings<'_, '_>) {
        let reach = findings.search(|meter| {
            let reach = Reach::new(self, meter)?;
            let lost = self
                .squares
                .iter()
                .filter(|&(pos, &square)| square != Square::Hole && !reach.contains(pos));
            Ok((reach.seen.count(), Value::places(lost.map(|(pos, _)| pos))))
        });
        findings.add_states(reach.clone().map(|(states, _)| states));
        findings.add("unvisited_squares", "squares never visited", reach.map(|(_, lost)| lost));
        let promise = findings
            .search(|meter| self.second_route(meter))
            .map(|fork| Value::Flag(fork.is_none()));
        findings.add("keeps_promise", "at most one route", promise);
    }
}
