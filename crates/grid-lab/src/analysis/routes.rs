//! Dijkstra's search, in which a state waits with the number of ways to reach it at that cost.

use std::collections::VecDeque;

use grid_core::{Cost, Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::{Space, StateSet};
use crate::Count;

/// The states that can be reached at one cost, and in how many ways.
type Layer<S> = Metered<FxHashMap<<S as Space>::Node, Count>>;

/// How many routes from `start` cost `best`, which no route undercuts. It is 0 if all cost more.
pub fn count_routes<S: Space>(
    space: &mut S,
    start: S::Node,
    best: Cost,
    meter: &mut Meter<'_>,
) -> Result<Count, Limit> {
    let mut settled = StateSet::new(space, meter)?;
    let mut found = Vec::new();
    // The layer at an index costs that much more than the first.
    let mut waiting = VecDeque::from([Layer::<S>::default()]);
    waiting[0].insert(start, Count::Exactly(1), meter)?;
    let mut layer = Layer::<S>::default();
    let mut cost = 0;
    while cost <= best && waiting.iter().any(|layer| !layer.is_empty()) {
        if waiting[0].is_empty() {
            waiting.rotate_left(1);
            cost += 1;
            continue;
        }
        // A move that is free fills the first layer again.
        layer.clear();
        std::mem::swap(&mut layer, &mut waiting[0]);
        if cost == best {
            let at_goals = layer.iter().filter(|&(&node, _)| space.is_goal(node));
            if let Some(routes) = at_goals.map(|(_, &ways)| ways).reduce(|sum, ways| sum + ways) {
                return Ok(routes);
            }
        }
        for (&node, &ways) in layer.iter() {
            if !settled.insert(space, node, meter)? {
                continue;
            }
            meter.count(1)?;
            if cost + space.at_least(node) > best {
                continue;
            }
            space.successors(node, &mut found);
            for (next, step) in found.drain(..) {
                if !settled.contains(space, next) {
                    let step = step as usize;
                    if waiting.len() <= step {
                        waiting.resize_with(step + 1, Layer::<S>::default);
                    }
                    let sum = waiting[step].entry(next, meter)?.or_insert(Count::Exactly(0));
                    *sum = *sum + ways;
                }
            }
        }
    }
    Ok(Count::Exactly(0))
}
