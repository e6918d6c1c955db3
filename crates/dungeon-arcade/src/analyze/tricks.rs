//! What makes a level tricky or dull.
//!
//! A level with one way through is a corridor, however long. The puzzle's own twist is that the way
//! of fewest steps may be the slower, and that takes two ways.

use std::ops::ControlFlow;

use grid_core::{Cost, Found, Limit, Meter, Rules, Solve, dijkstra};
use grid_lab::analysis::{self, Detour, Finding, Share, Trails, Value};

use super::Steps;
use crate::{Level, Options, State};

const LEAST_AVOIDABLE_PERCENT: usize = 60;
/// One more loop in a tower frees about this many cells of the route.
const CELLS_A_CHANGE: usize = 4;
/// A step outweighs all the seconds of any route.
const STEP: Cost = 1 << 32;

pub(crate) struct Tricks {
    /// The cells of a best route, with its doors, that some other route avoids.
    avoidable: Share,
    best: Cost,
    /// The least time among the routes of fewest steps.
    by_fewest_steps: Cost,
}

impl Tricks {
    pub(crate) fn of(level: &Level, options: Options, meter: &mut Meter<'_>) -> Found<Self> {
        let Some(route) = level.find_route(options, meter)? else { return Ok(None) };
        let start = level.start_at(options, route.start).expect("a route has a start");
        let steps = level.replay(options, &start, &route.moves).flatten();
        let states = Vec::from_iter([start].into_iter().chain(steps.map(|step| step.after)));
        let avoidable =
            Share { count: avoidable(level, options, &states, meter)?, of: states.len() };

        let weighted = |state: &State| {
            let steps = dijkstra::moves_by_rules(level, options, state);
            steps.map(|(dir, next, seconds)| (dir, next, STEP + seconds))
        };
        let shortest =
            dijkstra::search(level.starts(options), weighted, |state| level.is_goal(state), meter)?;
        Ok(shortest.map(|path| Self {
            avoidable,
            best: route.cost,
            by_fewest_steps: path.cost % STEP,
        }))
    }

    /// About how many changes it would take to make it tricky.
    pub(crate) fn dullness(&self) -> usize {
        let Share { count, of } = self.avoidable;
        let forced = Share { count: of - count, of }.excess_over(100 - LEAST_AVOIDABLE_PERCENT);
        forced.div_ceil(CELLS_A_CHANGE) + usize::from(self.by_fewest_steps == self.best)
    }
}

/// How many states of `route` some detour goes round.
fn avoidable(
    level: &Level,
    options: Options,
    route: &[State],
    meter: &mut Meter<'_>,
) -> Result<usize, Limit> {
    let (mut count, mut farthest) = (0, 0);
    analysis::detours(&mut Steps { level, options }, route, meter, |Detour { from, to }| {
        count += to.saturating_sub(farthest.max(from + 1));
        farthest = farthest.max(to);
        ControlFlow::<()>::Continue(())
    })?;
    Ok(count)
}

pub(super) fn findings(
    level: &Level,
    options: Options,
    meter: &mut Meter<'_>,
) -> Found<Vec<Finding>> {
    let Some(tricks) = Tricks::of(level, options, meter)? else { return Ok(None) };
    let trails = Trails::of(Steps { level, options }, &level.starts(options), meter)?;
    let by_fewest_steps = Value::Cost { cost: Some(tricks.by_fewest_steps), unit: "second" };
    let mut findings = vec![
        Finding::new(
            "avoidable_cells",
            "route that can be avoided",
            Ok(Value::Share(tricks.avoidable)),
        ),
        Finding::new("by_fewest_steps", "by the fewest steps", Ok(by_fewest_steps)),
    ];
    findings.extend(trails.into_iter().flat_map(|trails| trails.findings("step")));
    findings.push(Finding::tricky(tricks.dullness()));
    Ok(Some(findings))
}
