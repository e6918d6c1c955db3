//! `stress`: look for an input that a program gets wrong, and shrink it.

mod report;
mod trial;

use std::time::Duration;

use grid_core::text::counted;
use grid_lab::Deadline;
use grid_lab::shrink::{Trial, shrink};
use grid_lab::suite::{self, NoTest, TestMaker};

use super::seed_or_new;
use crate::App;
use crate::args::Stress;
use crate::output::{Buffer, Tally, console, progress};
use crate::process::child::Program;
use crate::process::{Failure, Interrupt, Status};
use crate::work::Context;
use trial::{Failed, Flaw};

/// Shrinking takes at most this long, or the run's duration if that is longer. So may the first
/// test: however short the duration, the program is tried once.
const LEAST_PATIENCE: Duration = Duration::from_secs(10);

/// How many cases were in the runs that passed, and in those that were slow.
#[derive(Clone, Copy, Default)]
struct Score {
    runs: usize,
    passed: usize,
    slow: usize,
}

struct Tester<'t, P: App> {
    context: &'t Context<P>,
    flags: &'t Stress,
    task: P::Task,
    program: Program<'t>,
    interrupt: Interrupt,
    seed: u64,
    score: Score,
    tally: Tally,
}

pub(super) fn run<P: App>(
    context: &Context<P>,
    flags: &Stress,
    task: P::Task,
) -> Result<(), Failure> {
    let interrupt = Interrupt::catch()?;
    let pairs = context.pairs(flags.save.as_deref())?;
    let mut tester = Tester {
        context,
        flags,
        task,
        program: Program::new(&flags.command, flags.program_timeout, interrupt),
        interrupt,
        seed: seed_or_new(flags.seed),
        score: Score::default(),
        tally: Tally::default(),
    };
    match tester.hunt()? {
        Some(mut failed) => {
            let is_minimal = tester.shrink(&mut failed)?;
            tester.report_failure(&failed, is_minimal, pairs.as_ref())?;
        }
        None => tester.report_pass(),
    }
    let mut out = Buffer::new(&context.printer);
    out.tally().add(tester.tally);
    out.print();
    Ok(())
}

impl<P: App> Tester<'_, P> {
    fn deadline(&self, duration: Duration) -> Deadline {
        let interrupt = self.interrupt;
        Deadline::after(duration).or_when(move || interrupt.has_come())
    }

    fn maker<'d>(&self, deadline: &'d Deadline) -> TestMaker<'d, P> {
        TestMaker::new(self.seed, self.context.options, self.task, deadline, &self.context.budget)
    }

    /// Goes round the kinds of test, smallest first, until there is a fault or the time is up.
    fn hunt(&mut self) -> Result<Option<Failed<P>>, Failure> {
        let deadline = self.deadline(self.flags.duration);
        let first_deadline = self.deadline(LEAST_PATIENCE);
        let mut first_slow = None;
        for slot in suite::rounds::<P>() {
            let deadline_now = if slot.index == 0 { &first_deadline } else { &deadline };
            if deadline_now.has_passed() {
                break;
            }
            let cases = match self.maker(deadline_now).make(&slot) {
                Ok(cases) => cases,
                Err(NoTest::NotFound) => continue,
                Err(NoTest::Memory) => {
                    self.tally.raise(Status::GaveUp);
                    continue;
                }
            };
            let count = cases.len();
            match self.try_on(cases)? {
                _ if self.interrupt.has_come() => break,
                None => self.score.passed += count,
                Some(slow) if self.forgives(&slow) => {
                    self.score.slow += count;
                    if first_slow.is_none() {
                        console::note(format_args!(
                            "slow on a test of the kind `{}`: {}; going on",
                            slot.kind.name, slow.reason
                        ));
                        first_slow = Some(slow);
                    }
                }
                failed => return Ok(failed),
            }
            self.score.runs += 1;
            let passed = counted(self.score.passed, "case");
            progress::show(format!("{} s: {passed} passed", deadline.elapsed().as_secs()));
        }
        if self.score.passed == 0
            && let Some(mut slow) = first_slow
        {
            slow.reason = format!("it finished no case at all: {}", slow.reason);
            return Ok(Some(slow));
        }
        Ok(None)
    }

    fn forgives(&self, failed: &Failed<P>) -> bool {
        failed.flaw == Flaw::Slow && !self.flags.fail_slow
    }

    /// Replaces `smallest` by smaller inputs that fail too. Returns whether every removal was tried.
    fn shrink(&mut self, smallest: &mut Failed<P>) -> Result<bool, Failure> {
        if self.forgives(smallest) {
            return Ok(false);
        }
        let deadline = self.deadline(self.flags.duration.max(LEAST_PATIENCE));
        let maker = self.maker(&deadline);
        let is_slow = smallest.flaw == Flaw::Slow;
        let mut failure = None;
        let shrunk = shrink(smallest.cases.clone(), |cases| {
            let is_usable = maker.is_usable(cases);
            if deadline.has_passed() {
                return Trial::Stop;
            } else if !is_usable {
                return Trial::Passes;
            }
            let bytes = P::write_file(&smallest.cases).len();
            progress::show(format!("shrinking: {bytes} bytes of input"));
            match self.try_on(cases.to_vec()) {
                Err(error) => {
                    failure = Some(error);
                    Trial::Stop
                }
                Ok(_) if self.interrupt.has_come() => Trial::Stop,
                Ok(Some(failed)) if (failed.flaw == Flaw::Slow) == is_slow => {
                    *smallest = failed;
                    Trial::Fails
                }
                Ok(_) => Trial::Passes,
            }
        });
        match failure {
            Some(failure) => Err(failure),
            None => Ok(shrunk.is_minimal),
        }
    }
}
