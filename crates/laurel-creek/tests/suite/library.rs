//! The library, through this crate's own exports.

use std::collections::HashSet;

use laurel_creek::{Board, Illegal, Move, Options, Parse, Pos, RouteError, Rules};

fn check(board: &Board, moves: &str) -> Result<u64, RouteError<Illegal>> {
    let moves = moves.split(' ').map(|name| name.parse::<Move>().unwrap());
    board.check_route(Options::default(), Pos::new(0, 0), moves)
}

#[test]
fn a_route_is_checked() {
    let board: Board = "1 5\nB-S.E".parse().unwrap();
    assert_eq!(check(&board, "R L R +L -R R"), Ok(6));
    assert_eq!(check(&board, "R +L"), Err(RouteError::ShortOfGoal(Pos::new(0, 2))));
    let error = check(&board, "R R").unwrap_err();
    assert!(error.to_string().starts_with("move 2, from (1,3), is illegal"), "{error}");
    let elsewhere = board.check_route(Options::default(), board.end(), []);
    assert_eq!(elsewhere, Err(RouteError::NoSuchStart(board.end())));
}

#[test]
fn equal_boards_hash_alike() {
    let boards = Board::parse_file("3\n1 3\nB-E\n1 3\nb - e\n1 3\nB.E\n").unwrap();
    assert_eq!(HashSet::<Board>::from_iter(boards).len(), 2);
}

#[cfg(feature = "serde")]
#[test]
fn values_are_stored_and_restored() {
    use laurel_creek::{Budget, Metric, Solve, analyze};
    use serde_json::json;
    use testkit::storing::{assert_refused, assert_restored, assert_stored_as};

    let board: Board = "1 5\nB-S.E".parse().unwrap();
    let options = Options::default().metric(Metric::Placements);
    let report = board.solve(options, &Budget::default());
    let route = json!({"cost": 1, "start": {"row": 0, "col": 0}, "moves": ["R", "+L", "-R", "R"]});
    assert_stored_as(&board, json!("1 5\nB-S.E\n"));
    assert_stored_as(&options, json!({"metric": "placements", "step_across": false}));
    assert_stored_as(&report.outcome, json!({"solved": route}));
    assert_restored(&analyze(&board, options, &Budget::default()));
    assert_refused::<Board>(json!("1 3\nB-S"), "E");
    assert_refused::<Move>(json!("X"), "not a move");
}
