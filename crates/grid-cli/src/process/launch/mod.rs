//! Turning what follows `--` into a program that can be started.

mod build;
mod hints;
mod java;
mod tool;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::output::Failure;

/// How to start the program under test.
pub(crate) struct Launch {
    /// The words that were typed.
    typed: Vec<OsString>,
    /// The program and its arguments.
    words: Vec<OsString>,
    /// Where a source file was built. It is run there too, so that it overwrites no file of the
    /// user's.
    scratch: Option<TempDir>,
}

impl Launch {
    /// Builds the first of the `typed` words, if that is a source file.
    pub(crate) fn prepare(typed: &[OsString], memory: Option<usize>) -> Result<Self, Failure> {
        let mut launch = Self { typed: typed.to_vec(), words: typed.to_vec(), scratch: None };
        let first = Path::new(&typed[0]);
        if let Some(build) = build::for_file(first).filter(|_| is_source(first)) {
            let cannot_build =
                |error| Failure::io(format_args!("cannot build {}", first.display()), &error);
            let scratch = tempfile::tempdir().map_err(cannot_build)?;
            let source = std::path::absolute(first).map_err(cannot_build)?;
            let folder = std::path::absolute(scratch.path()).map_err(cannot_build)?;
            launch.words.splice(..1, build(&source, &folder, memory)?);
            launch.scratch = Some(scratch);
        }
        Ok(launch)
    }

    pub(super) fn name(&self) -> String {
        self.typed[0].to_string_lossy().into_owned()
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(scratch) = &self.scratch {
            command.current_dir(scratch.path());
        }
        command
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> Failure {
        let hint = hints::for_starting(&self.name(), error);
        let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
        Failure::io(format_args!("cannot start `{}`{hint}", self.name()), error)
    }

    /// Whether any file that was named seems to call `freopen`.
    pub(crate) fn mentions_freopen(&self) -> bool {
        self.typed.iter().any(|word| hints::mentions_freopen(Path::new(word)))
    }
}

/// A script that can be started by its path is, as it has chosen its own interpreter.
fn is_source(path: &Path) -> bool {
    let has_folder = path.components().count() > 1;
    let starts_itself = has_folder && hints::is_executable(path) && hints::shebang(path).is_some();
    path.is_file() && !starts_itself
}
