//! Running someone's program so that nothing it does can hang or swamp the tester.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;
use crate::exit::Failure;
use crate::signals::Interrupt;

/// More output than this is a flood. No right answer comes near it.
const MOST_OUTPUT: usize = 1 << 20;
/// How much of its standard error is kept. The rest is read and dropped.
const KEPT_ERRORS: usize = 1 << 14;
/// How long its pipes are given to drain once it has ended.
const DRAINING: Duration = Duration::from_secs(1);

/// How a run ended.
pub(super) enum End {
    Exited(ExitStatus),
    /// It ran out of time, or the tester was interrupted.
    Stopped,
    Flooded,
}

pub(super) struct Run {
    pub(super) end: End,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

pub(super) struct Program<'c> {
    command: &'c [OsString],
    timeout: Duration,
    interrupt: Interrupt,
    family: Family,
}

impl<'c> Program<'c> {
    pub(super) fn new(command: &'c [OsString], timeout: Duration, interrupt: Interrupt) -> Self {
        Self { command, timeout, interrupt, family: Family::adopt() }
    }

    /// Runs it on `input`. When this returns, it and all that it started have been ended.
    pub(super) fn run(&self, input: String) -> Result<Run, Failure> {
        let name = self.command[0].to_string_lossy();
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = self.family.spawn(&mut command).map_err(|error| {
            let is_here = error.kind() == io::ErrorKind::NotFound
                && !name.contains('/')
                && std::path::Path::new(&*name).is_file();
            let hint = if is_here { format!(" (try `./{name}`)") } else { String::new() };
            Failure::io(format_args!("cannot start `{name}`{hint}"), &error)
        })?;
        if let Some(mut stdin) = child.stdin.take() {
            // A program need not read its input, so a closed pipe is no fault.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let stdout = Drain::new(child.stdout.take(), MOST_OUTPUT + 1);
        let stderr = Drain::new(child.stderr.take(), KEPT_ERRORS);
        let end = self.watch(&mut child, &stdout);
        self.family.end(&mut child);
        let end =
            end.map_err(|error| Failure::io(format_args!("cannot wait for `{name}`"), &error))?;
        let stdout = stdout.finish();
        Ok(Run {
            end: if stdout.len() > MOST_OUTPUT { End::Flooded } else { end },
            stdout,
            stderr: stderr.finish(),
        })
    }

    fn watch(&self, child: &mut Child, stdout: &Drain) -> io::Result<End> {
        let began = Instant::now();
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(End::Exited(status));
            } else if stdout.len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            } else if began.elapsed() >= self.timeout || self.interrupt.has_come() {
                return Ok(End::Stopped);
            }
            nap(began);
        }
    }
}

/// Sleeps for a small share of the time since `began`, so that quick programs are seen quickly.
fn nap(began: Instant) {
    thread::sleep(
        (began.elapsed() / 8).clamp(Duration::from_micros(50), Duration::from_millis(10)),
    );
}

/// Empties a pipe on a thread of its own, and keeps its first bytes.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    fn new(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 1 << 14]) else { return };
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                let room = most - kept.len();
                kept.extend_from_slice(&chunk[..len.min(room)]);
            }
        });
        Self { kept, thread }
    }

    fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < DRAINING {
            nap(began);
        }
        std::mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
