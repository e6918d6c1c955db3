//! What only this puzzle's program does.

use laurel_creek::{Board, Cell, Parse};
use testkit::designing::generate;
use testkit::{fixtures, playing, with_time_enough};

use crate::PROGRAM;

#[test]
fn a_route_may_not_go_on_from_e_though_walking_is_free() {
    let claim = r#"{"status":"solved","cost":0,"start":[1,1],"moves":["R","R","L"]}"#;
    let ran = PROGRAM.check(&["--metric=placements"], "1\n1 5\nB-E-S\n", claim);
    ran.expect(1).says("move 2, `R` from (1,3), is illegal");
}

/// The board is refuted at once, but has millions of states.
#[test]
fn the_search_for_an_obstacle_keeps_to_the_limits_given() {
    let input = fixtures::read::<Board>("dense.in");
    for limit in ["--memory-limit=20K", "--time-limit=0.000001"] {
        let text = PROGRAM.output(&["explain", "--case=6", limit], &input).replace('\n', " ");
        assert!(text.contains("No solution") && text.contains("too many positions"), "{text}");
    }
}

#[test]
fn explain_names_each_placement() {
    insta::assert_snapshot!(PROGRAM.output(&["explain"], fixtures::read::<Board>("sample.in")));
}

#[test]
fn explain_says_why_there_is_no_route() {
    for (board, reason) in [
        (
            "1 7\nB-S...E",
            "Every gap into E needs a log of a length that the board lacks: A–E needs 3.",
        ),
        ("3 3\nB-S\n...\n.E.", "No other stump is in E's row or column."),
        ("1 7\nB.S-S.E", "No log touches B"),
        ("3 7\nB-S...E\n.......\n.S---S.", "A–E needs a log of 3, and none is within reach"),
        ("3 9\n......S..\nB---S.|.E\n......S..", "C–E is crossed by a log that is out of reach"),
    ] {
        assert!(PROGRAM.output(&["explain"], board).replace('\n', " ").contains(reason), "{board}");
    }
}

#[test]
fn a_time_limit_gives_up_on_one_case_and_answers_the_rest() {
    let mut boards =
        Board::parse_file(fixtures::read::<Board>("gives-up-at-the-memory-limit.in")).unwrap();
    boards.rotate_left(1);
    assert_eq!(
        PROGRAM
            .run(&["--time-limit", "0.000001"], Board::write_file(&boards))
            .expect(3)
            .says("time limit")
            .out,
        "1\n?\n"
    );
}

#[test]
fn validate_knows_the_contests_promises() {
    let sixteen = "1\n3 15\nB.S.S.S.S.S.S.S\n...............\nS.S.S.S.S.S.S.E\n";
    for (input, violation) in [
        (sixteen, ":5:15: 16 stumps"),
        ("1\n1 4\nB-.E\n", ":3:2: loose wood"),
        ("1\n1 2\nBE\n", ":3:2: two stumps touch"),
    ] {
        PROGRAM.run(&["validate"], input).expect(1).says(violation).says("1 violation");
    }
}

#[test]
fn check_knows_both_metrics() {
    let input = "2\n1 3\nB-E\n1 3\nB.E\n";
    PROGRAM
        .check(&[], input, "1 0\n")
        .expect(1)
        .says("case 1: badly formatted")
        .says("case 2: right");
    PROGRAM.check(&["--metric=placements"], input, "0\nimpossible\n").expect(0);
    PROGRAM
        .check(&["--metric=placements"], input, "0\n0\n")
        .expect(1)
        .says("case 2: wrong: expected `impossible`, found `0`");
}

/// The length of each log.
fn logs(board: &Board) -> Vec<usize> {
    let rows = board.grid().rows().map(<[Cell]>::to_vec);
    let cols =
        (0..board.size().cols).map(|col| Vec::from_iter(board.grid().rows().map(|row| row[col])));
    let runs = |cells: Vec<Cell>, wood| {
        Vec::from_iter(cells.split(|&cell| cell != wood).map(<[Cell]>::len).filter(|&len| len > 0))
    };
    rows.flat_map(|row| runs(row, Cell::Across))
        .chain(cols.flat_map(|col| runs(col, Cell::Along)))
        .collect()
}

#[test]
fn generate_gives_as_many_stumps_and_logs_as_asked() {
    for (stumps, count) in [(2, 1), (8, 3), (15, 16), (40, 25)] {
        let file = generate(&PROGRAM, &format!("--seed 1 --stumps {stumps} --logs {count}"));
        let (board, ran) = (Board::parse_one(&file).unwrap(), PROGRAM.run(&[], &file));
        assert_eq!(
            (board.stumps().len(), logs(&board).len(), ran.err.as_str()),
            (stumps, count, "")
        );
    }
}

#[test]
fn river_crossing_boards_fit_the_toy() {
    for board in
        Board::parse_file(generate(&PROGRAM, "--seed 1 --count 8 --preset river-crossing")).unwrap()
    {
        assert_eq!(
            (board.size().to_string().as_str(), board.begin().row, board.end().row),
            ("13 × 9", 12, 0)
        );
        assert!(board.stumps().iter().all(|peg| peg.row % 2 == 0 && peg.col % 2 == 0));
        let logs = logs(&board);
        assert!(
            logs.iter().all(|len| [1, 3, 5].contains(len)
                && logs.iter().filter(|&other| other == len).count() <= 2)
        );
    }
}

#[test]
fn play_picks_up_and_puts_down_with_space_or_shift() {
    let mut player = playing::player::<Board>("1 5\nB-S.E");
    assert!(
        playing::screen(&mut player, "dd", 80, 24)
            .contains("Not right: there is no log on that side.")
    );
    assert!(playing::screen(&mut player, " a", 80, 24).contains("carrying a log of 1 cell"));
    assert!(
        playing::screen(&mut player, "Dd", 80, 24)
            .contains("Solved in 4 moves: the best there is!")
    );
}

/// But for its mirror image, `B-S.E` is the only board of this size that takes four moves.
#[test]
fn a_graded_set_repeats_no_board() {
    let flags = "--seed=1 --graded --count=2 --min-cost=4 --max-cost=4 --size=1x5 --stumps=3";
    let ran = with_time_enough(|seconds| {
        let ran = PROGRAM.run_line(&format!("generate {flags} --duration={seconds}"), "");
        ran.expect(1).provided(|ran| ran.err.contains("repeat"))
    });
    assert!(["1\n1 5\nB-S.E\n", "1\n1 5\nE.S-B\n"].contains(&ran.out.as_str()), "{}", ran.out);
}
