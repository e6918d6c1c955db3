//! The longest routes within the contest's limits.
//!
//! Such a route comes back to its stars again and again, and any change is likely to cut it short.
//! So one maze is annealed for all the time that there is, with more heat and more stars than usual.

use grid_core::{Cost, Dir, Meter, Rules, Size, Solve};
use grid_lab::Rng;
use grid_lab::generate::{Cooling, Spec};

use crate::{Face, Maze, Options, Square};

const STAR_PERCENT: usize = 25;
const SQUARES_A_DEGREE: usize = 35;
/// A maze that is any colder no longer changes.
pub(super) const COOLING: Cooling = Cooling { length: 4, last_percent: 50 };

pub(super) fn suits(spec: &Spec<Maze>) -> bool {
    let is_small = spec.style.size.is_none_or(|size| size.fits(Maze::CONTEST_SIZE));
    spec.hardest && is_small && !spec.style.goal && !spec.request.unsolvable
}

/// With few stars a route is far shorter, and would melt.
pub(super) fn heat(spec: &Spec<Maze>, size: Size) -> Cost {
    let has_few_stars = spec.style.stars.is_some() || spec.request.tricky;
    if has_few_stars { 1 } else { size.area().div_ceil(SQUARES_A_DEGREE) as Cost }
}

/// The maze with a square or two changed, or with its start moved along its route.
pub(super) fn altered(
    maze: &Maze,
    options: Options,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Option<Maze> {
    let mut next = maze.clone();
    if rng.chance(3)
        && let Some(route) = maze.find_route(options, meter).ok()?
    {
        let start = maze.starts(options)[0];
        let step = maze.replay(options, &start, &route.moves).nth(rng.below(route.moves.len()))?;
        let state = step.ok()?.after;
        next.start = state.at();
        next.die = state.die();
        return Some(next);
    }
    let size = maze.size();
    let mut at = size.pos(rng.below(size.area()));
    for _ in 0..rng.one_of([1, 1, 2]) {
        next.squares[at] =
            if rng.chance(STAR_PERCENT) { Square::Star } else { rng.one_of(Face::ALL).into() };
        at = size.step(at, rng.one_of(Dir::ALL)).unwrap_or(at);
    }
    Some(next)
}
