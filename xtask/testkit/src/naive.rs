//! The naive searches over `rules` that the tuned ones are held against.

use std::collections::HashMap;

use grid_core::{Budget, Cost, Route, Rules, Solve};
use grid_lab::analysis::{self, Count, Value};
use grid_lab::{Analyze, Rng};
use pathfinding::prelude::{bfs_reach, dijkstra};

/// A game ends at its goal.
fn successors<P: Rules>(
    puzzle: &P,
    options: P::Options,
    state: &P::State,
) -> Vec<(P::State, Cost)> {
    puzzle.successors(options, state).filter(|_| !puzzle.is_goal(state)).collect()
}

/// The least cost from `state` to the goal.
pub fn cost_from<P: Rules>(puzzle: &P, options: P::Options, state: &P::State) -> Option<Cost> {
    dijkstra(state, |state| successors(puzzle, options, state), |state| puzzle.is_goal(state))
        .map(|(_, cost)| cost)
}

/// The least cost from any start.
pub fn cost<P: Rules>(puzzle: &P, options: P::Options) -> Option<Cost> {
    puzzle.starts(options).iter().filter_map(|start| cost_from(puzzle, options, start)).min()
}

/// Every state that can be reached from `start`.
pub fn states<P: Rules>(
    puzzle: &P,
    options: P::Options,
    start: &P::State,
) -> impl Iterator<Item = P::State> {
    bfs_reach(start.clone(), move |state| {
        successors(puzzle, options, state).into_iter().map(|(next, _)| next)
    })
}

/// The number of ways to the goal that cost exactly `cost` and never repeat the start.
fn routes<P: Rules>(puzzle: &P, options: P::Options, start: &P::State, cost: Cost) -> u64 {
    let (mut ways, mut found) = (HashMap::from([((start.clone(), cost), 1)]), 0);
    while !ways.is_empty() {
        for ((state, left), count) in std::mem::take(&mut ways) {
            found += if left == 0 && puzzle.is_goal(&state) { count } else { 0 };
            for (next, step) in successors(puzzle, options, &state)
                .into_iter()
                .filter(|(next, step)| *step <= left && next != start)
            {
                *ways.entry((next, left - step)).or_default() += count;
            }
        }
    }
    found
}

/// Asserts that `route` is legal from `start`, ends at the goal, and costs `best`.
#[track_caller]
pub fn assert_route<P: Rules>(
    puzzle: &P,
    options: P::Options,
    start: &P::State,
    route: Option<&Route<P::Move>>,
    best: Option<Cost>,
) {
    assert_eq!(route.map(|route| route.cost), best);
    let Some(route) = route else { return };
    assert_eq!(route.start, P::position(start));
    let last = puzzle
        .replay(options, start, &route.moves)
        .last()
        .map(|step| step.map_err(|misstep| misstep.to_string()).unwrap());
    let (end, total) = last.map_or((start.clone(), 0), |step| (step.after, step.total));
    assert!(puzzle.is_goal(&end) && total == route.cost, "{route:?} ends at {end:?} after {total}");
}

/// Holds the solver against the naive search: from the start, and after some moves at random.
pub fn assert_solver_agrees<P: Solve>(puzzle: &P, options: P::Options, rng: &mut Rng) {
    let (budget, best) = (Budget::default(), cost(puzzle, options));
    assert_eq!(puzzle.least_cost(options, &budget).outcome.into_result(), Ok(best));
    let starts = puzzle.starts(options);
    let mut state =
        starts.iter().find(|start| cost_from(puzzle, options, start) == best).unwrap().clone();
    assert_route(
        puzzle,
        options,
        &state,
        puzzle.solve(options, &budget).outcome.into_result().unwrap().as_ref(),
        best,
    );
    for _ in 0..rng.below(30) {
        let next = Vec::from_iter(puzzle.successors(options, &state));
        state = next.get(rng.below(next.len())).map_or(state, |(next, _)| next.clone());
    }
    let onward = puzzle.solve_from(options, &state, &budget).outcome.into_result().unwrap();
    assert_route(puzzle, options, &state, onward.as_ref(), cost_from(puzzle, options, &state));
}

/// The findings about a puzzle, by their keys.
pub fn findings<P: Analyze>(puzzle: &P, options: P::Options) -> HashMap<&'static str, Value> {
    let report =
        Budget::default().search(|meter| Ok(Some(analysis::analyze(puzzle, options, meter).1)));
    report
        .outcome
        .solved()
        .unwrap()
        .into_iter()
        .map(|finding| (finding.key, finding.value.unwrap()))
        .collect()
}

/// Holds the counts of routes and states against brute force, where `options` give one start.
pub fn assert_counts_agree<P: Analyze>(puzzle: &P, options: P::Options) {
    let (found, start) = (findings(puzzle, options), &puzzle.starts(options)[0]);
    let best_routes = cost(puzzle, options).map_or(0, |best| routes(puzzle, options, start, best));
    assert_eq!(found["optimal_routes"], Value::Count(Count::Exactly(best_routes)));
    assert_eq!(
        found["reachable_states"],
        Value::Count(Count::Exactly(states(puzzle, options, start).count() as u64))
    );
}
