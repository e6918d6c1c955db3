//! Both searches, with every bound and every pruning rule, against the naive search.

use grid_lab::Rng;
use laurel_creek::unstable::solve_as_large;
use laurel_creek::{
    Board, Budget, Cell, Dir, Grid, Metric, Move, Options, Outcome, Parse, Pos, Request, Rules,
    Size, Solve, Style,
};
use proptest::prelude::*;
use testkit::{fixtures, naive};

pub(crate) fn all_options() -> impl Iterator<Item = Options> {
    let of = |metric| {
        [false, true].map(|step_across| Options::default().metric(metric).step_across(step_across))
    };
    [Metric::Moves, Metric::Placements].into_iter().flat_map(of)
}

/// A board of up to `stumps` stumps, which may touch, with logs and perhaps loose wood.
pub(crate) fn any_board(stumps: usize, rng: &mut Rng) -> Board {
    loop {
        let step = rng.one_of([1, 2, 2, 2]);
        let pegs = Size::new(rng.between(1, 5), rng.between(2, 6));
        let size = Size::new((pegs.rows - 1) * step + 1, (pegs.cols - 1) * step + 1);
        let mut grid = Grid::filled(size, Cell::Water);
        let places = Vec::from_iter(
            (0..stumps).map(|_| Pos::new(rng.below(pegs.rows) * step, rng.below(pegs.cols) * step)),
        );
        places.iter().for_each(|&pos| grid[pos] = Cell::Stump);
        (grid[places[0]], grid[places[1]]) = (Cell::Begin, Cell::End);
        for from in [places[0]; 2]
            .into_iter()
            .chain((0..stumps).map(|_| places[rng.below(stumps)]).collect::<Vec<_>>())
        {
            let dir = rng.one_of(Dir::ALL);
            let water =
                Vec::from_iter(size.ray(from, dir).take_while(|&pos| grid[pos] == Cell::Water));
            if size.ray(from, dir).nth(water.len()).is_some_and(|end| grid[end].is_stump())
                || rng.chance(2)
            {
                water.into_iter().for_each(|pos| grid[pos] = Cell::wood(dir));
            }
        }
        if let Ok(board) = Board::new(grid) {
            return board;
        }
    }
}

fn assert_large_search_agrees(board: &Board, options: Options) {
    let (best, start) = (naive::cost(board, options), board.starts(options).remove(0));
    for (first_round, simplifies) in [(1, true), (1, false), (usize::MAX, false)] {
        let route =
            solve_as_large(board, options, first_round, simplifies).outcome.into_result().unwrap();
        naive::assert_route(board, options, &start, route.as_ref(), best);
    }
}

/// Boards that take several placements, which few random ones do.
fn designed_board(seed: u64) -> Board {
    let request =
        if seed.is_multiple_of(4) { Request::new(seed).unsolvable() } else { Request::new(seed) };
    laurel_creek::generate(
        &Style::default().stumps(9 + seed as usize % 5),
        Options::default(),
        &request,
    )
    .unwrap()
}

proptest! {
    #![proptest_config(testkit::seeded(6000))]

    #[test]
    fn both_searches_agree_with_the_naive_one(seed: u64) {
        let mut rng = Rng::new(seed, 0);
        let board = any_board(rng.between(4, 15), &mut rng);
        for options in all_options() {
            naive::assert_solver_agrees(&board, options, &mut rng);
            assert_large_search_agrees(&board, options);
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn both_searches_agree_on_designed_boards(seed: u64) {
        let board = designed_board(seed);
        for options in all_options().filter(|options| !options.step_across) {
            naive::assert_solver_agrees(&board, options, &mut Rng::new(seed, 0));
            assert_large_search_agrees(&board, options);
        }
    }

    #[test]
    fn a_search_that_gives_up_proves_no_more_than_is_true(seed: u64, states in 0..60u64) {
        let board = designed_board(seed);
        for options in all_options().filter(|options| !options.step_across) {
            match (board.least_cost(options, &Budget::default().states(states)).outcome, naive::cost(&board, options)) {
                (Outcome::GaveUp { at_least, .. }, best) => assert!(best.is_none_or(|best| at_least <= best)),
                (decided, best) => assert_eq!(decided.solved(), best),
            }
        }
    }
}

/// A lattice of `count` stumps, `across` to a row, with one log that must be carried from `B` to `E`.
fn lattice(across: usize, count: usize) -> Board {
    let place = |index: usize| Pos::new(index / across * 2, index % across * 2);
    let mut grid = Grid::filled(Size::new(place(count - 1).row + 1, 2 * across - 1), Cell::Water);
    (0..count).for_each(|index| grid[place(index)] = Cell::Stump);
    (grid[place(0)], grid[Pos::new(0, 1)], grid[place(count - 1)]) =
        (Cell::Begin, Cell::Across, Cell::End);
    Board::new(grid).unwrap()
}

/// The sweep ends at 16 stumps or 22 gaps, and a state widens past 56, 120 and 248 gaps or past 64
/// and 128 stumps.
#[test]
fn boards_on_both_sides_of_each_change_of_width_are_solved() {
    let in_a_row = [15, 16, 17, 57, 58, 64, 65, 121, 122, 128].map(|count| lattice(count, count));
    let in_a_block = [
        (4, 15),
        (4, 16),
        (5, 15),
        (8, 15),
        (8, 16),
        (6, 34),
        (6, 35),
        (8, 69),
        (8, 70),
        (12, 136),
        (12, 137),
        (16, 255),
    ];
    for board in
        in_a_row.into_iter().chain(in_a_block.map(|(across, count)| lattice(across, count)))
    {
        for options in all_options().filter(|options| !options.step_across) {
            naive::assert_solver_agrees(&board, options, &mut Rng::new(0, 0));
        }
    }
}

#[test]
fn from_one_placement_to_the_next_the_route_is_shortest() {
    let (options, by_moves) = (Options::default().metric(Metric::Placements), Options::default());
    for board in (1..200).map(designed_board) {
        let Some(route) = board.solve(options, &Budget::default()).outcome.solved() else {
            continue;
        };
        let mut from = board.starts(options).remove(0);
        for stretch in route.moves.split_inclusive(|action| matches!(action, Move::PutDown(_))) {
            let to = board.replay(options, &from, stretch).last().unwrap().unwrap().after;
            let mut layer = vec![from];
            for _ in 1..stretch.len() {
                let is_free = |action: &&Move| !matches!(action, Move::PutDown(_));
                let onward = layer.iter().flat_map(|state| board.successors(by_moves, state));
                assert!(!onward.into_iter().any(|(state, _)| if board.is_goal(&to) {
                    board.is_goal(&state)
                } else {
                    state.grid() == to.grid()
                }));
                let free = layer.iter().flat_map(|state| {
                    Board::MOVES
                        .iter()
                        .filter(is_free)
                        .filter_map(|&action| board.apply(options, state, action).ok())
                });
                layer = Vec::from_iter(
                    free.map(|(state, _)| state).collect::<std::collections::HashSet<_>>(),
                );
            }
            from = to;
        }
    }
}

#[test]
fn large_boards_get_the_stored_answers_with_legal_routes() {
    let (options, answers) = (Options::default(), fixtures::read::<Board>("large.out"));
    for (board, answer) in
        Board::parse_file(fixtures::read::<Board>("large.in")).unwrap().iter().zip(answers.lines())
    {
        let route = board.solve(options, &Budget::default()).outcome.into_result().unwrap();
        naive::assert_route(
            board,
            options,
            &board.starts(options)[0],
            route.as_ref(),
            answer.parse().ok().filter(|&moves| moves > 0),
        );
    }
}
