//! Property-directed reachability, alone, against the naive search and known answers.

use std::collections::HashMap;

use laurel_creek::{Board, Cost, Count, Metric, Options, Parse, Rules, State};
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{fixtures, naive};

use super::harness::{self, Forced, Method, Setup};
use super::strategies;

/// How far a board that has no route is searched.
const MOVES_IN_VAIN: Cost = 24;

/// With and without pretending, and a pattern.
fn setups() -> impl Strategy<Value = Setup> {
    (select(&[0, 6, 250]), select(&[0, 12, 2000]))
        .prop_map(|(pretends_within, layouts)| Setup { pretends_within, layouts })
}

/// Those, with and without the cutting down, and a wider state.
fn searches() -> impl Strategy<Value = Forced> {
    let widths = select(&[None, None, None, Some(128), Some(256), Some(512)]);
    (setups(), any::<bool>(), widths).prop_map(|(setup, simplifies, spread_over)| Forced {
        method: Method::Pdr(setup),
        simplifies,
        spread_over,
        most_cost: MOVES_IN_VAIN,
    })
}

/// For each state that can be reached and won with empty hands, the fewest moves that do so.
fn distances(board: &Board, options: Options) -> HashMap<State, Cost> {
    let mut earlier: HashMap<State, Vec<State>> = HashMap::new();
    let mut layer = Vec::new();
    for state in naive::states(board, options, &board.starts(options)[0]) {
        for (next, _) in board.successors(options, &state) {
            earlier.entry(next).or_default().push(state.clone());
        }
        if board.is_goal(&state) && state.carried().is_none() {
            layer.push(state);
        }
    }
    let mut distances = HashMap::new();
    let mut moves = 0;
    while !layer.is_empty() {
        for state in std::mem::take(&mut layer) {
            layer.extend(earlier.remove(&state).unwrap_or_default());
            distances.entry(state).or_insert(moves);
        }
        moves += 1;
    }
    distances
}

/// Holds every nogood against every state that it fits. Returns how many times one more move would
/// have made a nogood false.
fn assert_nogoods_hold(board: &Board, step_across: bool, setup: Setup) -> usize {
    let mut by_place: HashMap<_, Vec<_>> = HashMap::new();
    for (state, moves) in distances(board, Options::default().step_across(step_across)) {
        by_place.entry((state.at(), state.carried())).or_default().push((state, moves));
    }
    let mut tight = 0;
    for nogood in harness::nogoods(board, step_across, setup, 2 * MOVES_IN_VAIN) {
        let states = by_place.get(&(nogood.at, nogood.carried)).into_iter().flatten();
        for (state, moves) in states.filter(|(state, _)| nogood.fits(state)) {
            assert!(
                *moves > nogood.moves,
                "{nogood:?} fits {state:?}, {moves} from the end, on
{board}"
            );
            tight += usize::from(*moves == nogood.moves + 1);
        }
    }
    tight
}

proptest! {
    #![proptest_config(testkit::seeded(400))]

    #[test]
    fn every_nogood_holds_in_every_state_that_it_fits(
        board in prop_oneof![strategies::board(12), strategies::designed_board()],
        step_across: bool,
        setup in setups(),
    ) {
        assert_nogoods_hold(&board, step_across, setup);
    }
}

/// This shows that the test of the nogoods has states to fail on.
#[test]
fn many_nogoods_are_as_strong_as_they_can_be() {
    let board = Board::parse_file(fixtures::read::<Board>("deep.in")).unwrap().remove(0);
    for pretends_within in [0, 250] {
        let tight = assert_nogoods_hold(&board, false, Setup { pretends_within, layouts: 0 });
        assert!(tight >= 10, "{tight}");
    }
}

/// From the start, and after the moves `choices`.
fn assert_agrees(mut search: Forced, board: &Board, options: Options, choices: &[usize]) {
    let options = options.metric(Metric::Moves);
    if let Some(best) = naive::cost(board, options) {
        let counted = harness::count_routes_by_nogoods(board, options, best).outcome;
        assert_eq!(counted.solved(), Some(Count::Exactly(naive::optimal_routes(board, options))));
    }
    for state in naive::start_and_later(board, options, choices) {
        let best = naive::cost_from(board, options, &state);
        search.most_cost = best.unwrap_or(MOVES_IN_VAIN);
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
            let moves: Cost = answer.parse().unwrap();
            let method = Method::Pdr(Setup { pretends_within: 0, layouts });
            let search = Forced { most_cost: moves.max(MOVES_IN_VAIN), ..Forced::new(method) };
            let start = board.starts(options).remove(0);
            let route = search.solve(board, options, &start).outcome.into_result().unwrap();
            let best = (moves > 0).then_some(moves);
            naive::assert_route(board, options, &start, route.as_ref(), best);
        }
    }
}
