//! The searches for a case's best route, and for a new puzzle.

use std::time::Duration;

use grid_core::{Budget, Cost, Limit, Outcome, Report, Route};
use grid_lab::Deadline;
use grid_lab::generate::{Candidate, Difficulty};
use grid_view::Obstacle;
use grid_view::edit::refusal;
use grid_view::render::page::{Cell, Replay};
use grid_view::walkthrough::{self, Walkthrough};
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::budget::{self, MEMORY_BYTES, USUAL_SECONDS};
use crate::{case, naming};

/// As long as a player will wait.
const MAKING_TIME: Duration = Duration::from_secs(60);

/// The best route's cost, and where it begins. The page only keeps this, and hands it back.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Best {
    #[cfg_attr(test, ts(type = "unknown"))]
    pub(crate) outcome: Outcome<Cost>,
    pub(crate) start: Option<Cell>,
}

pub(crate) fn best<P: Shipped>(puzzle: &P, options: P::Options) -> Best {
    let outcome = puzzle.solve(options, &budget::timed(USUAL_SECONDS)).outcome;
    let start = outcome.as_ref().solved().map(|route| route.start.into());
    Best { outcome: outcome.map(|route| route.cost), start }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Explanation {
    replay: Replay,
    /// Whether more time could improve it.
    is_unfinished: bool,
    /// The cost of its route, if it is unfinished and has one.
    at_most: Option<Cost>,
}

/// Each route that is found on the way is handed over, in case the search is cancelled.
pub(crate) fn explain<P: Shipped>(
    puzzle: P,
    options: P::Options,
    seconds: u32,
) -> Result<Explanation, String> {
    let watched = puzzle.clone();
    let budget = budget::timed(seconds).watch_routes(move |route: &Route<P::Move>, at_least| {
        let report = Budget::unlimited().search_for_route(|meter| {
            meter.prove(at_least.min(route.cost));
            meter.offer(route.clone());
            Err(Limit::Stopped)
        });
        Explanation::of(&watched, options, &report, None).iter().for_each(budget::hand_over);
    });
    let mut obstacle = None;
    let report =
        budget.search_for_route(|meter| walkthrough::solve(&puzzle, options, &mut obstacle, meter));
    Explanation::of(&puzzle, options, &report, obstacle.as_ref())
}

impl Explanation {
    fn of<P: Shipped>(
        puzzle: &P,
        options: P::Options,
        report: &Report<Route<P::Move>>,
        obstacle: Option<&Obstacle>,
    ) -> Result<Self, String> {
        let walkthrough = Walkthrough::new(1, puzzle, options, report, obstacle);
        walkthrough
            .check_drawable()
            .map_err(|cause| format!("{} It has {cause}.", walkthrough.summary))?;
        let (is_unfinished, at_most) = match report.outcome {
            Outcome::GaveUp { limit: Limit::Time | Limit::Stopped, at_most, .. } => (true, at_most),
            _ => (false, None),
        };
        Ok(Self { replay: Replay::of(&walkthrough), is_unfinished, at_most })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Made {
    name: String,
    text: String,
}

pub(crate) fn make<P: Shipped>(difficulty: usize, seed: u32) -> Result<Made, String> {
    let difficulty = Difficulty::ALL.get(difficulty).ok_or("There is no such difficulty.")?;
    let on_best = |best: &Candidate<P>| {
        if let Some(cost) = best.cost {
            budget::report(|| format!("now at {}", P::units(P::Options::default(), cost)));
        }
    };
    let deadline = Deadline::after(MAKING_TIME, Budget::unlimited().memory(MEMORY_BYTES));
    let puzzle: P = difficulty.make(seed.into(), &deadline, &on_best).map_err(refusal)?;
    let name = naming::of_seed(seed.into());
    Ok(Made { text: case::text(&puzzle.named(&name)), name })
}
