//! The findings against brute force.

use dice_maze::{Budget, Count, Maze, Options, Places, Rules, Square, State, analyze};
use proptest::prelude::*;
use testkit::naive;

use crate::strategies;

/// Brute force can follow every route among this many states.
const FEW_STATES: usize = 40;

/// Counts, up to two, the routes that go on from `trail` without repeating a state.
fn simple_routes(maze: &Maze, trail: &mut Vec<State>) -> usize {
    let state = *trail.last().unwrap();
    let mut routes = 0;
    for (next, _) in maze.successors(Options::default(), &state) {
        if routes < 2 && !trail.contains(&next) {
            trail.push(next);
            routes += if maze.is_goal(&next) { 1 } else { simple_routes(maze, trail) };
            trail.pop();
        }
    }
    routes
}

proptest! {
    #![proptest_config(testkit::seeded(4000))]

    #[test]
    fn the_findings_agree_with_brute_force(maze in strategies::maze(4)) {
        assert_findings_agree(&maze);
    }
}

fn assert_findings_agree(maze: &Maze) {
    let options = Options::default();
    let found = analyze(maze, options, &Budget::default());
    let start = maze.starts(options)[0];
    let states = Vec::from_iter(naive::states(maze, options, &start));
    assert_eq!(found.optimal_routes, Ok(Count::Exactly(naive::optimal_routes(maze, options))));
    assert_eq!(found.reachable_states, Ok(Count::Exactly(states.len() as u64)));

    let squares = maze.squares().iter().filter(|&(_, &square)| square != Square::Hole);
    let is_unvisited = |&pos: &_| states.iter().all(|state| state.at() != pos);
    let unvisited = Places::from_iter(squares.map(|(pos, _)| pos).filter(is_unvisited));
    assert_eq!(found.unvisited_squares, Ok(unvisited));

    if states.len() < FEW_STATES {
        assert_eq!(found.keeps_promise, Ok(simple_routes(maze, &mut vec![start]) < 2));
    }
}
