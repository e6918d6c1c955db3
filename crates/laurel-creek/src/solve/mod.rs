//! The solver.
//!
//! Every position is first cut down to the gaps that can matter ([`river`]), which alone refutes
//! most hopeless boards. If what is left is about the size of a contest's board, a breadth-first
//! [`sweep`] over a table of all its states is the fastest way through. Anything larger goes to A*
//! ([`astar`]), whose state is as many words wide as the board needs. If that takes long, other
//! methods join it in a [`race`].

pub(crate) mod aside;
mod astar;
pub(crate) mod bits;
pub(crate) mod deepen;
pub(crate) mod graph;
mod pattern;
pub(crate) mod race;
pub(crate) mod refine;
pub(crate) mod river;
pub(crate) mod scout;
mod standing;
pub(crate) mod sweep;
pub(crate) mod symbolic;
pub(crate) mod walkways;

use grid_core::{Cost, Found, Meter, Pos, Route, Solve};

use crate::{Board, Metric, Move, Options, State};
use race::Schedule;
use river::River;
use sweep::Sweep;

/// Evaluates `$body` with `$graph` bound to the narrowest [`graph::Graph`] that holds `$river`.
macro_rules! with_graph {
    ($river:expr, $metric:expr, |$graph:ident| $body:expr) => {
        match $crate::solve::graph::bits_needed($river) {
            ..=64 => with_graph!(@bits 64, $river, $metric, $graph, $body),
            ..=128 => with_graph!(@bits 128, $river, $metric, $graph, $body),
            ..=256 => with_graph!(@bits 256, $river, $metric, $graph, $body),
            ..=512 => with_graph!(@bits 512, $river, $metric, $graph, $body),
            _ => unreachable!("255 stumps have at most 478 gaps"),
        }
    };
    (@bits $bits:literal, $river:expr, $metric:expr, $graph:ident, $body:expr) => {{
        const WORDS: usize = $bits / usize::BITS as usize;
        let $graph = $crate::solve::graph::Graph::<WORDS>::new($river, $metric);
        $body
    }};
}

pub(crate) use with_graph;

/// What a search is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Cost,
    Route,
}

/// What a search finds.
#[derive(Clone)]
pub(crate) struct Solution {
    cost: Cost,
    /// They may be left out unless [`Wanted::Route`] was asked for.
    moves: Vec<Move>,
}

impl Solution {
    pub(crate) fn into_route(self, start: Pos) -> Route<Move> {
        Route::new(self.cost, start, self.moves)
    }
}

impl Solve for Board {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Move>> {
        let river = River::at_start(self, options.step_across);
        let found = search(river, options.metric, Wanted::Route, meter)?;
        Ok(found.map(|solution| solution.into_route(self.begin())))
    }

    fn find_route_from(
        &self,
        options: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Move>> {
        let river = River::at(self, state, options.step_across);
        let found = search(river, options.metric, Wanted::Route, meter)?;
        Ok(found.map(|solution| solution.into_route(state.at())))
    }

    fn find_cost(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        least_cost(River::at_start(self, options.step_across), options.metric, meter)
    }
}

/// The least cost of crossing `river`.
pub(crate) fn least_cost(river: River, metric: Metric, meter: &mut Meter<'_>) -> Found<Cost> {
    let found = search(river, metric, Wanted::Cost, meter)?;
    Ok(found.map(|solution| solution.cost))
}

fn search(
    mut river: River,
    metric: Metric,
    wanted: Wanted,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    if river.start == river.goal {
        return Ok(Some(Solution { cost: 0, moves: Vec::new() }));
    }
    if !river.simplify() {
        return Ok(None);
    }
    if let Some(sweep) = &mut Sweep::new(&river, meter) {
        if metric == Metric::Moves {
            return sweep.solve(wanted, meter);
        }
        // A sweep cannot count placements, but it is the quickest proof that there is no route.
        if !sweep.has_route(meter)? {
            return Ok(None);
        }
    }
    by_race(&river, metric, Schedule::USUAL, meter)
}

/// Searches a river of any size.
#[inline(never)]
pub(crate) fn by_race(
    river: &River,
    metric: Metric,
    schedule: Schedule,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    with_graph!(river, metric, |graph| race::solve(&graph, river, metric, schedule, meter))
}
