//! The solver.
//!
//! Every position is first cut down to the gaps that can matter ([`river`]), which alone refutes
//! most hopeless boards. If what is left is about the size of a contest's board, a breadth-first
//! [`sweep`] over a table of all its states is the fastest way through. Anything larger goes to A*
//! ([`astar`]), whose state is as many words wide as the board needs.

mod agenda;
mod astar;
pub(crate) mod bits;
mod bound;
pub(crate) mod graph;
mod pattern;
pub(crate) mod refine;
pub(crate) mod river;
pub(crate) mod sweep;
mod trace;
pub(crate) mod walkways;

use grid_core::{Cost, Found, Meter, Pos, Route, Solve};

use crate::{Board, Metric, Move, Options, State};
use river::River;
use sweep::Sweep;

/// Evaluates `$body` with `$graph` bound to the narrowest [`graph::Graph`] that holds `$river`.
macro_rules! with_graph {
    ($river:expr, $metric:expr, |$graph:ident| $body:expr) => {
        with_graph!($river, $metric, $graph, $body, 64 128 256 512)
    };
    ($river:expr, $metric:expr, $graph:ident, $body:expr, $($bits:literal)*) => {{
        use $crate::solve::graph::Graph;
        $(if Graph::<{ $bits / usize::BITS as usize }>::fits($river) {
            let $graph = Graph::<{ $bits / usize::BITS as usize }>::new($river, $metric);
            $body
        } else)* {
            unreachable!("255 stumps have at most 478 gaps")
        }
    }};
}

pub(crate) use with_graph;

impl Solve for Board {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Move>> {
        let river = River::at_start(self, options.step_across);
        route(river, self.begin(), options.metric, meter)
    }

    fn find_route_from(
        &self,
        options: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Move>> {
        route(River::at(self, state, options.step_across), state.at(), options.metric, meter)
    }

    fn find_cost(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        let river = River::at_start(self, options.step_across);
        Ok(search(river, options.metric, false, meter)?.map(|(cost, _)| cost))
    }
}

fn route(river: River, start: Pos, metric: Metric, meter: &mut Meter<'_>) -> Found<Route<Move>> {
    Ok(search(river, metric, true, meter)?.map(|(cost, moves)| Route::new(cost, start, moves)))
}

/// The least cost and, at least if `wants_moves`, the moves.
pub(crate) fn search(
    mut river: River,
    metric: Metric,
    wants_moves: bool,
    meter: &mut Meter<'_>,
) -> Found<(Cost, Vec<Move>)> {
    if river.start == river.goal {
        return Ok(Some((0, Vec::new())));
    } else if !river.simplify() {
        return Ok(None);
    }
    if let Some(sweep) = &mut Sweep::new(&river, meter) {
        if metric == Metric::Moves {
            return sweep.solve(wants_moves, meter);
        }
        // A sweep cannot count placements, but it is the quickest proof that there is no route.
        if meter.aside(|meter| sweep.solve(false, meter)).0?.is_none() {
            return Ok(None);
        }
    }
    meter.scoped(|meter| {
        with_graph!(&river, metric, |graph| refine::solve(&graph, refine::FIRST_ROUND, meter))
    })
}
