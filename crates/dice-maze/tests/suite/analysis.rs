//! The findings against brute force.

use dice_maze::{Maze, Options, Rules, Square, State};
use grid_lab::Rng;
use grid_lab::analysis::Value;
use proptest::prelude::*;
use testkit::naive;

/// Counts, up to two, the routes that go on from `trail` without repeating a state.
fn simple_routes(maze: &Maze, trail: &mut Vec<State>) -> usize {
    let (state, mut routes) = (*trail.last().unwrap(), 0);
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
    fn the_findings_agree_with_brute_force(seed: u64) {
        let (maze, options) = (crate::solver::any_maze(4, &mut Rng::new(seed, 0)), Options::default());
        naive::assert_counts_agree(&maze, options);
        let (found, states) = (naive::findings(&maze, options), Vec::from_iter(naive::states(&maze, options, &maze.starts(options)[0])));
        let lost = maze.squares().iter().filter(|&(pos, &square)| square != Square::Hole && states.iter().all(|state| state.at() != pos));
        assert_eq!(found["unvisited_squares"], Value::places(lost.map(|(pos, _)| pos)));
        if states.len() < 40 {
            assert_eq!(found["keeps_promise"], Value::Flag(simple_routes(&maze, &mut maze.starts(options)) < 2), "{maze}");
        }
    }
}
