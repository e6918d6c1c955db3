//! What a puzzle brings to the shared tests.

use grid_core::Cost;

use crate::program::{Program, Ran};

/// A puzzle's program, and the facts that differ from one puzzle to the next.
pub struct Subject {
    /// Its program.
    pub program: Program,
    /// Reads the cost from one answer in the contest's format.
    pub cost_in_answer: fn(&str) -> Option<Cost>,
    /// The fixtures that have too many states for the naive search.
    pub beyond_the_naive_search: &'static [&'static str],
    /// A fixture of one case, whose search still needs more memory once it is over halfway.
    pub gives_up_midway: &'static str,
    /// The fixtures that the manual shows solved.
    pub solved_pictures: &'static [&'static str],
    /// The fixtures that the manual shows unsolved.
    pub unsolved_pictures: &'static [&'static str],
    /// A cost far above any known at the contest's size, which `generate` still tries for.
    pub cost_out_of_reach: Cost,
    /// The fields of `analyze` that list needless pieces.
    pub needless_pieces: &'static [&'static str],
    /// A character that `play` shows for the player.
    pub player_mark: char,
    /// Some mistakes that `stress` must catch and shrink.
    pub shrunk_mistakes: &'static [ShrunkMistake],
    /// The text of one very small case that has a route.
    pub tiny_case: &'static str,
    /// Input files that each strain memory in some way.
    pub heavy_inputs: &'static [HeavyInput],
    /// Whether to test each language, the sandbox and the course sites. Those are the same for every puzzle, so one will do.
    pub tests_the_runner: bool,
}

/// A mistake in the package's C++ solution.
pub struct ShrunkMistake {
    /// Its name in `problem/switches.txt`.
    pub switch: &'static str,
    /// The most cells that its failing input may have once it is shrunk.
    pub most_cells: usize,
}

/// An input file that is too large to keep.
pub struct HeavyInput {
    /// The name of its test.
    pub name: &'static str,
    /// Makes its text.
    pub make: fn() -> String,
    /// Whether its first case has few enough cells to be drawn.
    pub can_be_drawn: bool,
}

/// Flags for `stress` that no machine reaches, so that a test does not depend on its speed.
pub(super) const UNHURRIED: &str = "--duration=900 --program-timeout=900";
/// The same, for a test that needs only the first run, which is made however short the duration.
pub(super) const ONE_RUN: &str = "--duration=0.000001 --program-timeout=900";

impl Subject {
    /// Runs `stress` with the seed 1 and these `flags` on `command`.
    pub(super) fn stress(&self, flags: &str, command: &[&str]) -> Ran {
        let flags = Vec::from_iter(flags.split_whitespace());
        self.program.run(&[&["stress", "--seed=1"], &flags[..], &["--"], command].concat(), "")
    }

    /// Whether `case` is tricky. Each puzzle's tests hold its measures to their definitions.
    pub(super) fn is_tricky(&self, case: &str) -> bool {
        self.program.analysis(case)["tricky"].as_bool().unwrap()
    }

    /// Whether `case` has no needless piece. The tests of `analyze` hold it to the naive search.
    pub(super) fn is_tight(&self, case: &str) -> bool {
        let analysis = self.program.analysis(case);
        assert!(!self.needless_pieces.is_empty());
        self.needless_pieces.iter().all(|&field| {
            let pieces = analysis.get(field).unwrap_or_else(|| panic!("no {field} in {analysis}"));
            pieces["count"] == 0 || pieces.as_array().is_some_and(Vec::is_empty)
        })
    }
}
