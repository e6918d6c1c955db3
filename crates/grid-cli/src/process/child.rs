//! Running someone's program as a judge does, so that nothing it does can hang or swamp the tester.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::drain::{Drain, nap};
use super::group::{Group, Groups};
use super::launch::Launch;
use super::resources;
use crate::output::Failure;

/// More output than this is a flood. No right answer comes near it.
const MOST_OUTPUT: usize = 1 << 20;
/// How much of the end of its standard error is kept. The rest is read and dropped.
const KEPT_ERRORS: usize = 1 << 14;
/// How often a program with a limit on its memory is weighed.
const WEIGHING: Duration = Duration::from_millis(20);

/// How a run ended.
#[derive(Clone, Copy)]
pub(crate) enum End {
    Exited(ExitStatus),
    /// It ran out of time, or is no longer wanted.
    Stopped,
    Flooded,
    /// It held more than this limit.
    OutOfMemory(usize),
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) elapsed: Duration,
    /// The most bytes that it held, if that could be told.
    pub(crate) memory: Option<usize>,
    /// Whether it read from standard input. Mapping that into memory does not count.
    pub(crate) has_read: bool,
}

/// A program that any number of threads may run at once.
pub(crate) struct Program {
    pub(crate) launch: Launch,
    memory_limit: Option<usize>,
    groups: Groups,
}

impl Program {
    pub(crate) fn new(launch: Launch, memory_limit: Option<usize>) -> Self {
        resources::give_children_a_large_stack(memory_limit);
        Self { launch, memory_limit, groups: Groups::new() }
    }

    /// Runs it on `input`, until it ends or `must_stop` holds of the time that it has taken. When
    /// this returns, it and all that it started have been ended.
    pub(crate) fn run(
        &self,
        input: &str,
        must_stop: &dyn Fn(Duration) -> bool,
    ) -> Result<Run, Failure> {
        let cannot_keep = |error| Failure::io("cannot keep the input in a temporary file", &error);
        let mut file = file_of(input).map_err(cannot_keep)?;
        let mut command = self.launch.command();
        command.stdin(file.try_clone().map_err(cannot_keep)?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let began = Instant::now();
        let spawned = self.groups.spawn(command);
        let mut child = spawned.map_err(|error| self.launch.cannot_start(&error))?;
        let (stdout, stderr) = child.take_pipes().expect("they were piped");
        let keep_start = |kept: &mut Vec<u8>| kept.truncate(MOST_OUTPUT + 1);
        let keep_end =
            |kept: &mut Vec<u8>| drop(kept.drain(..kept.len().saturating_sub(KEPT_ERRORS)));
        let watched = Drain::new(stdout, keep_start).and_then(|stdout| {
            let stderr = Drain::new(stderr, keep_end)?;
            let cut_short = self.watch(&mut child, &stdout, &|| must_stop(began.elapsed()));
            Ok((cut_short, stdout, stderr))
        });
        let elapsed = began.elapsed();
        let ended = self.groups.end(child);
        let (cut_short, stdout, stderr) =
            watched.map_err(|error| self.cannot("start a thread to talk to", &error))?;
        let ended = ended.map_err(|error| self.cannot("wait for", &error))?;

        let stdout = stdout.finish();
        let end = match (self.memory_limit, ended.memory) {
            (Some(limit), Some(memory)) if memory > limit => End::OutOfMemory(limit),
            _ if stdout.len() > MOST_OUTPUT => End::Flooded,
            _ => cut_short.unwrap_or(End::Exited(ended.status)),
        };
        let has_read = file.stream_position().is_ok_and(|position| position > 0);
        Ok(Run { end, stdout, stderr: stderr.finish(), elapsed, memory: ended.memory, has_read })
    }

    fn cannot(&self, act: &str, error: &io::Error) -> Failure {
        Failure::io(format_args!("cannot {act} `{}`", self.launch.name()), error)
    }

    /// Waits until it has ended, or else says why it must be stopped.
    fn watch(
        &self,
        child: &mut Group,
        stdout: &Drain,
        must_stop: &dyn Fn() -> bool,
    ) -> Option<End> {
        let began = Instant::now();
        let mut weighed = began;
        while !child.has_ended() {
            if stdout.len() > MOST_OUTPUT {
                return Some(End::Flooded);
            } else if must_stop() {
                return Some(End::Stopped);
            }
            if let Some(limit) = self.memory_limit.filter(|_| weighed.elapsed() >= WEIGHING) {
                if resources::held_by_group(child.leader()) > limit {
                    return Some(End::OutOfMemory(limit));
                }
                weighed = Instant::now();
            }
            nap(began);
        }
        None
    }
}

/// A judge's input is a file, and some programs ask for its size, seek in it or map it.
fn file_of(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
