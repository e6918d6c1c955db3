//! Running someone's program so that nothing it does can hang or swamp the tester.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::drain::{Drain, nap};
use super::family::Family;
use super::{Failure, Interrupt};

/// More output than this is a flood. No right answer comes near it.
const MOST_OUTPUT: usize = 1 << 20;
/// How much of its standard error is kept. The rest is read and dropped.
const KEPT_ERRORS: usize = 1 << 14;

/// How a run ended.
pub(crate) enum End {
    Exited(ExitStatus),
    /// It ran out of time, or the tester was interrupted.
    Stopped,
    Flooded,
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
}

pub(crate) struct Program<'c> {
    command: &'c [OsString],
    timeout: Duration,
    interrupt: Interrupt,
    family: Family,
}

/// A running program's two outputs.
struct Outputs {
    stdout: Drain,
    stderr: Drain,
}

impl<'c> Program<'c> {
    pub(crate) fn new(command: &'c [OsString], timeout: Duration, interrupt: Interrupt) -> Self {
        Self { command, timeout, interrupt, family: Family::adopt() }
    }

    /// Runs it on `input`. When this returns, it and all that it started have been ended.
    pub(crate) fn run(&self, input: String) -> Result<Run, Failure> {
        let mut child = self.start()?;
        let watched = self.watch(&mut child, input);
        self.family.end(&mut child);
        let (end, outputs) = watched?;
        let stdout = outputs.stdout.finish();
        let end = if stdout.len() > MOST_OUTPUT { End::Flooded } else { end };
        Ok(Run { end, stdout, stderr: outputs.stderr.finish() })
    }

    fn name(&self) -> String {
        self.command[0].to_string_lossy().into_owned()
    }

    fn start(&self) -> Result<Child, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.family.spawn(&mut command).map_err(|error| {
            let name = self.name();
            let is_here = error.kind() == io::ErrorKind::NotFound
                && !name.contains('/')
                && Path::new(&name).is_file();
            let hint = if is_here { format!(" (try `./{name}`)") } else { String::new() };
            Failure::io(format_args!("cannot start `{name}`{hint}"), &error)
        })
    }

    /// Feeds it `input`, and waits until it ends or must be stopped.
    fn watch(&self, child: &mut Child, input: String) -> Result<(End, Outputs), Failure> {
        let outputs = connect(child, input).map_err(|error| {
            Failure::io(format_args!("cannot start a thread to talk to `{}`", self.name()), &error)
        })?;
        let began = Instant::now();
        loop {
            let exited = child.try_wait().map_err(|error| {
                Failure::io(format_args!("cannot wait for `{}`", self.name()), &error)
            })?;
            if let Some(status) = exited {
                return Ok((End::Exited(status), outputs));
            } else if outputs.stdout.len() > MOST_OUTPUT {
                return Ok((End::Flooded, outputs));
            } else if began.elapsed() >= self.timeout || self.interrupt.has_come() {
                return Ok((End::Stopped, outputs));
            }
            nap(began);
        }
    }
}

/// Starts a thread for each of the child's three pipes.
fn connect(child: &mut Child, input: String) -> io::Result<Outputs> {
    let mut stdin = child.stdin.take().expect("it was piped");
    // A program need not read its input, so a closed pipe is no fault.
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
    Ok(Outputs {
        stdout: Drain::new(child.stdout.take().expect("it was piped"), MOST_OUTPUT + 1)?,
        stderr: Drain::new(child.stderr.take().expect("it was piped"), KEPT_ERRORS)?,
    })
}
