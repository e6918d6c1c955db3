//! The packed search against the naive one.

use dice_maze::{Budget, Die, Dir, Face, Maze, Options, Rules, Solve, State};
use proptest::prelude::*;
use testkit::naive;

use crate::strategies;

proptest! {
    #![proptest_config(testkit::seeded(10_000))]

    /// Sizes lie on both sides of the largest maze that is searched without allocating.
    #[test]
    fn agrees_with_the_naive_search(
        maze in prop_oneof![
            6 => strategies::maze(4),
            6 => strategies::maze(10),
            6 => strategies::maze(13),
            1 => strategies::maze(40),
            2 => strategies::round_trip(),
        ],
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&maze, Options::default(), &choices);
    }

    #[test]
    fn ties_go_up_down_left_right_from_the_start(maze in strategies::maze(6)) {
        let options = Options::default();
        let mut state = maze.starts(options)[0];
        let mut first_route = Vec::new();
        while let Some((dir, next)) = first_best_roll(&maze, &state) {
            first_route.push(dir);
            state = next;
        }
        let route = maze.solve(options, &Budget::default()).outcome.solved();
        assert_eq!(route.map(|route| route.moves).unwrap_or_default(), first_route, "on\n{maze}");
    }
}

/// The first roll in the order of ties that brings the die nearer home, and where it leads.
fn first_best_roll(maze: &Maze, state: &State) -> Option<(Dir, State)> {
    let options = Options::default();
    let nearer = naive::cost_from(maze, options, state)?.checked_sub(1)?;
    for dir in Dir::ALL {
        if let Ok((next, _)) = maze.apply(options, state, dir)
            && naive::cost_from(maze, options, &next) == Some(nearer)
        {
            return Some((dir, next));
        }
    }
    unreachable!("some roll begins a shortest route")
}

#[test]
fn a_search_that_gives_up_proves_no_more_than_is_true() {
    let bounds =
        naive::bounds_on_giving_up(strategies::round_trip(), Options::default(), 1000, 1000);
    // A bound of 1 takes no search.
    let earned = bounds.iter().filter(|&&bound| bound > 1).count();
    assert!(earned >= 20, "{bounds:?}");
}

#[test]
fn the_die_is_right_handed() {
    let die = Die::new(Face::One, Face::Two).unwrap();
    assert_eq!(Dir::ALL.map(|dir| die.rolled(dir).top().pips()), [2, 5, 3, 4]);
}
