//! Dice Maze as a problem for a judge.

use grid_core::Puzzle;
use grid_lab::contest::Problem;

use crate::Maze;

pub(super) const PROBLEM: Problem = Problem {
    title: Maze::TITLE,
    source: "ICPC World Finals 1999",
    seconds: 3,
    time_multiplier: 10,
    mebibytes: 256,
    statement: include_str!("../../problem/statement.md"),
    picture: include_bytes!("../../problem/picture.png"),
    samples: include_str!("../../problem/samples.txt"),
    solution: include_str!("../../problem/solution/main.cpp"),
    headers: &[
        ("die.h", include_str!("../../problem/solution/die.h")),
        ("maze.h", include_str!("../../problem/solution/maze.h")),
        ("search.h", include_str!("../../problem/solution/search.h")),
    ],
    switches: include_str!("../../problem/switches.txt"),
    probes: include_str!("../../problem/probes.txt"),
    fingerprints: include_str!("../../problem/fingerprints.txt"),
    python_solution: include_str!("../../problem/solution.py"),
    input_validator: include_str!("../../problem/validate_input.py"),
    output_validator: Some(include_str!("../../problem/validate_output.cpp")),
};
