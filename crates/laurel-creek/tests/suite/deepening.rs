//! Iterative deepening with nogoods, alone, against the naive search and known answers.

use laurel_creek::unstable::{self, Forced, Method, Setup};
use laurel_creek::{Board, Count, Metric, Options, Parse, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{fixtures, naive};

use crate::strategies;

/// How far a board that has no route is searched.
const MOVES_IN_VAIN: u8 = 24;

/// With and without pretending, a pattern, the cutting down, and a wider state.
fn searches() -> impl Strategy<Value = Forced> {
    let widths = select(&[None, None, None, Some(128), Some(256), Some(512)]);
    (select(&[0, 6, 250]), select(&[0, 12, 2000]), any::<bool>(), widths).prop_map(
        |(rim, layouts, simplifies, spread_over)| Forced {
            method: Method::Deepening(Setup { rim, layouts, most_moves: MOVES_IN_VAIN }),
            simplifies,
            spread_over,
        },
    )
}

/// From the start, and after the moves `choices`.
fn assert_agrees(mut search: Forced, board: &Board, options: Options, choices: &[usize]) {
    let options = options.metric(Metric::Moves);
    let start = board.starts(options).remove(0);
    if let Some(best) = naive::cost(board, options) {
        let counted = unstable::count_routes_by_nogoods(board, options, best).outcome;
        assert_eq!(counted.solved(), Some(Count::Exactly(naive::optimal_routes(board, options))));
    }
    let later = naive::play(board, options, &start, choices);
    for state in [start, later] {
        let best = naive::cost_from(board, options, &state);
        if let (Method::Deepening(setup), Some(best)) = (&mut search.method, best) {
            setup.most_moves = best.try_into().unwrap();
        }
        let route = search.solve(board, options, &state).outcome.into_result().unwrap();
        naive::assert_route(board, options, &state, route.as_ref(), best);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(4000))]

    #[test]
    fn it_agrees_with_the_naive_search(
        search in searches(),
        board in strategies::board(15),
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        assert_agrees(search, &board, options, &choices);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn it_agrees_on_designed_boards(
        search in searches(),
        board in strategies::designed_board(),
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        assert_agrees(search, &board, options, &choices);
    }
}

/// Only here are its trees deep, and do logs often cross.
#[test]
fn it_gives_the_known_answers_of_long_and_large_boards() {
    let options = Options::default();
    for (name, layouts) in [("large", 0), ("large", 3000), ("wide", 50)] {
        let boards = Board::parse_file(fixtures::read::<Board>(&format!("{name}.in"))).unwrap();
        let answers = fixtures::read::<Board>(&format!("{name}.out"));
        for (board, answer) in boards.iter().zip(answers.lines()) {
            let moves: u8 = answer.parse().unwrap();
            let setup = Setup { rim: 0, layouts, most_moves: moves.max(MOVES_IN_VAIN) };
            let search =
                Forced { method: Method::Deepening(setup), simplifies: true, spread_over: None };
            let start = board.starts(options).remove(0);
            let route = search.solve(board, options, &start).outcome.into_result().unwrap();
            let best = (moves > 0).then_some(moves.into());
            naive::assert_route(board, options, &start, route.as_ref(), best);
        }
    }
}
