//! The wave against the naive search.

use dungeon_arcade::{Budget, Cell, Grid, Level, Options, Outcome, Size, Solve, Start};
use grid_lab::Rng;
use proptest::prelude::*;
use testkit::naive;

/// A level of random cells, at most `side` by `side`.
pub(crate) fn any_level(side: usize, rng: &mut Rng) -> Level {
    loop {
        let (size, ladders, walls) = (
            Size::new(rng.between(1, side), rng.between(1, side)),
            rng.between(10, 85),
            rng.one_of([0, 40, 70]),
        );
        let mut grid = Grid::from_fn(size, |_| {
            if rng.chance(ladders) {
                Cell::Ladder
            } else if rng.chance(walls) {
                Cell::Wall
            } else {
                Cell::Air
            }
        });
        for _ in 0..2 {
            grid[size.pos(rng.below(size.area()))] = Cell::Door;
        }
        if let Ok(level) = Level::new(&grid) {
            assert_eq!(level.to_grid(), grid);
            return level;
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(5000))]

    #[test]
    fn agrees_with_the_naive_search(seed: u64) {
        let mut rng = Rng::new(seed, 0);
        let level = any_level(rng.one_of([3, 6, 12, 35]), &mut rng);
        for start in [Start::Either, Start::First, Start::Second] {
            naive::assert_solver_agrees(&level, Options::default().start(start), &mut rng);
        }
    }

    #[test]
    fn a_search_that_gives_up_proves_no_more_than_is_true(seed: u64, states in 0..200u64) {
        let level = any_level(14, &mut Rng::new(seed, 0));
        match (level.least_cost(Options::default(), &Budget::default().states(states)).outcome, naive::cost(&level, Options::default())) {
            (Outcome::GaveUp { at_least, .. }, best) => assert!(best.is_none_or(|best| at_least <= best)),
            (decided, best) => assert_eq!(decided.solved(), best),
        }
    }
}
