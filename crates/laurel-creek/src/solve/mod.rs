//! The solver.
//!
//! Every position is first cut down to the gaps that can matter ([`river`]), which alone refutes
//! most hopeless boards. If what is left is about the size of a contest's board, [`bfs`] over a table
//! of all its states is the fastest way through. Anything larger goes to a [`portfolio`]:
//!
//! | Method | Is quickest when |
//! | --- | --- |
//! | [`astar`] | The board is easy or narrow, or its long logs alone show that there is no route |
//! | [`sat`] | Placements are counted, and there are many logs to shuffle |
//! | [`pdr`] | Moves are counted, and there are many logs to shuffle |
//! | [`saturation`] | There is no route, among very many states |
//! | [`beam`] | The river is long, and any good route will do |
//! | [`lns`] | A good route will do, or one that meets the bound |
//!
//! Each is a [`Method`](method::Method) on one model of the board, the [`graph`], and knows nothing
//! of the portfolio. They use these words:
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Layout | The gaps that hold a log |
//! | Load | What the player carries: nothing, or a log of some length |
//! | Island | The stumps that can be walked to, without moving a log |
//! | Bridge | A way between two stumps that is always open |

pub(crate) mod aside;
pub(crate) mod astar;
pub(crate) mod beam;
pub(crate) mod bfs;
pub(crate) mod bits;
pub(crate) mod bounds;
pub(crate) mod graph;
pub(crate) mod lns;
pub(crate) mod method;
mod pattern;
pub(crate) mod pdr;
pub(crate) mod portfolio;
pub(crate) mod river;
pub(crate) mod sat;
pub(crate) mod saturation;
pub(crate) mod walkways;

use grid_core::{Cost, Found, Limit, Meter, Pos, Route, Rules, Solve};

use crate::{Board, Metric, Move, Options, State};
use bfs::Bfs;
use portfolio::{Portfolio, Schedule};
use river::River;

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
    /// Only whether the least cost is this. If it is not, the result may be any other cost, or none.
    Whether(Cost),
}

/// What a search finds.
#[derive(Clone)]
pub(crate) struct Solution {
    cost: Cost,
    /// The moves may be left out unless [`Wanted::Route`] was asked for.
    moves: Vec<Move>,
}

impl Solution {
    pub(crate) fn into_route(self, start: Pos) -> Route<Move> {
        Route::new(self.cost, start, self.moves)
    }
}

impl Solve for Board {
    fn find_route(&self, options: Options, meter: &mut Meter<'_>) -> Found<Route<Move>> {
        let found = self.search(options, None, Wanted::Route, Schedule::USUAL, meter)?;
        Ok(found.map(|solution| solution.into_route(self.begin())))
    }

    fn find_route_from(
        &self,
        options: Options,
        state: &State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Move>> {
        let found = self.search(options, Some(state), Wanted::Route, Schedule::USUAL, meter)?;
        Ok(found.map(|solution| solution.into_route(state.at())))
    }

    fn find_cost(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        let found = self.search(options, None, Wanted::Cost, Schedule::USUAL, meter)?;
        Ok(found.map(|solution| solution.cost))
    }
}

impl Board {
    /// Whether the least cost, or the lack of a route, is `answer`.
    pub(crate) fn costs_just(
        &self,
        answer: Option<Cost>,
        options: Options,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        // Any route at all shows that a board is not unsolvable.
        let wanted = Wanted::Whether(answer.unwrap_or(Cost::MAX));
        let found = self.search(options, None, wanted, Schedule::USUAL, meter)?;
        Ok(found.map(|solution| solution.cost) == answer)
    }

    /// Searches from `state`, or else from the start.
    #[inline]
    pub(crate) fn search(
        &self,
        options: Options,
        state: Option<&State>,
        wanted: Wanted,
        schedule: Schedule,
        meter: &mut Meter<'_>,
    ) -> Found<Solution> {
        let river = match state {
            Some(state) => River::at(self, state, options.step_across),
            None => River::at_start(self, options.step_across),
        };
        let replay = |solution: &Solution| self.assert_wins(options, state, solution);
        search(river, options.metric, wanted, schedule, &replay, meter)
    }

    /// Replays a route through the rules. A failure is a fault of the solver's, and never the input's.
    fn assert_wins(&self, options: Options, state: Option<&State>, solution: &Solution) {
        let mut state = state.cloned().unwrap_or_else(|| self.starts(options).remove(0));
        let mut total = 0;
        for &action in &solution.moves {
            let (next, cost) = self.apply(options, &state, action).expect("the route is legal");
            state = next;
            total += cost;
        }
        assert!(self.is_goal(&state) && total == solution.cost, "the route wins at its cost");
    }
}

/// The least cost of crossing a `river` whose rules have been changed, as by letting logs cross.
#[cfg(feature = "contest")]
pub(crate) fn least_cost(river: River, metric: Metric, meter: &mut Meter<'_>) -> Found<Cost> {
    let found = search(river, metric, Wanted::Cost, Schedule::USUAL, &|_| {}, meter)?;
    Ok(found.map(|solution| solution.cost))
}

fn search(
    mut river: River,
    metric: Metric,
    wanted: Wanted,
    schedule: Schedule,
    replay: &dyn Fn(&Solution),
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    if river.start == river.goal {
        return Ok(Some(Solution { cost: 0, moves: Vec::new() }));
    }
    if !river.simplify() {
        return Ok(None);
    }
    if let Some(bfs) = &mut Bfs::new(&river, meter) {
        if metric == Metric::Moves {
            return bfs.solve(wanted, meter);
        }
        // Breadth-first search cannot count placements, but is the quickest proof that there is no route.
        if !bfs.has_route(meter)? {
            return Ok(None);
        }
    }
    Portfolio { river: &river, metric, wanted, schedule, replay }.solve(meter)
}
