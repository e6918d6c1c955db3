//! Dungeon Arcade as a problem for a judge.

use grid_core::Puzzle;
use grid_lab::contest::Problem;

use crate::Level;

pub(super) const PROBLEM: Problem = Problem {
    title: Level::TITLE,
    source: "UPJŠ ŠVK 2010",
    seconds: 2,
    time_multiplier: 8,
    mebibytes: 256,
    statement: include_str!("../../problem/statement.md"),
    picture: include_bytes!("../../problem/picture.png"),
    samples: include_str!("../../problem/samples.txt"),
    solution: include_str!("../../problem/solution/main.cpp"),
    headers: &[
        ("level.h", include_str!("../../problem/solution/level.h")),
        ("steps.h", include_str!("../../problem/solution/steps.h")),
        ("search.h", include_str!("../../problem/solution/search.h")),
    ],
    switches: include_str!("../../problem/switches.txt"),
    probes: include_str!("../../problem/probes.txt"),
    fingerprints: include_str!("../../problem/fingerprints.txt"),
    python_solution: include_str!("../../problem/solution.py"),
    input_validator: include_str!("../../problem/validate_input.py"),
    output_validator: None,
};
