//! Turning a source file or a command into a program that can be run.

mod build;
pub(crate) mod hints;
mod java;
mod language;
mod sanitize;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::child::{self, Input, Run};
use super::resources;
use crate::output::Failure;
use build::Build;
pub(crate) use build::{Source, Unbuilt};
pub(crate) use language::Language;
pub(crate) use sanitize::Finding;

/// A program under test, which any number of threads may run at once.
pub(crate) struct Program {
    /// The file to start, and its arguments.
    words: Vec<OsString>,
    /// There is none if the user gave a command.
    build: Option<Build>,
    memory_limit: Option<usize>,
}

impl Program {
    /// The program that these `words` start, in the present folder.
    pub(crate) fn of_command(words: &[OsString], memory_limit: Option<usize>) -> Self {
        resources::give_children_a_large_stack(memory_limit);
        Self { words: words.to_vec(), build: None, memory_limit }
    }

    /// Builds `source`, which is to be run with these `arguments`.
    pub(crate) fn of_source(
        source: Source,
        arguments: &[OsString],
        memory_limit: Option<usize>,
    ) -> Result<Self, Unbuilt> {
        let build = Build::new(source)?;
        let mut words = build.words(build.source.language.run, memory_limit)?;
        words.extend_from_slice(arguments);
        Ok(Self { build: Some(build), ..Self::of_command(&words, memory_limit) })
    }

    /// Runs it on `input`, until it ends or `must_stop` holds of the time that it has taken.
    pub(crate) fn run(
        &self,
        input: &Input,
        must_stop: &dyn Fn(Duration) -> bool,
    ) -> Result<Run, Failure> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(input.handle()?);
        if let Some(build) = &self.build {
            // Python would otherwise order its sets anew in every run.
            command.current_dir(build.folder.path()).env("PYTHONHASHSEED", "0");
        }
        child::run(command, self.memory_limit, must_stop).map_err(|error| {
            let name = self.words[0].to_string_lossy();
            match hints::for_starting(&name, &error).filter(|_| self.build.is_none()) {
                Some(hint) => format!("cannot start `{name}`: {hint}").into(),
                None => Failure::io(format_args!("cannot start `{name}`"), &error),
            }
        })
    }

    /// What its author should know of how it was built.
    pub(crate) fn notes(&self) -> Vec<String> {
        let Some(build) = &self.build else { return Vec::new() };
        let mut notes = Vec::new();
        if let (Some(taken), Some(usual)) = (build.standard, build.failed_standard) {
            notes.push(format!(
                "built as {}, since it does not compile as {}",
                taken.name, usual.name
            ));
        }
        if self.mentions("ONLINE_JUDGE") {
            notes.push(
                "it tests `ONLINE_JUDGE`, which is defined here and on UVa, but not on DOMjudge or Kattis"
                    .to_owned(),
            );
        }
        notes
    }

    /// Whether its source, or any file that its command names, holds `word`.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        match &self.build {
            Some(build) => hints::mentions(&build.file, word),
            None => self.words.iter().any(|it| hints::mentions(Path::new(it), word)),
        }
    }

    /// What the compiler's warnings and the sanitizers say of it on `input`, if it is C or C++.
    pub(crate) fn findings(&self, input: &str) -> Vec<Finding> {
        let build = self.build.as_ref().filter(|build| build.source.language.is_like_c);
        build.and_then(|build| sanitize::findings(build, input)).unwrap_or_default()
    }
}

/// The language in which the file at `path` is to be built. A script that can be started by its
/// path has none, as it has chosen its own interpreter.
pub(crate) fn language_to_build(path: &Path) -> Option<&'static Language> {
    let has_folder = path.components().count() > 1;
    let starts_itself = has_folder && hints::is_executable(path) && hints::shebang(path).is_some();
    Language::of(path).filter(|_| path.is_file() && !starts_itself)
}
