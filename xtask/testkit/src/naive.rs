//! The naive searches over `rules` that the tuned ones are held against.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::sync::mpsc;

use grid_core::{Budget, Cost, Outcome, Route, Rules, Solve};
use pathfinding::prelude::{bfs_reach, dijkstra};
use proptest::collection::vec;
use proptest::strategy::Strategy;
use proptest::test_runner::TestRunner;

use crate::seed::seeded;

/// A game ends at its goal.
fn successors<P: Rules>(
    puzzle: &P,
    options: P::Options,
    state: &P::State,
) -> Vec<(P::State, Cost)> {
    if puzzle.is_goal(state) { Vec::new() } else { puzzle.successors(options, state).collect() }
}

/// The least cost from `state` to the goal.
pub fn cost_from<P: Rules>(puzzle: &P, options: P::Options, state: &P::State) -> Option<Cost> {
    let onward = |state: &P::State| successors(puzzle, options, state);
    let (_, cost) = dijkstra(state, onward, |state| puzzle.is_goal(state))?;
    Some(cost)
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
    // The number of ways to each state, by the cost that is left to spend.
    let mut layer = HashMap::from([((start.clone(), cost), 1)]);
    let mut found = 0;
    while !layer.is_empty() {
        for ((state, left), ways) in std::mem::take(&mut layer) {
            if left == 0 && puzzle.is_goal(&state) {
                found += ways;
            }
            for (next, step) in successors(puzzle, options, &state) {
                if step <= left && next != *start {
                    // Ways that wander, and never arrive, can be too many to count.
                    let sum: &mut u64 = layer.entry((next, left - step)).or_default();
                    *sum = sum.saturating_add(ways);
                }
            }
        }
    }
    found
}

/// The number of routes of the least cost, from the first start that has any.
pub fn optimal_routes<P: Rules>(puzzle: &P, options: P::Options) -> u64 {
    let Some(best) = cost(puzzle, options) else { return 0 };
    let starts = puzzle.starts(options);
    let mut counts = starts.iter().map(|start| routes(puzzle, options, start, best));
    counts.find(|&count| count > 0).unwrap()
}

/// The number of states that can be reached, where `options` give one start.
pub fn state_count<P: Rules>(puzzle: &P, options: P::Options) -> u64 {
    let [start] = &puzzle.starts(options)[..] else { panic!("there are several starts") };
    states(puzzle, options, start).count() as u64
}

/// The first moves of a game, for [`play`]. They shrink toward none.
pub fn choices() -> impl Strategy<Value = Vec<usize>> {
    vec(0..12usize, 0..30)
}

/// The state after some moves from `start`. Each choice is an index, which wraps round, among the
/// moves that are then legal.
pub fn play<P: Rules>(
    puzzle: &P,
    options: P::Options,
    start: &P::State,
    choices: &[usize],
) -> P::State {
    let mut state = start.clone();
    for choice in choices {
        let mut legal: Vec<_> = puzzle.successors(options, &state).collect();
        if legal.is_empty() {
            break;
        }
        (state, _) = legal.swap_remove(choice % legal.len());
    }
    state
}

/// The first start, and the state that [`play`] leads to from there.
pub fn start_and_later<P: Rules>(
    puzzle: &P,
    options: P::Options,
    choices: &[usize],
) -> [P::State; 2] {
    let start = puzzle.starts(options).remove(0);
    let later = play(puzzle, options, &start, choices);
    [start, later]
}

/// Asserts that `route` is legal from `start`, ends at the goal, and costs `best`.
#[track_caller]
pub fn assert_route<P: Rules + Display>(
    puzzle: &P,
    options: P::Options,
    start: &P::State,
    route: Option<&Route<P::Move>>,
    best: Option<Cost>,
) {
    let case = || format!("from {} with {options:?} on\n{puzzle}", P::position(start));
    assert_eq!(route.map(|route| route.cost), best, "{}", case());
    let Some(route) = route else { return };
    assert_eq!(route.start, P::position(start), "{}", case());
    let mut end = start.clone();
    let mut total = 0;
    for step in puzzle.replay(options, start, &route.moves) {
        let step = step.unwrap_or_else(|misstep| panic!("{route:?}: {misstep}, {}", case()));
        end = step.after;
        total = step.total;
    }
    assert!(puzzle.is_goal(&end), "{route:?} ends at {}, {}", P::position(&end), case());
    assert_eq!(total, route.cost, "{route:?} {}", case());
}

/// Holds the solver against the naive search: from the start, and after the moves `choices`.
pub fn assert_solver_agrees<P: Solve + Display>(
    puzzle: &P,
    options: P::Options,
    choices: &[usize],
) {
    let budget = Budget::default();
    // On a tie the first start is the one to take, which is also the one that `min_by_key` takes.
    let starts = puzzle.starts(options);
    let costs = starts.iter().map(|start| (start, cost_from(puzzle, options, start)));
    let (start, best) = costs.min_by_key(|(_, cost)| cost.unwrap_or(Cost::MAX)).unwrap();

    let least_cost = puzzle.least_cost(options, &budget).outcome.into_result();
    assert_eq!(least_cost, Ok(best), "with {options:?} on\n{puzzle}");
    let route = puzzle.solve(options, &budget).outcome.into_result().unwrap();
    assert_route(puzzle, options, start, route.as_ref(), best);

    let state = play(puzzle, options, start, choices);
    let best = if state == *start { best } else { cost_from(puzzle, options, &state) };
    let route = puzzle.solve_from(options, &state, &budget).outcome.into_result().unwrap();
    assert_route(puzzle, options, &state, route.as_ref(), best);
}

/// Searches `cases` of `puzzles` with a limit of up to `most_states`, and asserts that whatever a
/// search then says is true. Returns the bounds from those that gave up on a puzzle with a route,
/// so that the caller can see that the test had something to check.
pub fn bounds_on_giving_up<P: Solve + Debug + Display>(
    puzzles: impl Strategy<Value = P>,
    options: P::Options,
    most_states: u64,
    cases: u32,
) -> Vec<Cost> {
    let bounds = RefCell::new(Vec::new());
    let check = |(puzzle, states): (P, u64)| {
        let outcome = puzzle.least_cost(options, &Budget::default().states(states)).outcome;
        match (outcome, cost(&puzzle, options)) {
            (Outcome::GaveUp { at_least, .. }, Some(best)) => {
                assert!(at_least <= best, "{at_least} is over {best} on\n{puzzle}");
                bounds.borrow_mut().push(at_least);
            }
            // Any bound is true of a puzzle that has no route.
            (Outcome::GaveUp { .. }, None) => {}
            (decided, best) => assert_eq!(decided.solved(), best, "on\n{puzzle}"),
        }
        Ok(())
    };
    let mut runner = TestRunner::new(seeded(cases));
    if let Err(failure) = runner.run(&(puzzles, 0..=most_states), check) {
        panic!("{failure}");
    }
    bounds.into_inner()
}

/// The bounds that a watcher is shown while `puzzle` is solved.
pub fn watched_bounds<P: Solve>(puzzle: &P, options: P::Options) -> Vec<Cost> {
    let (sender, shown) = mpsc::channel();
    let budget = Budget::default().watch(move |progress| {
        sender.send(progress.at_least).unwrap();
        ControlFlow::Continue(())
    });
    let _ = puzzle.least_cost(options, &budget);
    shown.try_iter().collect()
}
