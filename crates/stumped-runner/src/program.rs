//! A program that is ready to run, and one run of it.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Seek;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::build::Build;
use crate::error::Error;
use crate::hints;
use crate::process::{Limits, Run};
use crate::runner::Runner;
use crate::sandbox::Stage;

/// The bytes that a built program may write in one run.
pub(crate) const RUN_DISK: u64 = 8 << 20;
/// The threads that it may have, in all its processes.
const RUN_THREADS: usize = 1000;
/// A command has this long to begin reading in its first run, in which it may build itself.
const LONGEST_START: Duration = Duration::from_secs(60);

/// A program under test, which any number of threads may run at once.
pub struct Program<'r> {
    runner: &'r Runner,
    /// The file to start, and its arguments.
    words: Vec<OsString>,
    /// There is none if the user gave a command.
    pub(crate) build: Option<Box<Build<'r>>>,
    /// More variables for its environment.
    pub(crate) variables: &'static [(&'static str, &'static str)],
}

impl Runner {
    /// The program that these `words` start. It runs in the present folder, and is never confined.
    pub fn command(&self, words: &[OsString]) -> Program<'_> {
        Program { runner: self, words: words.to_vec(), build: None, variables: &[] }
    }
}

impl<'r> Program<'r> {
    pub(crate) fn of_build(runner: &'r Runner, words: Vec<OsString>, build: Build<'r>) -> Self {
        Self { runner, words, build: Some(Box::new(build)), variables: &[] }
    }

    /// Gives it these `arguments` in every run.
    pub fn add_arguments(&mut self, arguments: &[OsString]) {
        self.words.extend_from_slice(arguments);
    }

    /// Runs it on `input`, until it ends, has used this much CPU `time`, or `is_cancelled`.
    pub fn run(
        &self,
        input: &str,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let limits = Limits { memory: self.memory_limit(), ..Limits::of_time(time) };
        self.run_within(input, limits, &|_| is_cancelled())
    }

    /// Runs it without judging it, since a command such as `go run` is slow the first time. Once it
    /// has begun to read it gets this much `time`. Meanwhile `on_wait` is told how long it has run.
    pub fn warm_up(
        &self,
        input: &str,
        time: Duration,
        on_wait: &dyn Fn(Duration),
    ) -> Result<(), Error> {
        let began = Instant::now();
        let read_at = Cell::new(None);
        let limits = Limits { memory: self.memory_limit(), ..Limits::of_time(Duration::MAX) };
        let is_over = |has_read: bool| {
            let elapsed = began.elapsed();
            on_wait(elapsed);
            read_at.set(read_at.get().or(has_read.then_some(elapsed)));
            elapsed >= read_at.get().map_or(LONGEST_START, |read_at| read_at.saturating_add(time))
        };
        self.run_within(input, limits, &is_over).map(drop)
    }

    pub(crate) fn memory_limit(&self) -> Option<usize> {
        self.runner.settings.memory_limit
    }

    /// Runs it in a new folder, which is then removed. `is_cancelled` is told whether it has read.
    pub(crate) fn run_within(
        &self,
        input: &str,
        limits: Limits<'_>,
        is_cancelled: &dyn Fn(bool) -> bool,
    ) -> Result<Run, Error> {
        let attempt = || {
            let folder = self.runner.new_folder()?;
            let folder = folder.path();
            // On a judge the input is a file, and some programs seek in it, map it or open
            // `/dev/stdin`. A sandbox allows the last only if the file is in their folder.
            let path = folder.join(".stdin");
            let cannot_keep = Error::trying("keep the input in a temporary file");
            let file =
                fs::write(&path, input).and_then(|()| File::open(path)).map_err(&cannot_keep)?;
            let has_read = || (&file).stream_position().is_ok_and(|position| position > 0);
            let disk = self.build.as_ref().map(|_| (folder, RUN_DISK));
            let limits = Limits { disk, threads: Some(RUN_THREADS), ..limits };
            let stdin = Some(file.try_clone().map_err(&cannot_keep)?);
            let run = self
                .runner
                .execute(self.command(folder)?, stdin, limits, &|| is_cancelled(has_read()))?;
            let stderr = self.build.as_ref().map(|build| build.with_the_users_names(&run.stderr));
            Ok(Run { has_read: has_read(), stderr: stderr.unwrap_or(run.stderr), ..run })
        };
        self.runner
            .with_room(RUN_DISK, attempt, |run| (!run.has_succeeded()).then_some(&run.stderr))
    }

    fn command(&self, folder: &Path) -> Result<Command, Error> {
        let Some(build) = &self.build else {
            let mut command = Command::new(&self.words[0]);
            command.args(&self.words[1..]);
            return Ok(command);
        };
        let mut command = build.command(&self.words, folder, Stage::Run)?;
        command.envs(self.variables.iter().copied());
        Ok(command)
    }

    /// What its author should know of how it was built.
    pub fn notes(&self) -> Vec<String> {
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
    pub fn mentions(&self, word: &str) -> bool {
        match &self.build {
            Some(build) => build.sources.files.iter().any(|file| file.text.contains(word)),
            None => self.words.iter().any(|it| hints::mentions(Path::new(it), word)),
        }
    }
}
