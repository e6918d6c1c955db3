//! The searches for a case's best route, and for a new puzzle.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use grid_core::threads::lock;
use grid_core::{Budget, Cost, Limit, Outcome, Report, Route};
use grid_lab::Deadline;
use grid_lab::generate::{Candidate, Difficulty};
use grid_view::edit::refusal;
use grid_view::render::page::{Cell, Replay};
use grid_view::walkthrough::{self, Walkthrough};
use grid_view::{Obstacle, naming};
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::budget::{self, MEMORY_BYTES, USUAL_SECONDS};
use crate::case;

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
    /// There is none unless more time could improve it.
    unfinished: Option<Unfinished>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Unfinished {
    /// The bounds, in words.
    bounds: String,
    known: Known,
}

/// What the searches so far have shown. The page only keeps this, and hands it to the next.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Known {
    at_least: Cost,
    route: Option<KnownRoute>,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct KnownRoute {
    cost: Cost,
    start: Cell,
    moves: Vec<String>,
}

impl Known {
    /// Takes in a bound and a route, and returns whether either is better.
    fn add<M: Display>(&mut self, at_least: Cost, route: Option<&Route<M>>) -> bool {
        let is_higher = at_least > self.at_least;
        self.at_least = self.at_least.max(at_least);
        let cheaper = route.filter(|it| self.route.as_ref().is_none_or(|best| it.cost < best.cost));
        let Some(Route { cost, start, moves, .. }) = cheaper else { return is_higher };
        let moves = moves.iter().map(M::to_string).collect();
        self.route = Some(KnownRoute { cost: *cost, start: (*start).into(), moves });
        true
    }

    /// As if from a search that has ended at `limit`. One whose bounds have met has its answer.
    fn report<M: FromStr + Clone + Send + Sync + 'static>(&self, limit: Limit) -> Report<Route<M>> {
        let route = self.route.as_ref().map(|KnownRoute { cost, start, moves }| {
            let moves = moves.iter().filter_map(|word| word.parse().ok()).collect();
            Route::new(*cost, (*start).into(), moves)
        });
        Budget::unlimited().search_for_route(|meter| {
            meter.prove(self.at_least);
            match route.clone() {
                Some(route) if route.cost <= self.at_least => return Ok(Some(route)),
                Some(route) => meter.offer(route),
                None => {}
            }
            Err(limit)
        })
    }
}

/// Each better bound or route is handed over on the way, in case the search is cancelled.
pub(crate) fn explain<P: Shipped>(
    puzzle: P,
    options: P::Options,
    seconds: u32,
    known: Option<Known>,
) -> Result<Explanation, String> {
    let known = Arc::new(Mutex::new(known.unwrap_or_default()));
    let learn = {
        let (known, puzzle) = (Arc::clone(&known), puzzle.clone());
        move |at_least, route: Option<&Route<P::Move>>| {
            let mut known = lock(&known);
            if known.add(at_least, route) {
                let report = known.report(Limit::Stopped);
                let explanation = Explanation::of(&puzzle, options, &report, None, &known);
                explanation.iter().for_each(budget::hand_over);
            }
            (known.at_least, known.route.as_ref().map(|route| route.cost))
        }
    };
    let learn_route = learn.clone();
    let budget = budget::reporting(move |it| (it.at_least, it.at_most) = learn(it.at_least, None))
        .watch_routes(move |route, at_least| _ = learn_route(at_least, Some(route)))
        .time(Duration::from_secs(seconds.into()));
    let mut obstacle = None;
    let mut report =
        budget.search_for_route(|meter| walkthrough::solve(&puzzle, options, &mut obstacle, meter));
    let mut known = lock(&known);
    if let Outcome::GaveUp { at_least, limit, .. } = report.outcome {
        known.add(at_least, report.best_so_far.as_ref());
        report = known.report(limit);
    }
    Explanation::of(&puzzle, options, &report, obstacle.as_ref(), &known)
}

impl Explanation {
    fn of<P: Shipped>(
        puzzle: &P,
        options: P::Options,
        report: &Report<Route<P::Move>>,
        obstacle: Option<&Obstacle>,
        known: &Known,
    ) -> Result<Self, String> {
        let walkthrough = Walkthrough::new(1, puzzle, options, report, obstacle);
        walkthrough
            .check_drawable()
            .map_err(|cause| format!("{} It has {cause}.", walkthrough.summary))?;
        let unfinished = match report.outcome {
            Outcome::GaveUp { limit: Limit::Time | Limit::Stopped, at_least, at_most, .. } => {
                let bounds = P::bounds(options, at_least, at_most);
                Some(Unfinished { bounds, known: known.clone() })
            }
            _ => None,
        };
        Ok(Self { replay: Replay::of(&walkthrough), unfinished })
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
    let name = naming::made_up(&puzzle);
    Ok(Made { text: case::text(&puzzle.named(&name)), name })
}
