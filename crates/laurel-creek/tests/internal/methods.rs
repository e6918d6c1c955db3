//! Decision diagrams, the searches for good routes, and the whole portfolio, against the naive search.

use laurel_creek::{Board, Budget, Count, Options, Outcome, Parse, Rules, Solve};
use proptest::prelude::*;
use testkit::naive;

use super::harness::{self, Forced, Method};
use super::strategies;

const OPEN: &str = include_str!("../../../../benches/workloads/open.txt");

/// From the start, and after the moves `choices`.
fn assert_methods_agree(board: &Board, options: Options, choices: &[usize]) {
    for state in
        naive::start_and_later(board, options, choices).iter().filter(|state| !board.is_goal(state))
    {
        let best = naive::cost_from(board, options, state);
        let states = naive::states(board, options, state).count() as u64;
        let counted = harness::count_symbolically(board, options, state).outcome;
        assert_eq!(counted, Outcome::Solved(Count::Exactly(states)));
        let decided = harness::decide_symbolically(board, options, state).outcome;
        assert_eq!(decided, Outcome::Solved(best.is_some()));

        let routes = harness::good_routes(board, options, state).outcome.into_result().unwrap();
        assert_eq!(routes.is_some(), best.is_some());
        for route in routes.iter().flatten() {
            naive::assert_route(board, options, state, Some(route), Some(route.cost));
        }
        assert!(routes.is_none_or(|[first, shortened]| shortened.cost <= first.cost));
    }
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn each_method_agrees_on_designed_and_wide_boards(
        board in prop_oneof![4 => strategies::designed_board(), 1 => strategies::wide_board()],
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        assert_methods_agree(&board, options, &choices);
    }
}

/// The count and the answer are those of an independent solver.
#[test]
fn a_board_of_equal_logs_is_refuted_and_counted_without_visiting_its_states() {
    let board = Board::parse_file(OPEN).unwrap().remove(0);
    let options = Options::default();
    let report = board.least_cost(options, &Budget::default().states(2_000_000));
    assert_eq!(report.outcome, Outcome::Unsolvable);
    let counted = harness::count_symbolically(&board, options, &board.starts(options)[0]);
    assert_eq!(counted.outcome, Outcome::Solved(Count::Exactly(58_484_973)));
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    #[test]
    fn a_small_board_ends_the_same_on_any_number_of_threads(
        board in strategies::designed_board(),
        options in strategies::options(),
        threads in 2..=4usize,
    ) {
        let start = board.starts(options).remove(0);
        let on = |threads| Forced::new(Method::Portfolio(threads)).solve(&board, options, &start);
        let report = on(threads);
        assert_eq!(report, on(1));
        let route = report.outcome.into_result().unwrap();
        naive::assert_route(&board, options, &start, route.as_ref(), naive::cost(&board, options));
    }
}

mod slow {
    use super::*;

    proptest! {
        #![proptest_config(testkit::seeded(800))]

        #[test]
        fn each_method_agrees_with_the_naive_search(
            board in strategies::board(15),
            options in strategies::options(),
            choices in naive::choices(),
        ) {
            assert_methods_agree(&board, options, &choices);
        }
    }
}
