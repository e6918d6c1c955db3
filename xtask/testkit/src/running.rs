//! A program that is still running: its signals and its memory, as Linux shows them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output};
use std::time::Duration;

use procfs::process::{Process, Status};
pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process};

use crate::program::{Program, piped};

/// A process with its three streams piped.
pub struct Running(pub Child);

impl Running {
    /// Starts `program` with no signal ignored, whatever the tests were started with.
    pub fn start(program: &Program, args: &[&str]) -> Self {
        let mut command = Command::new("env");
        command.args(["--default-signal", program.0]).args(args);
        Self(piped(&mut command).spawn().unwrap())
    }

    /// Waits until it has begun to catch `signal`.
    #[track_caller]
    pub fn wait_until_it_catches(&mut self, signal: Signal) {
        while !self.catches(signal) {
            assert_eq!(self.0.try_wait().unwrap(), None, "it ended before it caught {signal:?}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits for its first `count` lines of output, and gives them. It must then be quiet.
    pub fn first_lines(&mut self, count: usize) -> Vec<String> {
        let lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        lines.take(count).map(Result::unwrap).collect()
    }

    /// Whether it has a handler for `signal`.
    pub fn catches(&self, signal: Signal) -> bool {
        holds(self.status().sigcgt, signal)
    }

    /// Whether it ignores `signal`.
    pub fn ignores(&self, signal: Signal) -> bool {
        holds(self.status().sigign, signal)
    }

    /// The most memory that it has held so far, in KiB.
    pub fn peak_kib(&self) -> u64 {
        self.status().vmhwm.expect("it is still running")
    }

    /// Sends `signal`, and waits for the end.
    pub fn end_by(self, signal: Signal) -> Output {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
        self.0.wait_with_output().unwrap()
    }

    fn status(&self) -> Status {
        Process::new(self.0.id() as i32).unwrap().status().unwrap()
    }
}

fn holds(set: u64, signal: Signal) -> bool {
    set & (1 << (signal.as_raw() - 1)) != 0
}
