//! A long file is solved in batches, and must mean just what a short one does.

use dice_maze::{Maze, Parse};
use testkit::fixtures;

use crate::PROGRAM;

/// Enough copies of the statement's sample for several batches.
const COPIES: usize = 2500;

/// The sample's mazes without the `END`, and their answers.
fn sample() -> (String, String) {
    let mazes = fixtures::read::<Maze>("sample.in");
    (mazes.trim_end().strip_suffix("END").unwrap().to_owned(), fixtures::read::<Maze>("sample.out"))
}

#[test]
fn the_answers_and_their_numbers_run_on_from_batch_to_batch() {
    let (mazes, answers) = sample();
    let file = mazes.repeat(COPIES) + "END\n";
    for jobs in ["--jobs=1", "--jobs=3"] {
        assert_eq!(PROGRAM.output(&[jobs], &file), answers.repeat(COPIES));
        let lines = PROGRAM.run(&[jobs, "--format=json"], &file).json();
        let numbers = lines.iter().map(|line| line["case"].as_u64().unwrap());
        assert!(numbers.eq(1..=3 * COPIES as u64));
    }
    assert_eq!(PROGRAM.output(&["--case=7001"], &file).lines().next(), Some("DICEMAZE2"));
}

#[test]
fn an_untidy_maze_is_read_wherever_it_stands() {
    let (mazes, answers) = sample();
    let on_one_line = mazes.replace('\n', " ") + "\n";
    let with_commas = mazes.replace("5 5 6", "5, 5, 6");
    for untidy in [on_one_line.as_str(), with_commas.as_str()] {
        for before in [0, 1, COPIES / 2, COPIES - 1] {
            let file = mazes.repeat(before) + untidy + &mazes.repeat(COPIES - 1 - before) + "END\n";
            assert_eq!(PROGRAM.run(&["--jobs=3"], &file).expect(0).out, answers.repeat(COPIES));
        }
    }
}

#[test]
fn a_fault_stops_the_answers_at_its_own_place() {
    let (mazes, answers) = sample();
    let before = COPIES / 2;
    let file = mazes.repeat(before) + &mazes.replace("5 5 6", "5 x 6") + &mazes.repeat(before);
    let line = Maze::parse_file(&file).unwrap_err().line;
    assert_eq!(line, before * mazes.lines().count() + 4);
    let ran = PROGRAM.run(&["--jobs=3"], &file).expect(2).says(&format!(":{line}:3"));
    assert_eq!(ran.out, answers.repeat(before));
}

#[test]
fn nothing_after_an_early_end_is_answered() {
    let (mazes, answers) = sample();
    let half = mazes.repeat(COPIES / 2) + "END\n";
    assert_eq!(PROGRAM.run(&["--jobs=3"], half.repeat(2)).out, answers.repeat(COPIES / 2));
}
