//! The tests that every puzzle's program must pass, and what this puzzle brings to them.

use std::process::ExitCode;

use testkit::Program;
use testkit::shared::{HeavyInput, ShrunkMistake, Subject};

static SUBJECT: Subject = Subject {
    program: Program(env!("CARGO_BIN_EXE_dungeon-arcade")),
    cost_in_answer: |answer| answer.trim().parse().ok(),
    beyond_the_naive_search: &[],
    gives_up_midway: "hardest.in",
    solved_pictures: &["pictured", "hardest"],
    unsolved_pictures: &["hardest"],
    cost_out_of_reach: 11_000,
    needless_pieces: &["unreachable_places"],
    player_mark: '@',
    shrunk_mistakes: &[
        ShrunkMistake { switch: "A_WALL_ON_A_WALL_IS_A_PLACE", most_cells: 6 },
        ShrunkMistake { switch: "A_LADDER_ON_A_FLOOR_IS_SLOW", most_cells: 6 },
    ],
    tiny_case: "1 2\n**\n",
    heavy_inputs: &[HeavyInput { name: "winding", make: winding, can_be_drawn: false }],
    tests_the_runner: true,
};

fn main() -> ExitCode {
    testkit::shared::main::<dungeon_arcade::Level>(&SUBJECT)
}

/// A level whose only route, of 500,000 steps, runs along every floor in turn.
fn winding() -> String {
    const SIDE: usize = 1001;
    let air = ".".repeat(SIDE - 2);
    let wall = "#".repeat(SIDE - 1);
    let mut rows = Vec::from_iter((0..SIDE).map(|row| match row % 4 {
        1 => format!("{wall}|"),
        3 => format!("|{wall}"),
        _ => format!("|{air}|"),
    }));
    rows[0].replace_range(..1, "*");
    rows[SIDE - 1].replace_range(SIDE - 1.., "*");
    format!("{} {SIDE}\n{}\n{wall}#\n", SIDE + 1, rows.join("\n"))
}
