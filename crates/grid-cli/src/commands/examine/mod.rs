//! Examining someone's program, for `stress` and `grade`: one run of it is judged as `check` would
//! judge it.

mod causes;
mod choosing;
mod shrinking;

use std::num::NonZeroUsize;
use std::time::Duration;

use grid_lab::Contest;
use grid_lab::check::{Answer, Judged, Referee, Strictness, Submission, Verdict, decode};
use stumped_runner::{End, Program, Run};

use super::check;
use super::generate::Test;
use crate::App;
use crate::output::{Failure, Tally};
use crate::work::{Context, Limits};
pub(super) use causes::Diagnosis;
pub(super) use choosing::Choice;

/// No more runs than this go side by side, unless `--jobs` asks for more. Each may take gigabytes.
const USUAL_RUNS: usize = 4;

/// How many runs may go side by side.
pub(super) fn runs_at_once(limits: Limits) -> usize {
    limits.threads().min(limits.jobs.map_or(USUAL_RUNS, NonZeroUsize::get))
}

/// What a program is held to.
pub(super) struct Terms<'t, P: App + Contest> {
    pub(super) context: &'t Context<P>,
    pub(super) strictness: Strictness,
    /// A run that takes more CPU time than this is slow.
    pub(super) timeout: Duration,
}

impl<'t, P: App + Contest> Terms<'t, P> {
    pub(super) fn referee(self) -> Referee<'t, P> {
        self.context.referee(self.strictness)
    }
}

impl<P: App + Contest> Clone for Terms<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: App + Contest> Copy for Terms<'_, P> {}

/// A program, and what it is held to.
pub(super) struct Examiner<'e, P: App + Contest> {
    pub(super) terms: Terms<'e, P>,
    pub(super) program: Program<'e>,
}

/// What is wrong with one run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Wrong,
    /// The answer is right, but not written as the judge wants.
    Format,
    Crash,
    /// The program passed a limit on disk or threads.
    Excess,
    Memory,
    Slow,
    /// The program is slow on a tiny input, however long it is given.
    Hang,
}

impl Flaw {
    /// Whether the program ran to its end, or to a crash.
    pub(super) fn is_mistake(self) -> bool {
        matches!(self, Flaw::Wrong | Flaw::Format | Flaw::Crash)
    }

    /// The verdict in a table, and in JSON.
    pub(super) fn name(self) -> &'static str {
        match self {
            Flaw::Wrong | Flaw::Format => "wrong",
            Flaw::Crash | Flaw::Excess => "crash",
            Flaw::Memory => "memory",
            Flaw::Slow | Flaw::Hang => "slow",
        }
    }
}

/// An input that the program failed on.
#[derive(Clone)]
pub(super) struct Failed<P> {
    pub(super) cases: Vec<P>,
    pub(super) flaw: Flaw,
    pub(super) reason: String,
    /// The index of the first case whose answer is at fault.
    pub(super) at: Option<usize>,
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) elapsed: Duration,
    pub(super) has_read: bool,
    /// Whether no single removal keeps the failure.
    pub(super) is_minimal: bool,
}

/// One run, and what came of it.
pub(super) struct Tried<P> {
    pub(super) failed: Option<Failed<P>>,
    pub(super) elapsed: Duration,
    pub(super) memory: Option<usize>,
    /// The work of judging it.
    pub(super) tally: Tally,
}

impl<P: App + Contest> Examiner<'_, P> {
    /// Runs the program on one file, for at most `timeout`, and gives any way in which it failed.
    pub(super) fn try_on(
        &self,
        cases: &[P],
        timeout: Duration,
    ) -> Result<Option<Failed<P>>, Failure> {
        Ok(self.try_while(cases, timeout, &|| true)?.failed)
    }

    /// Runs it likewise, for only as long as the result `is_wanted`.
    pub(super) fn try_while(
        &self,
        cases: &[P],
        timeout: Duration,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Tried<P>, Failure> {
        self.judge(cases, self.program.run(&P::write_file(cases), timeout, &|| !is_wanted())?)
    }

    /// Runs it on a test whose answer is known, so that a right output needs no search.
    pub(super) fn try_test(&self, test: &Test<P>) -> Result<Tried<P>, Failure> {
        let run = self.program.run(&P::write_file(&test.cases), self.terms.timeout, &|| false)?;
        if run.has_succeeded() && test.answer.as_ref().is_some_and(|it| it.as_bytes() == run.stdout)
        {
            return Ok(Tried {
                failed: None,
                elapsed: run.time,
                memory: run.memory,
                tally: Tally::default(),
            });
        }
        self.judge(&test.cases, run)
    }

    fn judge(&self, cases: &[P], run: Run) -> Result<Tried<P>, Failure> {
        let Run { end, stdout, stderr, time: elapsed, memory, has_read } = run;
        let stdout = decode(stdout);
        let mut tally = Tally::default();
        let ended_by = |flaw| Some((flaw, end.to_string(), None));
        let fault = match end {
            End::Exited(status) if status.success() => self.fault_in(&stdout, cases, &mut tally)?,
            End::Exited(_) => ended_by(Flaw::Crash),
            End::OutOfDisk(_) | End::TooManyThreads(_) => ended_by(Flaw::Excess),
            End::OutOfTime(_) | End::Idle(_) | End::Cancelled => ended_by(Flaw::Slow),
            End::OutOfMemory(_) => ended_by(Flaw::Memory),
            End::Flooded => ended_by(Flaw::Wrong),
        };
        let failed = fault.map(|(flaw, reason, at)| Failed {
            at,
            cases: cases.to_vec(),
            flaw,
            reason,
            stdout,
            stderr,
            elapsed,
            has_read,
            is_minimal: false,
        });
        Ok(Tried { failed, elapsed, memory, tally })
    }

    /// What is wrong with an `output`, in words, and the index of the case that it is wrong for.
    fn fault_in(
        &self,
        output: &str,
        cases: &[P],
        tally: &mut Tally,
    ) -> Result<Option<(Flaw, String, Option<usize>)>, Failure> {
        let output = Submission::new(output.to_owned());
        let review = self.terms.referee().review(cases, &output).map_err(check::out_of_order)?;
        review.judged.iter().for_each(|judged| tally.add_judging(judged));
        let at = review.faults().next();
        let flaw = match at.map(|index| &review.judged[index]) {
            Some(Judged { verdict: Verdict::Misformatted(_), answer: Answer::Text(_), .. }) => {
                Flaw::Format
            }
            _ => Flaw::Wrong,
        };
        Ok(review.first_fault().map(|reason| (flaw, reason, at)))
    }
}
