//! A large level's two searches, side by side.

use dungeon_arcade::{Budget, Cell, Grid, Level, Options, Rules, Size, Solve};
use proptest::prelude::*;
use testkit::naive;

use crate::solver::dips;
use crate::strategies;

/// `level`, with enough empty air below and to the right for its searches to be worth two threads.
fn enlarged(level: &Level) -> Level {
    let size = level.size();
    let mut grid = Grid::filled(Size::new(size.rows.max(400), size.cols.max(400)), Cell::Air);
    for pos in size.positions() {
        grid[pos] = level.cell(pos);
    }
    Level::new(&grid).unwrap()
}

/// With room for both searches, for only one at a time, and for neither.
fn assert_same_on_two_threads(small: &Level) {
    let options = Options::default();
    let level = enlarged(small);
    let needed = level.solve(options, &Budget::default()).stats.peak_bytes;
    for bytes in [usize::MAX, needed * 3 / 4, needed / 8] {
        let on = |threads| level.solve(options, &Budget::default().memory(bytes).threads(threads));
        let report = on(2);
        assert_eq!(report, on(1));
        let Ok(route) = report.outcome.into_result() else {
            assert_ne!(bytes, usize::MAX);
            continue;
        };
        assert_eq!(route.as_ref().map(|route| route.cost), naive::cost(small, options));
        if let Some(route) = route {
            assert_eq!(small.check_route(options, route.start, route.moves), Ok(route.cost));
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    #[test]
    fn two_threads_give_the_naive_answer_with_the_same_work(
        level in prop_oneof![strategies::level(12), strategies::level(35), strategies::corridors()],
    ) {
        assert_same_on_two_threads(&level);
    }
}

#[test]
fn the_second_search_keeps_behind_the_first_on_a_long_route() {
    assert_same_on_two_threads(&dips(1500));
}
