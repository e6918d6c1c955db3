//! A folder in which to hand in programs, and to run `grade` and `stress` on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::subject::Subject;
use crate::program::{Ran, words};

/// A temporary folder, in which commands are run.
pub(super) struct Desk<'s> {
    subject: &'s Subject,
    folder: TempDir,
}

impl<'s> Desk<'s> {
    pub(super) fn new(subject: &'s Subject) -> Self {
        Self { subject, folder: TempDir::with_prefix("desk").unwrap() }
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub(super) fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with `args`. Unless they say otherwise, no machine is too slow for it.
    pub(super) fn command(&self, args: &[&str]) -> Command {
        let mut command = self.subject.program.command(&args[..1]);
        if !args.iter().any(|arg| arg.starts_with("--program-timeout")) {
            command.arg("--program-timeout=900");
        }
        if args[0] == "grade" && !cfg!(target_os = "linux") {
            command.arg("--no-sandbox");
        }
        command.args(&args[1..]).current_dir(&self.folder);
        command
    }

    /// Runs a command `line` that has no quotes.
    pub(super) fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(&words(line)), b"")
    }

    /// What `grade` gives in JSON, when it must succeed.
    #[track_caller]
    pub(super) fn marks(&self, line: &str) -> Vec<Value> {
        self.run(&format!("grade --format=json {line}")).expect(0).json()
    }
}

/// One field of each mark, as an array.
pub(super) fn column(marks: &[Value], field: &str) -> Value {
    marks.iter().map(|mark| mark[field].clone()).collect()
}

pub(super) fn verdicts(mark: &Value) -> Vec<&str> {
    let groups = mark["groups"].as_array().unwrap();
    groups.iter().map(|group| group["verdict"].as_str().unwrap()).collect()
}
