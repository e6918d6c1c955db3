//! The findings against brute force.

use dungeon_arcade::{Analysis, Budget, Count, Level, Options, Pos, Start, analyze};
use proptest::prelude::*;
use testkit::{fixtures, naive};

use crate::strategies;

fn findings(level: &Level, start: Start) -> Analysis {
    analyze(level, Options::default().start(start), &Budget::default())
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn counts_and_times_agree_with_brute_force(level in strategies::level(7)) {
        assert_findings_agree(&level);
    }
}

fn assert_findings_agree(level: &Level) {
    let either = findings(level, Start::default());
    let routes = naive::optimal_routes(level, Options::default());
    assert_eq!(either.optimal_routes, Ok(Count::Exactly(routes)));
    for (start, time) in [(Start::First, either.from_first), (Start::Second, either.from_second)] {
        let options = Options::default().start(start);
        let found = findings(level, start);
        assert_eq!(time, Ok(naive::cost(level, options)));
        assert_eq!(found.optimal_routes, Ok(Count::Exactly(naive::optimal_routes(level, options))));
        assert_eq!(found.reachable_states, Ok(Count::Exactly(naive::state_count(level, options))));
    }
}

#[test]
fn unreachable_places_are_footholds_that_no_door_leads_to() {
    let level: Level = "2 6\n*|*..|\n....#.".parse().unwrap();
    let places = findings(&level, Start::default()).unreachable_places.unwrap();
    assert_eq!(places.listed, [Pos::new(0, 4), Pos::new(0, 5)]);
}

#[test]
fn a_count_too_large_to_hold_is_said_to_be() {
    // Corner to corner over 50 × 50 ladders there are C(98, 49) ways, which is about 2.5 × 10²⁸.
    let level: Level = fixtures::read::<Level>("largest-open.in").parse().unwrap();
    assert_eq!(findings(&level, Start::default()).optimal_routes, Ok(Count::TooMany));
}
