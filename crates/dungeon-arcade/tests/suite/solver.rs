//! Dial's algorithm against the naive search.

use dungeon_arcade::{Level, Options, Start};
use proptest::prelude::*;
use testkit::naive;

use crate::strategies;

proptest! {
    #![proptest_config(testkit::seeded(8000))]

    #[test]
    fn agrees_with_the_naive_search(
        level in prop_oneof![
            3 => strategies::level(3),
            3 => strategies::level(6),
            3 => strategies::level(12),
            1 => strategies::level(35),
        ],
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&level, options, &choices);
    }

    #[test]
    fn agrees_along_long_corridors(
        level in strategies::corridors(),
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&level, options, &choices);
    }
}

#[test]
fn a_search_that_gives_up_proves_no_more_than_is_true() {
    for start in [Start::Either, Start::First] {
        let levels = prop_oneof![strategies::level(12), strategies::corridors()];
        let bounds = naive::bounds_on_giving_up(levels, Options::default().start(start), 40, 1500);
        let nonzero = bounds.iter().filter(|&&bound| bound > 0).count();
        assert!(nonzero >= 50, "{start:?}: {bounds:?}");
    }
}

/// A level that is slower from the first door. In each dip, the ladder on the wall is left upward
/// one way, at 5 seconds, and sideways the other, at 3.
pub(crate) fn dips(count: usize) -> Level {
    let top = "||.|".repeat(count);
    let middle = ".|||".repeat(count);
    let bottom = "...#".repeat(count);
    format!("3 {}\n*{top}*\n.{middle}.\n.{bottom}.", 4 * count + 2).parse().unwrap()
}

/// A watcher is called every 4,096 states, and a dip has 6. So with these counts it is called when
/// the first search has gone on for longer than the second will need.
#[test]
fn a_watcher_is_shown_only_bounds_that_hold_for_both_doors() {
    for level in [700, 1400, 2100].map(dips) {
        let best = naive::cost(&level, Options::default()).unwrap();
        assert!(naive::cost(&level, Options::default().start(Start::First)) > Some(best));
        let bounds = naive::watched_bounds(&level, Options::default());
        assert!(bounds.first() > Some(&0), "{bounds:?}");
        assert!(bounds.is_sorted(), "{bounds:?}");
        assert!(bounds.last() <= Some(&best), "{bounds:?} against {best}");
    }
}
