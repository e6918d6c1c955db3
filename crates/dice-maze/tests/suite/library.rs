//! The library, through this crate's own exports.

use dice_maze::{Dir, Maze, Options, Parse, Parsed, RouteError, Rules, Warning};

#[test]
fn a_route_must_leave_the_start_and_come_back() {
    let maze: Maze = "A 1 2 1 1 1 2 -1 -1 END".parse().unwrap();
    let check = |moves: &[Dir]| maze.check_route(Options::default(), maze.start(), moves.to_vec());
    assert_eq!(check(&[Dir::Right, Dir::Left]), Ok(2));
    assert_eq!(check(&[]), Err(RouteError::ShortOfGoal(maze.start())));
}

#[test]
fn warnings_come_with_the_mazes() {
    let file = "```\nA\n1 2 1 1 1 2\n-1 -1\nEND\n";
    let Parsed { cases, warnings, .. } = Maze::parse_file_with_warnings(file).unwrap();
    assert_eq!(cases.len(), 1);
    assert!(matches!(warnings[..], [Warning { line: 1, column: 1, .. }]), "{warnings:?}");
}

#[cfg(feature = "serde")]
#[test]
fn values_are_stored_and_restored() {
    use dice_maze::{Budget, Die, Solve, analyze};
    use serde_json::json;
    use testkit::storing::{assert_refused, assert_restored, assert_stored_as};

    let maze: Maze = "A 1 2 1 1 1 2 -1 -1 END".parse().unwrap();
    assert_stored_as(&maze.die(), json!({"top": "one", "front": "two"}));
    assert_restored(&maze);
    assert_restored(&maze.solve(Options::default(), &Budget::default()));
    assert_restored(&analyze(&maze, Options::default(), &Budget::default()));
    assert_refused::<Die>(json!({"top": "one", "front": "six"}), "share no edge");
    let mut off_the_map = serde_json::to_value(&maze).unwrap();
    off_the_map["start"]["row"] = json!(7);
    assert_refused::<Maze>(off_the_map, "start");
}
