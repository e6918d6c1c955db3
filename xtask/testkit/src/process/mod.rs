//! Tests that need a second program: a solution to put under `stress`, or a parent that measures.
//!
//! The test binary is itself that program. `BINARY --solve MISTAKE` is a contest solution, and
//! `BINARY --measure COMMAND...` reports a command's peak memory.

#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
mod signals;
mod stress;

use std::process::ExitCode;

use grid_cli::App;
use libtest_mimic::{Arguments, Trial};

use crate::Program;
#[cfg(target_os = "linux")]
pub use signals::interrupt;

/// A contest solution: its output for an input, given the name of the mistake to make.
pub type Solver = fn(mistake: &str, input: &str) -> String;

/// What one puzzle brings to these tests.
pub struct Subject {
    /// Its program.
    pub program: Program,
    /// A solution that can be told to make mistakes.
    pub solver: Solver,
    /// The names of those mistakes.
    pub mistakes: &'static [&'static str],
    /// The text of one very small case that has a route.
    pub tiny_case: &'static str,
    /// Makes input files that each strain memory in some way.
    pub heavy_inputs: &'static [fn() -> String],
}

/// Runs the tests, or acts as their second program.
pub fn main<P: App>(subject: &'static Subject) -> ExitCode {
    match &Vec::from_iter(std::env::args())[1..] {
        [flag, mistake] if flag == "--solve" => return stress::act(subject.solver, mistake),
        #[cfg(target_os = "linux")]
        [flag, command @ ..] if flag == "--measure" => return memory::measure(command),
        _ => {}
    }
    let mut trials = stress::trials::<P>(subject);
    #[cfg(target_os = "linux")]
    trials.extend(memory::trials::<P>(subject).into_iter().chain(signals::trials(subject)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn this_binary() -> String {
    std::env::current_exe().unwrap().to_str().unwrap().to_owned()
}
