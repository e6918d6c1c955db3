//! The tests that every puzzle's program must pass.
//!
//! Each module begins with the table of its tests. A puzzle runs them all from its `tests/shared.rs`,
//! where a [`Subject`] gives whatever differs between puzzles.
//!
//! Some tests need a second program, and the test binary plays that part: `BINARY --act HABIT` is a
//! solution with that habit, and `BINARY --measure COMMAND...` reports a command's peak memory.

mod campaign;
mod causes;
mod check;
mod chromium;
mod desk;
mod draw;
mod explain;
#[cfg(target_os = "linux")]
mod fairness;
mod generate;
mod grade;
mod habits;
mod languages;
mod layouts;
#[cfg(target_os = "linux")]
mod memory;
mod mistakes;
mod naming;
mod package;
mod play;
mod refine;
mod released;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod signals;
mod sites;
mod solution;
mod solve;
mod sources;
mod stress;
mod subject;
mod terminal;
mod test;

use std::process::ExitCode;

use crate::Tested;

pub use subject::{HeavyInput, ShrunkMistake, Subject};

/// Runs the tests on `subject`, or acts as their second program.
pub fn main<P: Tested>(subject: &'static Subject) -> ExitCode {
    match &Vec::from_iter(std::env::args())[1..] {
        [flag, habit @ ..] if flag == "--act" => return habits::act::<P>(habit),
        #[cfg(target_os = "linux")]
        [flag, command @ ..] if flag == "--measure" => return memory::measure(command),
        _ => {}
    }
    let tables = [
        solve::tests::<P>(),
        check::tests::<P>(),
        explain::tests::<P>(),
        draw::tests::<P>(),
        generate::tests::<P>(),
        refine::tests::<P>(),
        package::tests::<P>(),
        mistakes::tests::<P>(subject),
        naming::tests::<P>(),
        stress::tests::<P>(),
        causes::tests::<P>(),
        sources::tests::<P>(subject),
        grade::tests::<P>(),
        play::tests::<P>(),
        campaign::tests::<P>(),
        terminal::tests::<P>(),
        released::tests::<P>(),
        #[cfg(target_os = "linux")]
        memory::tests::<P>(subject),
        #[cfg(target_os = "linux")]
        signals::tests(),
    ];
    let of_the_runner = [
        languages::tests::<P>(),
        layouts::tests(),
        sites::tests::<P>(),
        #[cfg(target_os = "linux")]
        fairness::tests::<P>(),
        #[cfg(target_os = "linux")]
        sandbox::tests(),
    ];
    let of_the_runner = of_the_runner.into_iter().filter(|_| subject.tests_the_runner);
    test::check(tables.into_iter().chain(of_the_runner).flatten(), subject)
}
