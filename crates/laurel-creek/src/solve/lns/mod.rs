//! Good routes, by large neighbourhood search (Shaw, "Using Constraint Programming and Local Search
//! Methods to Solve Vehicle Routing Problems", 1998). It proves nothing.
//!
//! It begins with the best route so far, and A* solves one small part of the board round it after
//! another: see [`neighbourhood`]. When that no longer pays, it closes a few stumps, and has [`Sat`]
//! find another route to begin with.

mod neighbourhood;

use grid_core::{Found, Limit, Meter, Metered};
use grid_lab::Rng;

use super::aside::try_within;
use super::astar::{self, AStar};
use super::bounds::Bounds;
use super::graph::WideGraph;
use super::method::{Method, Status, Turn};
use super::river::River;
use super::sat::Sat;
use super::{Solution, with_graph};
use crate::Metric;

/// The states that one part may take.
const STATES_A_PART: u64 = 6000;
/// Cutting a part out takes about as long as this many states.
const STATES_TO_CUT: u64 = 100;
/// How many gaps a part grows by when it is solved. It shrinks by twice as many when it is not.
const STRIDE: usize = 2;
/// A route is given up after this many parts without a gain.
const MOST_FAILURES: u32 = 20;
/// The states in which to find a route, for each call that a step is allowed.
const STATES_A_START: u64 = 100_000;
/// The calls of the SAT solver that each step is allowed grow by one in this many starts.
const STARTS_A_CALL: u32 = 8;

enum Stage {
    Fresh,
    Idle,
    Seeking { sat: Box<Sat>, states_left: u64 },
    Shortening { route: Solution, extra_gaps: usize, failures: u32 },
}

impl Stage {
    fn shortening(route: Solution) -> Self {
        Self::Shortening { route, extra_gaps: 0, failures: 0 }
    }
}

pub(crate) struct Lns<'r> {
    river: &'r River,
    metric: Metric,
    graph: Metered<WideGraph>,
    stage: Stage,
    starts: u32,
    rng: Rng,
}

impl<'r> Lns<'r> {
    pub(crate) fn new(
        river: &'r River,
        metric: Metric,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let graph = WideGraph::metered(river, metric, meter)?;
        Ok(Self { river, metric, graph, stage: Stage::Fresh, starts: 0, rng: Rng::new(0, 0) })
    }

    fn calls_a_step(&self) -> u32 {
        2 + self.starts / STARTS_A_CALL
    }

    fn start(&mut self, meter: &mut Meter<'_>) -> Result<Stage, Limit> {
        meter.count(STATES_TO_CUT)?;
        let mut river = neighbourhood::thinned(self.river, &mut self.rng);
        if !river.simplify() {
            return Ok(Stage::Idle);
        }
        self.starts += 1;
        let sat = Box::new(Sat::new(&river, self.metric, meter)?);
        Ok(Stage::Seeking { sat, states_left: STATES_A_START * u64::from(self.calls_a_step()) })
    }

    fn seek(
        &self,
        mut sat: Box<Sat>,
        states_left: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Stage, Limit> {
        let allowance = Turn::of(states_left, meter);
        Ok(match sat.seek(self.calls_a_step(), meter)? {
            Some(route) => Stage::shortening(route),
            None if allowance.is_over(meter) || sat.is_hopeless() => Stage::Idle,
            None => Stage::Seeking { sat, states_left: allowance.states_left(meter) },
        })
    }

    /// The best route in a part round `route`, unless that is too hard to find.
    fn solve_part(
        &mut self,
        route: &Solution,
        extra_gaps: usize,
        meter: &mut Meter<'_>,
    ) -> Found<Solution> {
        meter.count(STATES_TO_CUT)?;
        let gaps = neighbourhood::gaps_round(&route.moves, extra_gaps, &self.graph, &mut self.rng);
        let mut part = neighbourhood::restricted(self.river, gaps);
        part.simplify();
        let mut bounds = Bounds::new(part.origin);
        try_within(STATES_A_PART, meter, |meter| {
            with_graph!(&part, self.metric, |graph| {
                let _graph = meter.hold(graph.bytes())?;
                let mut astar = AStar::new(&graph, astar::FIRST_PAUSE, meter)?;
                astar.take_turn(Turn::ENDLESS, &mut bounds, meter)
            })
        })?;
        Ok(bounds.into_best())
    }
}

impl Method for Lns<'_> {
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while !bounds.is_settled() && !turn.is_over(meter) {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Idle) {
                Stage::Fresh => bounds.best().cloned().map_or(Stage::Idle, Stage::shortening),
                Stage::Idle => self.start(meter)?,
                Stage::Seeking { sat, states_left } => self.seek(sat, states_left, meter)?,
                Stage::Shortening { failures: MOST_FAILURES, .. } => Stage::Idle,
                Stage::Shortening { route, extra_gaps, failures } => {
                    match self.solve_part(&route, extra_gaps, meter)? {
                        // A route of the same cost is taken too, since it may lead elsewhere.
                        Some(found) => Stage::Shortening {
                            failures: if found.cost < route.cost { 0 } else { failures + 1 },
                            extra_gaps: extra_gaps + STRIDE,
                            route: found,
                        },
                        None => Stage::Shortening {
                            failures: failures + 1,
                            extra_gaps: extra_gaps.saturating_sub(2 * STRIDE),
                            route,
                        },
                    }
                }
            };
            if let Stage::Shortening { route, .. } = &self.stage {
                bounds.consider(route.clone(), meter);
            }
        }
        Ok(Status::Paused)
    }
}
