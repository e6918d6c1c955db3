//! Running someone's program as a judge does, so that nothing it does can hang or swamp the tester.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::drain::{Drain, nap};
use super::group::{Group, Groups};
use super::resources;
use crate::output::Failure;

/// More output than this is a flood. No right answer comes near it.
const MOST_OUTPUT: usize = 1 << 20;
/// So much is kept of each end of standard error. A compiler's first words matter most, and a
/// crashing program's last. The rest is read and dropped.
const KEPT_ERRORS: usize = 1 << 14;
/// How often a program with a limit on its memory is weighed.
const WEIGHING: Duration = Duration::from_millis(20);

/// There is one list for the process, as a child that is not on it is taken for an orphan.
static GROUPS: LazyLock<Groups> = LazyLock::new(Groups::new);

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
}

/// The input of one run. On a judge it is a file, and some programs ask for its size, seek in it
/// or map it.
pub(crate) struct Input(File);

impl Input {
    pub(crate) fn new(text: &str) -> Result<Self, Failure> {
        let mut file = tempfile::tempfile().map_err(cannot_keep)?;
        file.write_all(text.as_bytes()).and_then(|()| file.rewind()).map_err(cannot_keep)?;
        Ok(Self(file))
    }

    /// Whether a program has begun to read it. Mapping it or opening it anew does not count.
    pub(crate) fn has_been_read(&self) -> bool {
        (&self.0).stream_position().is_ok_and(|position| position > 0)
    }

    pub(super) fn handle(&self) -> Result<File, Failure> {
        self.0.try_clone().map_err(cannot_keep)
    }
}

fn cannot_keep(error: io::Error) -> Failure {
    Failure::io("cannot keep the input in a temporary file", &error)
}

/// Runs `command`, until it ends or `must_stop` holds of the time that it has taken. When this
/// returns, it and all that it started have been ended.
pub(super) fn run(
    mut command: Command,
    memory_limit: Option<usize>,
    must_stop: &dyn Fn(Duration) -> bool,
) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let began = Instant::now();
    let mut child = GROUPS.spawn(command)?;
    let (stdout, stderr) = child.take_pipes().expect("they were piped");
    let keep_start = |kept: &mut Vec<u8>| kept.truncate(MOST_OUTPUT + 1);
    let keep_ends = |kept: &mut Vec<u8>| {
        if kept.len() > 2 * KEPT_ERRORS {
            kept.drain(KEPT_ERRORS..kept.len() - KEPT_ERRORS);
        }
    };
    let watched = Drain::new(stdout, keep_start).and_then(|stdout| {
        let stderr = Drain::new(stderr, keep_ends)?;
        let cut_short = watch(&mut child, &stdout, memory_limit, &|| must_stop(began.elapsed()));
        Ok((cut_short, stdout, stderr))
    });
    let elapsed = began.elapsed();
    let ended = GROUPS.end(child)?;
    let (cut_short, stdout, stderr) = watched?;

    let stdout = stdout.finish();
    let end = match (memory_limit, ended.memory) {
        (Some(limit), Some(memory)) if memory > limit => End::OutOfMemory(limit),
        _ if stdout.len() > MOST_OUTPUT => End::Flooded,
        _ => cut_short.unwrap_or(End::Exited(ended.status)),
    };
    Ok(Run { end, stdout, stderr: stderr.finish(), elapsed, memory: ended.memory })
}

/// Runs a tool that takes no input, and gives what it prints.
pub(super) fn output_of(mut command: Command) -> io::Result<String> {
    command.stdin(Stdio::null());
    let run = run(command, None, &|_| super::signals::has_come())?;
    Ok(String::from_utf8_lossy(&run.stdout).into_owned())
}

/// Waits until it has ended, or else says why it must be stopped.
fn watch(
    child: &mut Group,
    stdout: &Drain,
    memory_limit: Option<usize>,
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
        if let Some(limit) = memory_limit.filter(|_| weighed.elapsed() >= WEIGHING) {
            if resources::held_by_group(child.leader()) > limit {
                return Some(End::OutOfMemory(limit));
            }
            weighed = Instant::now();
        }
        nap(began);
    }
    None
}
