//! The files in `fixtures/`, and the pictures that are made from them.

use std::fs;
use std::path::{Path, PathBuf};

use grid_lab::Judge;

use crate::{Program, naive};

/// The most states that the naive search is asked to get through.
const NAIVE_STATES: usize = 40_000;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder of a puzzle's fixtures.
pub fn folder<P: Judge>() -> PathBuf {
    root().join("fixtures").join(P::SLUG)
}

/// The text of one file there.
pub fn read<P: Judge>(name: &str) -> String {
    fs::read_to_string(folder::<P>().join(name)).unwrap()
}

/// The name of each fixture, in order.
pub fn names<P: Judge>() -> Vec<String> {
    let files = fs::read_dir(folder::<P>())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names =
        Vec::from_iter(files.filter_map(|file| Some(file.strip_suffix(".in")?.to_owned())));
    names.sort();
    names
}

/// The name of each fixture that has no flags and succeeds.
pub fn plain_names<P: Judge>() -> Vec<String> {
    let is_plain = |name: &String| {
        ["flags", "status"]
            .iter()
            .all(|kind| !folder::<P>().join(format!("{name}-{kind}")).exists())
    };
    names::<P>().into_iter().filter(is_plain).collect()
}

/// What the program says on standard error about each fixture whose name begins with `prefix`.
pub fn messages<P: Judge>(program: &Program, prefix: &str) -> String {
    let chosen = names::<P>().into_iter().filter(|name| name.starts_with(prefix));
    let said = |name: String| {
        program
            .command(&[&format!("{name}.in")])
            .current_dir(folder::<P>())
            .output()
            .unwrap()
            .stderr
    };
    chosen.map(|name| String::from_utf8(said(name)).unwrap()).collect()
}

/// The stored answers are the naive search's. The gallery's are confirmed whatever their size.
pub fn small_fixtures_agree_with_the_naive_search<P: Judge>(_: &Program) {
    let options = P::Options::default();
    for name in plain_names::<P>()
        .iter()
        .filter(|name| !["large", "wide", "stuck", "dense", "most-states"].contains(&name.as_str()))
    {
        let cases =
            P::parse_file(fs::read(folder::<P>().join(format!("{name}.in"))).unwrap()).unwrap();
        let answers = read::<P>(&format!("{name}.out"));
        let (parts, rest) = P::split_output(&cases, &answers);
        assert_eq!(rest, "", "{name}");
        for (case, part) in cases.iter().zip(parts) {
            if name == "hardest"
                || naive::states(case, options, &case.starts(options)[0])
                    .nth(NAIVE_STATES)
                    .is_none()
            {
                let written = part
                    .trim()
                    .parse()
                    .ok()
                    .filter(|&cost| cost > 0 || P::unit(options) == "second");
                let listed = (part.matches('(').count() as u64).checked_sub(1);
                assert_eq!(written.or(listed), naive::cost(case, options), "{name}: {case}");
            }
        }
    }
}

/// Set `UPDATE_PICTURES` to write them afresh.
pub fn pictures_in_the_manual_are_current<P: Judge>(program: &Program) {
    let scratch = tempfile::tempdir().unwrap();
    for name in ["pictured", "hardest"] {
        let (made, kept) = (
            scratch.path().join("made.svg"),
            root().join(format!("docs/pictures/{}-{name}.svg", P::SLUG)),
        );
        program.output(
            &["explain", "--output", made.to_str().unwrap()],
            read::<P>(&format!("{name}.in")),
        );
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
