//! Breadth-first search and A*, with every bound and every pruning rule, against the naive search.

use laurel_creek::{Board, Budget, Metric, Options, Parse, Rules, Solve};
use proptest::prelude::*;
use testkit::{fixtures, naive};

use super::harness::{self, Forced, Method};
use super::strategies;

const fn narrow(method: Method, simplifies: bool) -> Forced {
    Forced { simplifies, ..Forced::new(method) }
}

/// A* with a pattern from the first node on, and with none; the whole portfolio; and each with
/// and without the cutting down.
const NARROW_SEARCHES: [Forced; 4] = [
    narrow(Method::Portfolio(1), true),
    narrow(Method::AStar(1), true),
    narrow(Method::AStar(1), false),
    narrow(Method::AStar(usize::MAX), false),
];

/// `method` at each of the other widths of state.
fn wide_searches(method: Method, simplifies: bool) -> [Forced; 3] {
    [128, 256, 512].map(|bits| Forced {
        simplifies,
        spread_over: Some(bits),
        ..Forced::new(method)
    })
}

/// Holds each of `searches` against the naive one: from the start, and after the moves `choices`.
/// Breadth-first search must also do just the same on portable code as on the processor's widest vectors.
fn assert_searches_agree(searches: &[Forced], board: &Board, options: Options, choices: &[usize]) {
    for state in naive::start_and_later(board, options, choices) {
        let best = naive::cost_from(board, options, &state);
        if options.metric == Metric::Moves
            && let Some(portable) = harness::search_portably(board, options, &state)
        {
            let widest = board.solve_from(options, &state, &Budget::default());
            assert_eq!(portable, widest);
        }
        for search in searches {
            let route = search.solve(board, options, &state).outcome.into_result().unwrap();
            naive::assert_route(board, options, &state, route.as_ref(), best);
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1500))]

    /// The slow test of this name tries many more boards.
    #[test]
    fn both_searches_agree_with_the_naive_one(
        board in strategies::board(15),
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&board, options, &choices);
        assert_searches_agree(&NARROW_SEARCHES, &board, options, &choices);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn every_width_agrees_on_small_boards(
        board in strategies::board(15),
        options in strategies::options(),
        choices in naive::choices(),
        simplifies: bool,
    ) {
        assert_searches_agree(&wide_searches(Method::AStar(1), simplifies), &board, options, &choices);
    }

    #[test]
    fn every_search_agrees_on_designed_boards(
        board in strategies::designed_board(),
        options in strategies::options(),
        choices in naive::choices(),
        first_pause in prop::sample::select(&[1, 8, usize::MAX]),
        simplifies: bool,
    ) {
        let searches = [&NARROW_SEARCHES[..], &wide_searches(Method::AStar(first_pause), simplifies)].concat();
        naive::assert_solver_agrees(&board, options, &choices);
        assert_searches_agree(&searches, &board, options, &choices);
    }
}

/// Only these fill the paged table, and whole strides.
#[test]
fn the_portable_search_gives_the_known_answers_of_wide_boards() {
    let options = Options::default();
    let boards = Board::parse_file(fixtures::read::<Board>("wide.in")).unwrap();
    for (board, answer) in boards.iter().zip(fixtures::read::<Board>("wide.out").lines()) {
        let start = board.starts(options).remove(0);
        let portable = harness::search_portably(board, options, &start).unwrap();
        assert_eq!(portable, board.solve(options, &Budget::default()));
        assert_eq!(portable.outcome.solved().unwrap().cost.to_string(), answer);
    }
}

mod slow {
    use super::*;

    proptest! {
        #![proptest_config(testkit::seeded(12_000))]

        #[test]
        fn both_searches_agree_with_the_naive_one(
            board in strategies::board(15),
            options in strategies::options(),
            choices in naive::choices(),
        ) {
            naive::assert_solver_agrees(&board, options, &choices);
            assert_searches_agree(&NARROW_SEARCHES, &board, options, &choices);
        }
    }
}
