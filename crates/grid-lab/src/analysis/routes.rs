//! Dijkstra's search, in which a state waits with the number of ways to reach it at that cost.

use std::collections::VecDeque;

use grid_core::{Cost, Count, Found, Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::{Space, StateSet};

/// The states that can be reached at one cost, and in how many ways.
type Layer<S> = Metered<FxHashMap<<S as Space>::Node, Count>>;

struct Cheapest {
    cost: Cost,
    routes: Count,
}

/// The least cost from `start` to a goal.
pub fn least_cost<S: Space>(space: &mut S, start: S::Node, meter: &mut Meter<'_>) -> Found<Cost> {
    let found = cheapest(space, start, Cost::MAX, meter)?;
    Ok(found.map(|cheapest| cheapest.cost))
}

/// How many routes from `start` cost `best`, which no route undercuts. It is 0 if all cost more.
pub fn count_routes<S: Space>(
    space: &mut S,
    start: S::Node,
    best: Cost,
    meter: &mut Meter<'_>,
) -> Result<Count, Limit> {
    let found = cheapest(space, start, best, meter)?;
    Ok(found.map_or(Count::Exactly(0), |cheapest| cheapest.routes))
}

/// The cheapest routes, unless they cost more than `most`.
fn cheapest<S: Space>(
    space: &mut S,
    start: S::Node,
    most: Cost,
    meter: &mut Meter<'_>,
) -> Found<Cheapest> {
    let mut settled = StateSet::new(space, meter)?;
    let mut found = Vec::new();
    // The layer at an index costs that much more than the first.
    let mut waiting = VecDeque::from([Layer::<S>::default()]);
    waiting[0].insert(start, Count::Exactly(1), meter)?;
    let mut cost = 0;
    while let Some(first) = waiting.front_mut()
        && cost <= most
    {
        if first.is_empty() {
            waiting.pop_front();
            cost += 1;
            continue;
        }
        // A move that is free fills the first layer again.
        let mut layer = std::mem::take(first);
        if let Some(routes) = ways_to_goals(space, &layer) {
            return Ok(Some(Cheapest { cost, routes }));
        }
        layer.retain(|&node, _| !settled.contains(space, node));
        for &node in layer.keys() {
            settled.insert(space, node, meter)?;
        }
        for (&node, &ways) in layer.iter() {
            meter.count(1)?;
            if cost + space.at_least(node) > most {
                continue;
            }
            space.successors(node, &mut found);
            for (next, step) in found.drain(..) {
                if !settled.contains(space, next) {
                    let step = step as usize;
                    waiting.resize_with(waiting.len().max(step + 1), Layer::<S>::default);
                    let sum = waiting[step].entry(next, meter)?.or_insert(Count::Exactly(0));
                    *sum = *sum + ways;
                }
            }
        }
    }
    Ok(None)
}

fn ways_to_goals<S: Space>(space: &S, layer: &Layer<S>) -> Option<Count> {
    let goals = layer.iter().filter(|&(&node, _)| space.is_goal(node));
    goals.map(|(_, &ways)| ways).reduce(|sum, ways| sum + ways)
}
