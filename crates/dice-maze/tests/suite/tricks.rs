//! What makes a maze tricky, and a maze in print.

use std::fs;

use dice_maze::{Maze, Options, Parse};
use serde_json::json;
use testkit::designing::generate;
use testkit::{fixtures, naive};

use crate::PROGRAM;

#[test]
fn stars_and_the_rolls_onto_them_are_counted() {
    // The statement's route lands on 5, 6, *, *, 6, 5, * and 2.
    let found = PROGRAM.analysis(&fixtures::read::<Maze>("sample.in"));
    assert_eq!(found["stars"], json!({"count": 3, "of": 9}));
    assert_eq!(found["rolls_onto_stars"], json!({"count": 3, "of": 8}));
    assert_eq!(found["tricky"], false);
}

#[test]
fn a_maze_has_no_more_stars_than_are_allowed() {
    for (flags, most) in [("--stars 2", 2), ("--stars 0", 0), ("--tricky", 5)] {
        let flags = format!("--seed 1 --size 6x6 --count 3 --min-cost 16 {flags}");
        let file = generate(&PROGRAM, &flags);
        let mazes = Maze::parse_file(file).unwrap();
        assert_eq!(mazes.len(), 3);
        for maze in mazes {
            assert!(maze.to_string().matches("-1").count() <= most, "{maze}");
            assert!(naive::cost(&maze, Options::default()) >= Some(16));
        }
    }
}

fn booklet(input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html");
    PROGRAM.output(&["draw", "--output", file.to_str().unwrap()], input);
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_booklet_states_only_the_aim_of_its_mazes() {
    let home = booklet("A\n1 2 1 1 1 2\n-1 -1\nEND\n");
    assert!(home.contains("and back to it") && !home.contains("chequered goal"));
    let goal = booklet("A\n1 2 1 1 1 2\n-1 -1G\nEND\n");
    assert!(goal.contains("chequered goal") && !goal.contains("and back to it"));
}

#[test]
fn a_real_die_can_be_rolled_on_a_maze_that_fits_the_page() {
    for (cols, least, most) in [(7, 16, 20), (20, 7, 9)] {
        let page = booklet(&format!("A\n1 {cols} 1 1 1 2\n{}\nEND\n", "-1 ".repeat(cols)));
        let (_, width) = page.split_once("<figure style=\"width:").unwrap();
        let width: usize = width.split_once("mm").unwrap().0.parse().unwrap();
        assert!((least * cols..=most * cols).contains(&width), "{cols}: {width}");
    }
}
