//! The other way to read the statement: that a climb from a floor is as quick as a walk along it.

use grid_core::{Cost, Found, Meter, Rules, dijkstra};

use crate::rules::WALK_SECONDS;
use crate::{Level, Options, State};

/// The answer under that reading, from the first start that `options` allow.
pub(super) fn least_time(level: &Level, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
    let steps = |state: &State| {
        let most = if level.has_floor(state.at()) { WALK_SECONDS } else { Cost::MAX };
        let steps = dijkstra::moves_by_rules(level, options, state);
        steps.map(move |(dir, next, seconds)| (dir, next, seconds.min(most)))
    };
    let start = level.starts(options)[0];
    let path = dijkstra::search([start], steps, |state| level.is_goal(state), meter)?;
    Ok(path.map(|path| path.cost))
}
