//! The findings against brute force.

use dungeon_arcade::{Level, Options, Pos, Start};
use grid_lab::Rng;
use grid_lab::analysis::{Count, Value};
use proptest::prelude::*;
use testkit::{fixtures, naive};

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn counts_and_times_agree_with_brute_force(seed: u64) {
        let level = crate::solver::any_level(7, &mut Rng::new(seed, 0));
        for (key, start) in [("from_first", Start::First), ("from_second", Start::Second)] {
            let options = Options::default().start(start);
            naive::assert_counts_agree(&level, options);
            assert_eq!(naive::findings(&level, Options::default())[key], Value::Cost(naive::cost(&level, options), "second"));
        }
    }
}

#[test]
fn unreachable_places_are_footholds_that_no_door_leads_to() {
    let level: Level = "2 6\n*|*..|\n....#.".parse().unwrap();
    assert_eq!(
        naive::findings(&level, Options::default())["unreachable_places"],
        Value::Places(2, vec![Pos::new(0, 4), Pos::new(0, 5)])
    );
}

#[test]
fn a_count_too_large_to_hold_is_said_to_be() {
    // Corner to corner over 50 × 50 ladders there are C(98, 49) ways, which is about 2.5 × 10²⁸.
    let level: Level = fixtures::read::<Level>("largest-open.in").parse().unwrap();
    assert_eq!(
        naive::findings(&level, Options::default())["optimal_routes"],
        Value::Count(Count::TooMany)
    );
}
