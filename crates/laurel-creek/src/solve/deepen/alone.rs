//! Iterative deepening with no other method beside it, for the tests.

use grid_core::{Found, Meter};

use super::{Deepening, Moves};
use crate::Metric;
use crate::solve::river::River;
use crate::solve::standing::Standing;
use crate::solve::{Solution, with_graph};

/// Turns are this short, so that passes are cut short and begun again.
const TURN: u64 = 50;

/// How the search is set up.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// At first it pretends where at most this many moves are left.
    pub rim: Moves,
    /// The most layouts in the pattern that it starts with.
    pub layouts: usize,
    /// It may stop, with no route, once it has proven that every route is longer than this.
    pub most_moves: Moves,
}

/// A route of the fewest moves.
pub(crate) fn solve(river: &River, setup: Setup, meter: &mut Meter<'_>) -> Found<Solution> {
    let mut standing = Standing::new(river.origin);
    with_graph!(river, Metric::Moves, |graph| {
        let mut deepening = Deepening::new(&graph, meter)?;
        deepening.refuter.widen_rim(setup.rim);
        deepening.refuter.sharpen_guide(setup.layouts, meter)?;
        while !standing.is_settled()
            && deepening.proven <= setup.most_moves
            && !deepening.is_exhausted()
        {
            deepening.advance(TURN, &mut standing, meter)?;
        }
    });
    Ok(if standing.is_settled() { standing.best } else { None })
}
