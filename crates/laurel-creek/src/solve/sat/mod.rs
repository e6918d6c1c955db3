//! The fewest placements, by satisfiability (Kautz and Selman, "Planning as Satisfiability", 1992).
//!
//! A formula says "the goal is reached by exactly k placements", and grows by a [`Step`] each
//! time that it has no model. Walks take no step, so a board of 255 stumps needs about ten. The
//! solver learns which few logs matter, and never looks at the ways to shuffle the rest.
//!
//! It is slow on a long route, and proves that there is none only if the placements run out. When
//! moves are counted, its route is only a good one.

mod formula;
mod step;
mod visits;

use grid_core::{Cost, Found, Limit, Meter, Metered};

use super::Solution;
use super::bounds::Bounds;
use super::graph::{Load, Position, WideGraph};
use super::method::{Method, Status, Turn};
use super::river::{River, Stump};
use crate::Metric;
use formula::Formula;
use step::Step;
use visits::Visits;

/// The solver stops after this many conflicts, so that the limits can be looked at.
const CONFLICTS_A_CALL: u32 = 256;
/// A formula gets this long only when each step is refuted at a glance, as when there is no route.
const MOST_STEPS: usize = 100;

pub(crate) struct Sat {
    graph: Metered<WideGraph>,
    formula: Formula,
    /// The start, and each placement.
    steps: Vec<Step>,
    visits: Visits,
    /// The calls of the solver since the last step was added.
    calls: u32,
}

impl Sat {
    pub(crate) fn new(river: &River, metric: Metric, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let graph = WideGraph::metered(river, metric, meter)?;
        let formula = Formula::new();
        let island = graph.island([river.start], graph.start.layout());
        let first = Step::first(&graph, island, &formula);
        let visits = Visits::new(&first, &graph);
        Ok(Self { graph, formula, steps: vec![first], visits, calls: 0 })
    }

    /// Makes one call of the solver, towards any route. After `calls_a_step` calls it gives up on the
    /// present number of placements, so it proves nothing.
    pub(crate) fn seek(&mut self, calls_a_step: u32, meter: &mut Meter<'_>) -> Found<Solution> {
        if self.calls >= calls_a_step {
            self.add_step();
        }
        self.advance(meter)
    }

    /// Whether it is of no use to go on.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.formula.is_contradictory() || self.steps.len() > MOST_STEPS
    }

    /// Makes one call of the solver, and returns the route if that has found it.
    fn advance(&mut self, meter: &mut Meter<'_>) -> Found<Solution> {
        let is_across = self.steps[self.steps.len() - 1].is_on(self.graph.goal);
        self.calls += 1;
        match self.formula.solve(is_across, CONFLICTS_A_CALL, meter)? {
            Some(true) if !self.forbid_rings() => return self.route(meter).map(Some),
            Some(false) => self.add_step(),
            Some(true) | None => {}
        }
        Ok(None)
    }

    /// Adds a step, and asks that the goal be reached no sooner.
    fn add_step(&mut self) {
        let Self { graph, formula, steps, visits, calls } = self;
        formula.not_all([visits.of(graph.goal)]);
        let load = if steps.len() == 1 { graph.load_in(graph.start.layout()) } else { Load::EMPTY };
        let next = steps[steps.len() - 1].next(load, graph, formula);
        visits.extend(&next, graph, formula);
        if let [.., before, last] = &steps[..] {
            Step::forbid_detour([before, last, &next], graph, formula);
        }
        steps.push(next);
        *calls = 0;
    }

    /// Forbids, at every step, each ring that the model has cheated with. Says whether it had any.
    fn forbid_rings(&mut self) -> bool {
        let Self { graph, formula, steps, .. } = self;
        let mut rings =
            Vec::from_iter(steps[1..].iter().filter_map(|step| step.ring(graph, formula)));
        rings.dedup();
        for ring in &rings {
            let pairs = || ring.iter().copied().zip(ring.iter().copied().cycle().skip(1));
            for step in &steps[1..] {
                formula.not_all(pairs().map(|(one, next)| step.entered_from(one, next, graph)));
                formula.not_all(pairs().map(|(one, next)| step.entered_from(next, one, graph)));
            }
        }
        !rings.is_empty()
    }

    /// The route in the model.
    fn route(&self, meter: &mut Meter<'_>) -> Result<Solution, Limit> {
        let Self { graph, formula, steps, .. } = self;
        let mut positions = Vec::new();
        for [before, step] in steps.array_windows() {
            let new_logs = graph.gaps().filter(|&gap| formula.holds(step.laid[gap]));
            let mut ends = new_logs.flat_map(|gap| graph.slot(gap).ends);
            let laid_from: Stump = ends
                .find(|&end| formula.holds(before.is_on(end)))
                .expect("a log is laid from the island");
            positions.push(Position::new(step.layout(graph, formula), laid_from));
        }
        graph.route_through(&positions, meter)
    }
}

/// Its bound is on placements, each of which costs at least 1 in any metric.
impl Method for Sat {
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while !bounds.is_settled() && !self.is_hopeless() {
            if turn.is_over(meter) {
                return Ok(Status::Paused);
            }
            let found = self.advance(meter)?;
            bounds.prove(self.steps.len() as Cost - 1, meter);
            if let Some(route) = found {
                bounds.consider(route, meter);
                break;
            } else if self.formula.is_contradictory() {
                bounds.close();
            }
        }
        Ok(Status::Finished)
    }
}
