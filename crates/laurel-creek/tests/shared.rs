//! The tests that every puzzle's program must pass, and what this puzzle brings to them.

use std::process::ExitCode;

use testkit::Program;
use testkit::shared::{HeavyInput, ShrunkMistake, Subject};

static SUBJECT: Subject = Subject {
    program: Program(env!("CARGO_BIN_EXE_laurel-creek")),
    cost_in_answer: |answer| answer.trim().parse().ok().filter(|&moves| moves > 0),
    // These have millions of states. Their answers come from independent solvers.
    beyond_the_naive_search: &["dense", "large"],
    gives_up_midway: "pictured.in",
    solved_pictures: &["pictured", "hardest", "most-placements"],
    unsolved_pictures: &["hardest", "most-placements"],
    cost_out_of_reach: 11_000,
    needless_pieces: &["removable_stumps", "removable_logs"],
    player_mark: '@',
    shrunk_mistakes: &[
        ShrunkMistake { switch: "LOGS_MAY_CROSS", most_cells: 15 },
        ShrunkMistake { switch: "A_SHORTER_LOG_FITS", most_cells: 6 },
        ShrunkMistake { switch: "NO_WALKING_WITH_A_LOG", most_cells: 8 },
    ],
    tiny_case: "1 3\nB-E\n",
    heavy_inputs: &[
        HeavyInput { name: "long_carry", make: long_carry, can_be_drawn: true },
        HeavyInput { name: "loose_wood", make: loose_wood, can_be_drawn: true },
    ],
    tests_the_runner: false,
};

fn main() -> ExitCode {
    testkit::shared::main::<laurel_creek::Board>(&SUBJECT)
}

/// One of the largest boards, on which a log is put down 126 times.
fn long_carry() -> String {
    let water = format!("{}\n", ".".repeat(255));
    format!("1\n255 255\nB-{}E\n{}", "S.".repeat(126), water.repeat(254))
}

/// Many of the largest boards, with nothing but loose wood between `B` and `E`.
fn loose_wood() -> String {
    const COUNT: usize = 40;
    let wood = "|-".repeat(127);
    let middle = format!("-{wood}\n").repeat(253);
    format!("{COUNT}\n") + &format!("255 255\nB{wood}\n{middle}{wood}E\n").repeat(COUNT)
}
