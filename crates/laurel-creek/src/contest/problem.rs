//! Laurel Creek as a problem for a judge.

use grid_core::Puzzle;
use grid_lab::contest::Problem;

use crate::Board;

pub(super) const PROBLEM: Problem = Problem {
    title: Board::TITLE,
    source: "UVa 11501",
    seconds: 5,
    time_multiplier: 14,
    mebibytes: 512,
    statement: include_str!("../../problem/statement.md"),
    picture: include_bytes!("../../problem/picture.png"),
    samples: include_str!("../../problem/samples.txt"),
    solution: include_str!("../../problem/solution/main.cpp"),
    headers: &[
        ("board.h", include_str!("../../problem/solution/board.h")),
        ("moves.h", include_str!("../../problem/solution/moves.h")),
        ("search.h", include_str!("../../problem/solution/search.h")),
    ],
    switches: include_str!("../../problem/switches.txt"),
    probes: include_str!("../../problem/probes.txt"),
    fingerprints: include_str!("../../problem/fingerprints.txt"),
    python_solution: include_str!("../../problem/solution.py"),
    input_validator: include_str!("../../problem/validate_input.py"),
    output_validator: None,
};
