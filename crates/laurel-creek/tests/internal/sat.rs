//! Satisfiability, alone, against the naive search.

use laurel_creek::{Board, Cost, Metric, Options};
use proptest::prelude::*;
use testkit::naive;

use super::harness::{Forced, Method};
use super::strategies;

/// How far a board that has no route is searched.
const PLACEMENTS_IN_VAIN: Cost = 6;

/// From the start, and after the moves `choices`.
fn assert_agrees(board: &Board, options: Options, choices: &[usize], simplifies: bool) {
    let options = options.metric(Metric::Placements);
    for state in naive::start_and_later(board, options, choices) {
        let best = naive::cost_from(board, options, &state);
        let most_cost = best.unwrap_or(PLACEMENTS_IN_VAIN);
        let search = Forced { simplifies, most_cost, ..Forced::new(Method::Sat) };
        let route = search.solve(board, options, &state).outcome.into_result().unwrap();
        naive::assert_route(board, options, &state, route.as_ref(), best);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn it_agrees_with_the_naive_search(
        board in strategies::board(15),
        options in strategies::options(),
        choices in naive::choices(),
        simplifies: bool,
    ) {
        assert_agrees(&board, options, &choices, simplifies);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    #[test]
    fn it_agrees_on_designed_boards(
        board in strategies::designed_board(),
        options in strategies::options(),
        choices in naive::choices(),
        simplifies: bool,
    ) {
        assert_agrees(&board, options, &choices, simplifies);
    }
}

/// The logs round `E` could vouch for each other, and so put it on the island at the first step.
#[test]
fn a_ring_of_logs_is_not_reached_from_itself() {
    let board: Board = "3 11\nB-S.S.S.S-E\n........|.|\n........S-S".parse().unwrap();
    assert_eq!(naive::cost(&board, Options::default().metric(Metric::Placements)), Some(3));
    assert_agrees(&board, Options::default(), &[], false);
}
