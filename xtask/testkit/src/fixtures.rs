//! The files in `fixtures/`.

use std::fs;
use std::path::{Path, PathBuf};

use grid_core::Puzzle;
use grid_lab::check::Splitter;

use crate::Tested;
use crate::program::Program;

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder of a puzzle's fixtures.
pub fn folder<P: Puzzle>() -> PathBuf {
    root().join("fixtures").join(P::SLUG)
}

/// The text of one file there.
pub fn read<P: Puzzle>(name: &str) -> String {
    fs::read_to_string(folder::<P>().join(name)).unwrap()
}

/// An input file that holds the cases of another so many `times` over.
pub fn repeated<P: Tested>(name: &str, times: usize) -> String {
    let cases = P::parse_file(read::<P>(name)).unwrap();
    let once = String::from_iter(cases.iter().map(P::to_string));
    P::file_opening(times * cases.len()).unwrap_or_default() + &once.repeat(times) + P::FILE_ENDING
}

/// The bytes of the input of the fixture `name`, which need not be text.
pub(crate) fn input<P: Puzzle>(name: &str) -> Vec<u8> {
    fs::read(folder::<P>().join(format!("{name}.in"))).unwrap()
}

/// The cases of the fixture `name`.
pub fn cases<P: Tested>(name: &str) -> Vec<P> {
    P::parse_file(input::<P>(name)).unwrap()
}

/// The flags of the fixture `name` in `folder`, as one line.
pub(crate) fn flags_in(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(format!("{name}-flags"))).unwrap_or_default()
}

/// The stored answer to each case of the fixture `name`.
pub fn answers<P: Tested>(name: &str) -> Vec<String> {
    let cases = cases::<P>(name);
    let output = read::<P>(&format!("{name}.out"));
    let names = cases.iter().map(|case| case.given_name().unwrap_or_default().to_owned());
    let mut splitter =
        P::split_output(P::Options::default(), &output, cases.len(), Box::new(names));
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
pub fn names<P: Tested>() -> Vec<String> {
    names_in(&folder::<P>())
}

/// What the program says on standard error about each fixture whose name begins with `prefix`.
pub fn messages<P: Tested>(program: &Program, prefix: &str) -> String {
    let mut messages = String::new();
    for name in names::<P>().iter().filter(|name| name.starts_with(prefix)) {
        let mut command = program.command(&[&format!("{name}.in")]);
        let output = command.current_dir(folder::<P>()).output().unwrap();
        messages += &String::from_utf8(output.stderr).unwrap();
    }
    messages
}
