//! The package's programs in C++ and Python, made ready to run.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use grid_lab::contest::Switch;
use tempfile::{NamedTempFile, TempDir};

use crate::Tested;
use crate::program::path_in;

/// The C++ compiler.
pub(super) const CPP: &str = "c++";
pub(super) const PYTHON: &str = "python3";

/// Builds the C++ `source` as the file `program`.
pub(super) fn compile(source: &Path, program: &str) {
    let flags = ["-std=c++17", "-O1", "-Wall", "-Werror", "-Wno-unused", "-o", program];
    assert!(Command::new(CPP).arg(source).args(flags).status().unwrap().success());
}

/// A solution that can be run.
pub(super) struct Solution {
    pub(super) words: Vec<String>,
    _folder: Option<TempDir>,
}

impl Solution {
    /// The C++ solution, with `switch` on.
    pub(super) fn cpp<P: Tested>(switch: Option<Switch>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("solution.cpp");
        let program = path_in(&folder, "solution");
        fs::write(&source, P::PROBLEM.solution_with(switch)).unwrap();
        compile(&source, &program);
        Self { words: vec![program], _folder: Some(folder) }
    }

    pub(super) fn python<P: Tested>() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = path_in(&folder, "solution.py");
        fs::write(&source, P::PROBLEM.python_solution).unwrap();
        Self { words: vec![PYTHON.to_owned(), source], _folder: Some(folder) }
    }

    pub(super) fn of_words(words: &[&str]) -> Self {
        Self { words: words.iter().map(|&word| word.to_owned()).collect(), _folder: None }
    }

    /// Its output, unless it crashes. Its input is a file, as at a judge.
    pub(super) fn output(&self, input: &str) -> Option<String> {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(file.reopen().unwrap()).stderr(Stdio::null());
        let output = command.output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }
}
