//! Several methods on one board: the result is right, and the same on any number of threads.

use laurel_creek::{Budget, Metric, Options, Rules, Solve};

use crate::PROGRAM;
use crate::hard_boards::{frontier_board, open_board};

/// The answers are those of independent solvers.
#[test]
fn hard_boards_are_solved_on_two_threads() {
    let options = Options::default();
    for (number, moves) in [(3, 45), (5, 47), (6, 48), (7, 40)] {
        let board = open_board(number);
        let budget = Budget::default().memory(512 << 20).threads(2);
        let route = board.solve(options, &budget).outcome.solved().unwrap();
        assert_eq!(board.check_route(options, route.start, route.moves), Ok(moves));
    }
}

#[test]
fn running_out_of_memory_does_not_depend_on_the_threads() {
    let board = open_board(6);
    for metric in [Metric::Moves, Metric::Placements] {
        for bytes in [1 << 20, 6 << 20] {
            let options = Options::default().metric(metric);
            let on =
                |threads| board.solve(options, &Budget::default().memory(bytes).threads(threads));
            let report = on(4);
            assert!(report.stats.peak_bytes <= bytes);
            assert_eq!(report, on(1));
        }
    }
}

/// These go through every stage, and many changes of leader.
#[test]
fn hard_boards_end_the_same_on_any_number_of_threads() {
    for (number, metric) in [(4, Metric::Moves), (13, Metric::Moves), (7, Metric::Placements)] {
        let board = frontier_board(number);
        let options = Options::default().metric(metric);
        let on = |threads| board.solve(options, &Budget::default().threads(threads));
        assert_eq!(on(3), on(1));
    }
}

#[test]
fn the_program_prints_the_same_for_any_number_of_jobs() {
    let boards = format!("3\n{}{}{}", open_board(7), open_board(2), open_board(3));
    let on = |jobs| PROGRAM.run(&["--format=json", jobs], &boards).expect(0).out;
    let alone = on("--jobs=1");
    assert_eq!(on("--jobs=2"), alone);
    assert_eq!(on("--jobs=7"), alone);
}
