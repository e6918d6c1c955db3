//! The contest's promise: at most one route that never repeats a state.
//!
//! Flood from each state of the shortest route in turn, off the route, with one visited set.
//! Meeting a later state of the route, or the start square, shows a second route. A state that an
//! earlier flood visited leads to neither, so nothing is searched twice.

use grid_core::{Dir, Found, Meter, Metered, Pos, Solve};

use super::orientation::{ORIENTATIONS, slot};
use crate::{Maze, Options, Square};

/// A square, with a bit for the slot of each of some states on it.
#[derive(Clone, Copy, Default)]
struct Marks {
    on_route: u16,
    visited: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Lie {
    at: Pos,
    orientation: u8,
}

impl Lie {
    fn bit(self) -> u16 {
        1 << slot(self.orientation)
    }

    #[inline]
    fn rolled(self, maze: &Maze, dir: Dir) -> Option<Self> {
        let at = maze.size().step(self.at, dir)?;
        let orientation = usize::from(self.orientation);
        let square = maze.squares[at];
        let admits = square == Square::Star || square as u8 == ORIENTATIONS.top[orientation];
        admits.then(|| Self { at, orientation: ORIENTATIONS.rolled[orientation][dir as usize] })
    }
}

impl Maze {
    /// Where a second route leaves the shortest, if the maze breaks the promise.
    pub(crate) fn second_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Pos> {
        let Some(route) = self.find_route(options, meter)? else { return Ok(None) };
        let _route = meter.hold(route.moves.len())?;
        let size = self.size();
        let target = self.target();
        let start = Lie { at: self.start, orientation: ORIENTATIONS.of(self.die) };
        let mut marks = Metered::filled(size.area(), Marks::default(), meter)?;
        let mut lie = start;
        for &dir in &route.moves {
            lie = lie.rolled(self, dir).expect("the route is legal");
            marks[size.index(lie.at)].on_route |= lie.bit();
        }
        let mut pending = Metered::EMPTY;
        let mut fork = start;
        for &onward in &route.moves {
            marks[size.index(fork.at)].visited |= fork.bit();
            pending.push(fork, meter)?;
            while let Some(lie) = pending.pop() {
                meter.count(1)?;
                for dir in Dir::ALL.into_iter().filter(|&dir| dir != onward || lie != fork) {
                    let Some(next) = lie.rolled(self, dir) else { continue };
                    let marks = &mut marks[size.index(next.at)];
                    if next.at == target || marks.on_route & !marks.visited & next.bit() != 0 {
                        return Ok(Some(fork.at));
                    } else if marks.visited & next.bit() == 0 {
                        marks.visited |= next.bit();
                        pending.push(next, meter)?;
                    }
                }
            }
            fork = fork.rolled(self, onward).expect("the route is legal");
        }
        Ok(None)
    }
}
