//! Running one child process within limits, so that nothing it does can hang or swamp the tester.

mod drain;
mod group;
pub(crate) mod janitor;
#[cfg(target_os = "linux")]
mod orphans;
pub(crate) mod stack;
mod usage;
mod watch;

use std::fmt::{self, Display};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use crate::error::{Error, without_code};
use crate::hints;
use drain::Drain;
pub(crate) use group::Groups;
use watch::Watch;

/// More output than this is a flood. No right answer comes near it.
const MOST_OUTPUT: usize = 1 << 20;
/// The bytes that are kept of each end of standard error. A compiler's first words matter most, and
/// a crashing program's last. The rest is read and dropped.
const KEPT_ERRORS: usize = 1 << 14;

/// The limits on a process and its descendants together.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'l> {
    /// CPU time.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: Option<usize>,
    /// A folder, and the bytes that may be added to it.
    pub(crate) disk: Option<(&'l Path, u64)>,
    pub(crate) threads: Option<usize>,
}

impl Limits<'_> {
    pub(crate) const fn of_time(time: Duration) -> Self {
        Self { time, memory: None, disk: None, threads: None }
    }
}

/// How a run ended. Each limit that was passed comes with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It ended by itself, or crashed.
    Exited(ExitStatus),
    /// It used too much CPU time.
    OutOfTime(Duration),
    /// It slept or was blocked for too long. Time spent waiting for a core does not count.
    Idle(Duration),
    /// It held too many bytes of memory.
    OutOfMemory(usize),
    /// It wrote too many bytes to disk.
    OutOfDisk(u64),
    /// It had too many threads and processes.
    TooManyThreads(usize),
    /// It printed far more than any answer needs.
    Flooded,
    /// Its result was no longer wanted.
    Cancelled,
}

/// Prints as a clause, such as `it took over 256.0 MiB of memory`.
impl Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mebibytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
        match *self {
            End::Exited(status) if status.success() => write!(f, "it ended"),
            End::Exited(status) => write!(f, "it crashed ({})", hints::for_status(status)),
            End::OutOfTime(time) => {
                write!(f, "it was still running after {} s of CPU time", time.as_secs_f64())
            }
            End::Idle(time) => write!(f, "it slept or was blocked for {} s", time.as_secs_f64()),
            End::OutOfMemory(bytes) => {
                write!(f, "it took over {:.1} MiB of memory", mebibytes(bytes as u64))
            }
            End::OutOfDisk(bytes) => write!(f, "it wrote over {} MiB to disk", mebibytes(bytes)),
            End::TooManyThreads(count) => write!(f, "it started over {count} threads or processes"),
            End::Flooded => write!(f, "it flooded its output, and was stopped"),
            End::Cancelled => write!(f, "it was stopped"),
        }
    }
}

/// One run of a program.
#[derive(Debug)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// The start and the end of its standard error.
    pub stderr: String,
    /// The CPU time of all its threads and children.
    pub time: Duration,
    /// The most bytes that it held, if that could be told.
    pub memory: Option<usize>,
    /// Whether it began to read its input. Mapping the input or opening it anew does not count.
    pub has_read: bool,
}

impl Run {
    /// Whether it ended by itself, with the status 0.
    pub fn has_succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

impl Groups {
    /// Runs `command`, until it ends, passes a limit or `is_cancelled`. When this returns, it and
    /// all that it started have been ended.
    pub(crate) fn run(
        &self,
        mut command: Command,
        limits: Limits<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let name = command.get_program().to_string_lossy().into_owned();
        let mut watch = Watch::new(limits);
        let mut child = self.spawn(command).map_err(|error| {
            let cause = hints::for_starting(&name, &error).unwrap_or_else(|| without_code(&error));
            Error::CannotStart { name, cause }
        })?;
        let (stdout, stderr) = child.take_pipes().expect("they were piped");
        let keep_start = |kept: &mut Vec<u8>| kept.truncate(MOST_OUTPUT + 1);
        let keep_ends = |kept: &mut Vec<u8>| {
            if kept.len() > 2 * KEPT_ERRORS {
                kept.drain(KEPT_ERRORS..kept.len() - KEPT_ERRORS);
            }
        };
        let watched = Drain::new(stdout, keep_start).and_then(|stdout| {
            let stderr = Drain::new(stderr, keep_ends)?;
            Ok((watch.until_the_end(&mut child, &stdout, is_cancelled), stdout, stderr))
        });
        let ended = self.end(child).map_err(Error::trying("wait for a program"))?;
        let (cut_short, stdout, stderr) = watched.map_err(Error::trying("start a thread"))?;

        let stdout = stdout.finish();
        watch.add_totals(&ended);
        let flooded = (stdout.len() > MOST_OUTPUT).then_some(End::Flooded);
        Ok(Run {
            end: cut_short
                .or_else(|| watch.passed_limit())
                .or(flooded)
                .unwrap_or(End::Exited(ended.status)),
            stdout,
            stderr: String::from_utf8_lossy(&stderr.finish()).into_owned(),
            time: watch.time,
            memory: watch.memory,
            has_read: false,
        })
    }
}
