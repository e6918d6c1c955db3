//! The files in `fixtures/`, and the pictures that are made from them.

use std::fs;
use std::path::{Path, PathBuf};

use grid_cli::App;
use grid_core::Cost;
use grid_core::Describe;
use grid_lab::check::Splitter;

use crate::{Program, naive};

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder of a puzzle's fixtures.
pub fn folder<P: Describe>() -> PathBuf {
    root().join("fixtures").join(P::SLUG)
}

/// The text of one file there.
pub fn read<P: Describe>(name: &str) -> String {
    fs::read_to_string(folder::<P>().join(name)).unwrap()
}

/// An input file that holds the cases of another so many `times` over.
pub fn repeated<P: App>(name: &str, times: usize) -> String {
    let cases = P::parse_file(read::<P>(name)).unwrap();
    let once = String::from_iter(cases.iter().map(P::to_string));
    P::input_opening(times * cases.len()) + &once.repeat(times) + P::INPUT_ENDING
}

fn cases<P: App>(name: &str) -> Vec<P> {
    P::parse_file(fs::read(folder::<P>().join(format!("{name}.in"))).unwrap()).unwrap()
}

/// The stored answer to each case of the fixture `name`.
pub fn answers<P: App>(name: &str) -> Vec<String> {
    let cases = cases::<P>(name);
    let output = read::<P>(&format!("{name}.out"));
    let names = cases.iter().map(|case| case.given_name().unwrap_or_default().to_owned());
    let mut splitter = P::split_output(&output, cases.len(), Box::new(names));
    let answers = cases.iter().map(|_| splitter.next_answer().to_owned()).collect();
    assert_eq!(splitter.rest(), "", "{name} has more answers than cases");
    answers
}

/// The name of each input in `folder`, in order.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let files = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names =
        Vec::from_iter(files.filter_map(|file| Some(file.strip_suffix(".in")?.to_owned())));
    names.sort();
    names
}

/// The name of each fixture, in order.
pub fn names<P: App>() -> Vec<String> {
    names_in(&folder::<P>())
}

/// The name of each fixture that has no flags and succeeds.
pub fn plain_names<P: App>() -> Vec<String> {
    let has = |name: &str, kind| folder::<P>().join(format!("{name}-{kind}")).exists();
    names::<P>().into_iter().filter(|name| !has(name, "flags") && !has(name, "status")).collect()
}

/// What the program says on standard error about each fixture whose name begins with `prefix`.
pub fn messages<P: App>(program: &Program, prefix: &str) -> String {
    let mut messages = String::new();
    for name in names::<P>().iter().filter(|name| name.starts_with(prefix)) {
        let mut command = program.command(&[&format!("{name}.in")]);
        let output = command.current_dir(folder::<P>()).output().unwrap();
        messages += &String::from_utf8(output.stderr).unwrap();
    }
    messages
}

/// Asserts that every case of every plain fixture has the naive search's answer, but for the
/// fixtures that are `too_large` for it. `cost_in` reads the cost from a stored answer.
pub fn assert_answers_are_naive<P: App>(too_large: &[&str], cost_in: fn(&str) -> Option<Cost>) {
    let mut names = plain_names::<P>();
    let all = names.len();
    names.retain(|name| !too_large.contains(&name.as_str()));
    assert_eq!(all - names.len(), too_large.len(), "a fixture that is left out does not exist");
    let mut confirmed = 0;
    for name in &names {
        for (case, answer) in cases::<P>(name).iter().zip(answers::<P>(name)) {
            assert_eq!(
                cost_in(&answer),
                naive::cost(case, P::Options::default()),
                "{name}: {case}"
            );
            confirmed += 1;
        }
    }
    assert!(confirmed > 50, "only {confirmed} cases were found");
}

/// A picture in the manual, and how it is made.
struct Picture {
    fixture: &'static str,
    command: &'static str,
    /// What its name has after the fixture's.
    suffix: &'static str,
}

const PICTURES: [Picture; 5] = [
    Picture { fixture: "pictured", command: "explain", suffix: "" },
    Picture { fixture: "hardest", command: "explain", suffix: "" },
    Picture { fixture: "hardest", command: "draw", suffix: "-unsolved" },
    Picture { fixture: "most-placements", command: "explain", suffix: "" },
    Picture { fixture: "most-placements", command: "draw", suffix: "-unsolved" },
];

/// Set `UPDATE_PICTURES` to write them afresh.
pub fn pictures_in_the_manual_are_current<P: App>(program: &Program) {
    let scratch = tempfile::tempdir().unwrap();
    let has_fixture = |picture: &&Picture| names::<P>().iter().any(|name| name == picture.fixture);
    for Picture { fixture, command, suffix } in PICTURES.iter().filter(has_fixture) {
        let made = scratch.path().join("made.svg");
        let kept = root().join(format!("docs/pictures/{}-{fixture}{suffix}.svg", P::SLUG));
        let flags =
            fs::read_to_string(folder::<P>().join(format!("{fixture}-flags"))).unwrap_or_default();
        let mut args = vec![*command, "--output", made.to_str().unwrap()];
        args.extend(flags.split_whitespace());
        program.output(&args, read::<P>(&format!("{fixture}.in")));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::copy(&made, &kept).unwrap();
        }
        assert!(
            fs::read(made).unwrap() == fs::read(&kept).unwrap(),
            "{} is stale: run the tests with UPDATE_PICTURES=1",
            kept.display()
        );
    }
}
