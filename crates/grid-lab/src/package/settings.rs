//! The files in which judges look for a problem's limits and its scoring.

use crate::Rng;
use crate::contest::Problem;

/// The stream of the seed that names the package. No test uses it.
const IDENTITY_STREAM: u64 = u64::MAX;

/// Hydro copies an output validator, but uses it only when it is told to.
pub(super) const HYDRO_CHECKER: &str = "checker_type: kattis\nchecker: validate_output.cpp\n";

/// The samples score as a secret group, and not as samples.
pub(super) const ALL_DATA: &str =
    "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n";
pub(super) const SECRET_DATA: &str =
    "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n";

/// BAPCtools fails a package on any warning, unless this is in the folder that holds the package.
/// It cannot be within, since problemtools refuses its name.
pub const BAPCTOOLS_FILE: &str = ".bapctools.yaml";
/// The text of that file.
pub const BAPCTOOLS_SETTINGS: &str = "\
# The warnings and checks of BAPCtools that do not apply to the packages of Stumped.
ignore_warning:
  # DOMjudge and Hydro want that file.
  - domjudge-problem.ini is DEPRECATED. Use limits.time_limit if you want to set a timelimit.
  # The legacy format has no place for them.
  - No dedicated answer validators found.
  # In Dice Maze an answer is indented.
  - Answer contains consecutive whitespace characters but was accepted!
# Every check but the generic `invalid_input`, which puts 0 or + before an input and wants it
# refused. A Dice Maze input begins with a name, and so stays legal.
generic: [invalid_answer, invalid_output, valid_output, output_validator]
invalid: true
input: true
answer: true
overrides: true
valid_output: true
";

/// A group that scores only if all of it passes.
pub(super) fn group(points: u32) -> String {
    format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
}

pub(super) fn domjudge(problem: &Problem) -> String {
    format!("name = {}\ntimelimit = {}\n", problem.title, problem.seconds)
}

pub(super) fn problem(problem: &Problem, seed: u64, is_scored: bool) -> String {
    let Problem { title, source, mebibytes, time_multiplier, .. } = problem;
    let uuid = uuid(title, seed);
    let validation = match problem.output_validator {
        Some(_) => "validation: custom\nvalidator_flags: case_sensitive space_change_sensitive",
        None => "validation: default\nvalidator_flags: case_sensitive",
    };
    let scoring =
        if is_scored { "type: scoring\ngrading:\n  show_test_data_groups: true\n" } else { "" };
    format!(
        "# The tests are the suite of the seed {seed}.
name: {title}
uuid: {uuid}
source: {source}
author: The Stumped developers
license: permission
{scoring}{validation}
limits:
  memory: {mebibytes}
  time_multiplier: {time_multiplier}
  time_safety_margin: 1.5
"
    )
}

/// A UUID of version 4, which is the same for the same title and seed.
fn uuid(title: &str, seed: u64) -> String {
    let letters: u64 = title.bytes().map(u64::from).sum();
    let mut rng = Rng::new(seed, IDENTITY_STREAM - letters);
    let digit = |letter| match letter {
        'x' => char::from_digit(rng.below(16) as u32, 16),
        'y' => char::from_digit(rng.between(8, 11) as u32, 16),
        _ => Some(letter),
    };
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".chars().filter_map(digit).collect()
}
