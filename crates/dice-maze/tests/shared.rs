//! The tests that every puzzle's program must pass, and what this puzzle brings to them.

use std::process::ExitCode;

use testkit::Program;
use testkit::shared::{HeavyInput, ShrunkMistake, Subject};

static SUBJECT: Subject = Subject {
    program: Program(env!("CARGO_BIN_EXE_dice-maze")),
    // A route lists one square more than it has rolls.
    cost_in_answer: |answer| (answer.matches('(').count() as u64).checked_sub(1),
    beyond_the_naive_search: &[],
    gives_up_midway: "gives-up-midway.in",
    solved_pictures: &["pictured", "hardest"],
    unsolved_pictures: &["hardest"],
    cost_out_of_reach: 1100,
    needless_pieces: &["unvisited_squares"],
    player_mark: '(',
    shrunk_mistakes: &[
        ShrunkMistake { switch: "THE_DIE_IS_MIRRORED", most_cells: 2 },
        ShrunkMistake { switch: "SEEN_IGNORES_THE_FRONT", most_cells: 9 },
    ],
    tiny_case: "A\n1 2 1 1 1 2\n-1 -1\n",
    heavy_inputs: &[HeavyInput { name: "long_corridor", make: long_corridor, can_be_drawn: false }],
    tests_the_runner: false,
};

fn main() -> ExitCode {
    testkit::shared::main::<dice_maze::Maze>(&SUBJECT)
}

/// A maze whose route, of about 180,000 rolls, winds over the whole map and then goes back. The
/// start needs another face on top, and only the last three rows have room to turn the die.
fn long_corridor() -> String {
    const SIDE: usize = 425;
    let mut text = format!("LONG\n{SIDE} {SIDE} 1 1 1 2\n");
    for row in 0..SIDE {
        let square = |col| match (row, col) {
            (0, 0) => "6",
            _ if row % 2 == 0 || row == SIDE - 2 => "-1",
            _ if col == if row % 4 == 1 { SIDE - 1 } else { 0 } => "-1",
            _ => "0",
        };
        text += &Vec::from_iter((0..SIDE).map(square)).join(" ");
        text += "\n";
    }
    text + "END\n"
}
