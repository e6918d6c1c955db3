//! The solver against the naive search.

use std::collections::HashSet;

use laurel_creek::{Board, Budget, Cell, Metric, Move, Options, Parse, Pos, Rules, Solve, State};
use proptest::prelude::*;
use testkit::{fixtures, naive};

use crate::strategies;

const METRICS: [Metric; 2] = [Metric::Moves, Metric::Placements];

proptest! {
    #![proptest_config(testkit::seeded(120))]

    #[test]
    fn wide_boards_agree_with_the_naive_search(
        board in strategies::wide_board(),
        options in strategies::options(),
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&board, options, &choices);
    }

    #[test]
    fn from_one_placement_to_the_next_the_route_is_shortest(board in strategies::designed_board()) {
        assert_each_stretch_is_shortest(&board);
    }
}

fn assert_each_stretch_is_shortest(board: &Board) {
    let options = Options::default().metric(Metric::Placements);
    let mut from = board.starts(options).remove(0);
    let route = board.solve(options, &Budget::default()).outcome.into_result().unwrap();
    naive::assert_route(board, options, &from, route.as_ref(), naive::cost(board, options));
    let Some(route) = route else { return };
    for stretch in route.moves.split_inclusive(|action| matches!(action, Move::PutDown(_))) {
        let to = board.replay(options, &from, stretch).last().unwrap().unwrap().after;
        let is_as_good = |state: &State| {
            if board.is_goal(&to) { board.is_goal(state) } else { state.grid() == to.grid() }
        };
        assert_eq!(fewest_moves(board, options, from, is_as_good), stretch.len(), "on\n{board}");
        from = to;
    }
}

/// The fewest moves to a state that `is_end`, of which all but the last are free.
fn fewest_moves(
    board: &Board,
    options: Options,
    from: State,
    is_end: impl Fn(&State) -> bool,
) -> usize {
    let mut layer = HashSet::from([from]);
    let mut moves = 0;
    loop {
        moves += 1;
        for state in std::mem::take(&mut layer) {
            for (next, cost) in board.successors(options, &state) {
                if is_end(&next) {
                    return moves;
                }
                if cost == 0 {
                    layer.insert(next);
                }
            }
        }
    }
}

#[test]
fn a_search_that_gives_up_proves_no_more_than_is_true() {
    for metric in METRICS {
        let options = Options::default().metric(metric);
        // The small boards give up breadth first, and the wide ones in A*.
        let boards = prop_oneof![strategies::designed_board(), strategies::wide_board()];
        let bounds = naive::bounds_on_giving_up(boards, options, 30, 200);
        let nonzero = bounds.iter().filter(|&&bound| bound > 0).count();
        assert!(nonzero >= 10, "{metric:?}: {bounds:?}");
    }
}

/// A count of placements begins breadth first, in layers of moves.
#[test]
fn a_watcher_is_shown_only_true_bounds() {
    let board = Board::parse_file(fixtures::read::<Board>("wide.in")).unwrap().remove(0);
    for metric in METRICS {
        let options = Options::default().metric(metric);
        let best = board.least_cost(options, &Budget::default()).outcome.solved().unwrap();
        let bounds = naive::watched_bounds(&board, options);
        assert!(!bounds.is_empty(), "the search is too short to be watched");
        assert!(bounds.iter().all(|&bound| bound <= best), "{bounds:?} against {best}");
    }
}

/// A lattice of `count` stumps, `across` to a row, with one log that must be carried from `B` to `E`.
fn lattice(across: usize, count: usize) -> Board {
    let place = |index: usize| Pos::new(index / across * 2, index % across * 2);
    let places: Vec<Pos> = (0..count).map(place).collect();
    let mut grid = strategies::stumps_at(&places, place(0), place(count - 1));
    grid[Pos::new(0, 1)] = Cell::Across;
    Board::new(grid).unwrap()
}

/// Breadth-first search ends at 16 stumps or 22 gaps, and a state widens past 56, 120 and 248 gaps or past 64
/// and 128 stumps.
#[test]
fn boards_on_both_sides_of_each_change_of_width_are_solved() {
    let mut boards = Vec::new();
    for count in [15, 16, 17, 57, 58, 64, 65, 121, 122, 128] {
        boards.push(lattice(count, count));
    }
    for (across, count) in [(4, 15), (5, 15), (8, 15), (6, 34), (8, 69), (12, 136), (16, 254)] {
        boards.push(lattice(across, count));
        boards.push(lattice(across, count + 1));
    }
    for board in boards {
        for metric in METRICS {
            naive::assert_solver_agrees(&board, Options::default().metric(metric), &[]);
        }
    }
}

#[test]
fn large_boards_get_the_stored_answers_with_legal_routes() {
    let options = Options::default();
    let boards = Board::parse_file(fixtures::read::<Board>("large.in")).unwrap();
    let answers = fixtures::read::<Board>("large.out");
    for (board, answer) in boards.iter().zip(answers.lines()) {
        let best = if answer == "0" { None } else { Some(answer.parse().unwrap()) };
        let route = board.solve(options, &Budget::default()).outcome.into_result().unwrap();
        naive::assert_route(board, options, &board.starts(options)[0], route.as_ref(), best);
    }
}

/// Eight lengths fit in the gaps and stumps of a 32-bit state, but not in its hand.
#[test]
fn a_small_board_with_many_lengths_is_solved() {
    for lengths in [6, 7] {
        let row =
            |wood: &str| (1..=lengths).map(|len| wood.repeat(len)).collect::<Vec<_>>().join("S");
        let bare = format!("S{}E", row("."));
        // The gaps between the two rows have a length of their own.
        let between = format!("|{}\n", ".".repeat(bare.len() - 1)).repeat(8);
        let text = format!("10 {}\n{bare}\n{between}B{}S", bare.len(), row("-"));
        naive::assert_solver_agrees(&text.parse::<Board>().unwrap(), Options::default(), &[]);
    }
}
