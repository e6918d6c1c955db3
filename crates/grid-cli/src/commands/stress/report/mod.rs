//! What `stress` tells the user.

mod fault;
mod pass;

use grid_lab::Contest;
use serde::Serialize;

use super::Tester;
use super::coverage::Coverage;
use crate::App;
use crate::output::json::SeedFields;
use crate::output::{Failure, console};
use crate::process::signals;

/// The most lines of an input that a terminal is shown.
const INPUT_LINES: usize = 18;

/// The fields that begin every verdict in JSON.
#[derive(Serialize)]
struct VerdictFields {
    verdict: &'static str,
    #[serde(flatten)]
    seed: SeedFields,
    runs: usize,
    passed: usize,
    slow: usize,
    interrupted: bool,
}

impl<P: App + Contest> Tester<'_, P> {
    fn verdict_fields(&self, verdict: &'static str, coverage: &Coverage) -> VerdictFields {
        VerdictFields {
            verdict,
            seed: SeedFields::new(self.seed),
            runs: coverage.runs,
            passed: coverage.passed,
            slow: coverage.slow,
            interrupted: signals::has_come(),
        }
    }

    /// With `--save`, keeps an input and its answer under a name that begins with `prefix`.
    fn save(&self, prefix: &str, input: &str, answer: Option<&String>) -> Result<(), Failure> {
        let Some(pairs) = &self.pairs else { return Ok(()) };
        let path = pairs.save(&format!("{prefix}-{}", self.seed), &input, answer)?;
        console::note(format_args!("saved {} and its answer", path.display()));
        Ok(())
    }
}
