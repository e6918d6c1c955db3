//! Making puzzles, on a machine of any speed.

use std::time::Duration;

use grid_core::Budget;
use grid_lab::Deadline;
use grid_lab::contest::TestMaker;

use crate::Tested;
use crate::patience::with_time_enough;
use crate::program::{Program, Ran};

/// What `generate` prints with these `flags`.
#[track_caller]
pub fn generate(program: &Program, flags: &str) -> String {
    program.run_line(&format!("generate --duration=900 {flags}"), "").expect(0).out
}

/// Runs `generate --hardest` with these `flags`, for long enough that it finds something.
pub(crate) fn hardest(program: &Program, flags: &str) -> Ran {
    let ran = with_time_enough(|seconds| {
        let line = format!("generate --seed=1 --hardest --duration={seconds} {flags}");
        program.run_line(&line, "").provided(|ran| !ran.err.contains("not met in time"))
    });
    ran.expect(0)
}

/// Lends `work` a maker of the contest's tests.
pub(crate) fn with_maker<P: Tested, T>(seed: u64, work: impl FnOnce(TestMaker<'_, P>) -> T) -> T {
    let never = Deadline::after(Duration::MAX, Budget::default());

    work(TestMaker::new(seed, P::Options::default(), None, &never))
}
