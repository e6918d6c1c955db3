//! One run of the program under test, judged as `check` would judge it.

use grid_lab::check::{Submission, decode};

use super::Tester;
use crate::App;
use crate::commands::check;
use crate::process::Failure;
use crate::process::child::End;

/// What is wrong with one run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Wrong,
    Crash,
    Slow,
}

impl Flaw {
    /// Its name in JSON.
    pub(super) fn name(self) -> &'static str {
        match self {
            Flaw::Wrong => "wrong",
            Flaw::Crash => "crash",
            Flaw::Slow => "slow",
        }
    }
}

/// An input that the program failed on.
pub(super) struct Failed<P> {
    pub(super) cases: Vec<P>,
    pub(super) flaw: Flaw,
    pub(super) reason: String,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

impl<P: App> Tester<'_, P> {
    /// Runs the program on one file, and returns how it failed, if it did.
    pub(super) fn try_on(&mut self, cases: Vec<P>) -> Result<Option<Failed<P>>, Failure> {
        let run = self.program.run(P::write_file(&cases))?;
        let stdout = decode(run.stdout);
        let (flaw, reason) = match run.end {
            End::Stopped => {
                let seconds = self.flags.program_timeout.as_secs_f64();
                (Flaw::Slow, format!("it was still running after {seconds} s"))
            }
            End::Flooded => (Flaw::Wrong, "it flooded its output, and was stopped".to_owned()),
            End::Exited(status) if !status.success() => {
                (Flaw::Crash, format!("it crashed ({status})"))
            }
            End::Exited(_) => match self.first_fault(&cases, &Submission::new(stdout.clone()))? {
                Some(reason) => (Flaw::Wrong, reason),
                None => return Ok(None),
            },
        };
        Ok(Some(Failed { cases, flaw, reason, stdout, stderr: decode(run.stderr) }))
    }

    fn first_fault(&mut self, cases: &[P], output: &Submission) -> Result<Option<String>, Failure> {
        let names = cases.iter().map(check::name_of);
        let mut answers = check::answers(self.context, output, 1, cases.len(), names)?;
        for (number, case) in (1..).zip(cases) {
            let verdict = check::judge(self.context, case, answers.next_answer(), &mut self.tally);
            if verdict.is_fault() {
                let detail = verdict.detail().unwrap_or_default();
                return Ok(Some(format!("case {number}: {}: {detail}", verdict.name())));
            }
        }
        Ok(answers.surplus())
    }
}
