//! `stress`: look for an input that a program gets wrong, and shrink it.

mod child;
mod family;
mod report;

use std::time::{Duration, Instant};

use grid_core::text::counted;
use grid_lab::check::{Submission, Verdict};
use grid_lab::design::Workshop;
use grid_lab::shrink::shrink;
use grid_lab::{Rng, Studio};

use super::check::{describe, output_text};
use super::seed_or_new;
use crate::args::Stress;
use crate::exit::{Ending, Failure, Status};
use crate::files::Pairs;
use crate::session::{Session, Tally};
use crate::signals::Interrupt;
use crate::{App, console};
use child::{End, Program, Run};

/// Shrinking takes at most this long, or the run's duration if that is longer.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);

/// What is wrong with one run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    Wrong,
    Crash,
    Slow,
}

/// An input that the program failed on.
struct Finding<P> {
    cases: Vec<P>,
    flaw: Flaw,
    reason: String,
    run: Run,
}

/// How many cases were in the runs that passed, and in those that were slow.
#[derive(Clone, Copy, Default)]
struct Score {
    runs: usize,
    passed: usize,
    slow: usize,
}

struct Tester<'t, P: App> {
    session: &'t Session<P>,
    flags: &'t Stress<P>,
    program: Program<'t>,
    interrupt: Interrupt,
    seed: u64,
    tally: Tally,
}

pub(super) fn run<P: App>(session: &Session<P>, flags: &Stress<P>) -> Ending {
    let interrupt = Interrupt::catch()?;
    let program = Program::new(&flags.command, flags.program_timeout, interrupt.clone());
    let pairs =
        flags.save.as_ref().map(|dir| Pairs::create::<P>(dir, session.options)).transpose()?;
    let mut tester = Tester {
        session,
        flags,
        program,
        interrupt,
        seed: seed_or_new(flags.seed),
        tally: Tally::default(),
    };
    let (score, finding) = tester.hunt()?;
    let status = match finding {
        Some(finding) => {
            let (finding, is_minimal) = tester.shrink(finding)?;
            tester.report_failure(score, &finding, is_minimal, pairs.as_ref())?
        }
        None => tester.report_pass(score)?,
    };
    tester.tally.raise(status);
    session.finish(tester.tally)
}

impl<P: App> Tester<'_, P> {
    fn studio<'w>(&self, stream: u64, workshop: &'w Workshop) -> Studio<'w, P> {
        let style = P::style(&self.flags.task, &Default::default(), None);
        Studio { rng: Rng::new(self.seed, stream), style, options: self.session.options, workshop }
    }

    /// Goes round the themes, smallest first, until there is a fault or the time is up.
    fn hunt(&mut self) -> Result<(Score, Option<Finding<P>>), Failure> {
        let (began, duration, interrupt) =
            (Instant::now(), self.flags.duration, self.interrupt.clone());
        let timed = Workshop::new(self.session.shared.memory_limit, move || {
            interrupt.has_come() || began.elapsed() >= duration
        });
        // However short the duration, the program is tried once.
        let patient = Workshop::lasting(LEAST_SHRINKING);
        let (mut score, mut first_slow) = (Score::default(), None);
        for (stream, theme) in (0..)
            .zip(grid_lab::rounds::<P>())
            .take_while(|&(stream, _)| stream == 0 || !timed.is_closed())
        {
            let Some(cases) =
                theme.make(&mut self.studio(stream, if stream == 0 { &patient } else { &timed }))
            else {
                continue;
            };
            let count = cases.len();
            match self.test(cases)? {
                _ if self.interrupt.has_come() => break,
                None => score.passed += count,
                Some(slow) if slow.flaw == Flaw::Slow && !self.flags.fail_slow => {
                    score.slow += count;
                    if first_slow.is_none() {
                        console::note(format_args!(
                            "slow on a test of the kind `{}`: {}; going on",
                            theme.name, slow.reason
                        ));
                    }
                    first_slow = first_slow.or(Some(slow));
                }
                fault => return Ok((score, fault)),
            }
            score.runs += 1;
            console::progress(format!(
                "{} s: {} passed",
                began.elapsed().as_secs(),
                counted(score.passed, "case")
            ));
        }
        let finished_nothing = |slow: Finding<P>| Finding {
            reason: format!("it finished no case at all: {}", slow.reason),
            ..slow
        };
        Ok((score, first_slow.filter(|_| score.passed == 0).map(finished_nothing)))
    }

    /// The smallest input found that fails too, and whether no single removal was left untried.
    fn shrink(&mut self, mut smallest: Finding<P>) -> Result<(Finding<P>, bool), Failure> {
        if smallest.flaw == Flaw::Slow && !self.flags.fail_slow {
            return Ok((smallest, false));
        }
        let (workshop, mut failure) =
            (Workshop::lasting(self.flags.duration.max(LEAST_SHRINKING)), None);
        let (studio, is_slow) = (self.studio(0, &workshop), smallest.flaw == Flaw::Slow);
        let shrunk = shrink(smallest.cases.clone(), |cases| {
            if workshop.is_closed() || self.interrupt.has_come() {
                return None;
            } else if !studio.is_usable(cases) {
                return Some(false);
            }
            console::progress(format!(
                "shrinking: {} bytes of input",
                P::write_file(&smallest.cases).len()
            ));
            let finding = self.test(cases.to_vec()).map_err(|error| failure = Some(error)).ok()?;
            let same = finding.filter(|finding| {
                (finding.flaw == Flaw::Slow) == is_slow && !self.interrupt.has_come()
            });
            Some(same.map(|finding| smallest = finding).is_some())
        });
        failure.map_or(Ok((smallest, shrunk.is_minimal)), Err)
    }

    /// Runs the program on one file, and judges it as `check` would.
    fn test(&mut self, cases: Vec<P>) -> Result<Option<Finding<P>>, Failure> {
        let run = self.program.run(P::write_file(&cases))?;
        let fault = match &run.end {
            End::Stopped => Some((
                Flaw::Slow,
                format!(
                    "it was still running after {} s",
                    self.flags.program_timeout.as_secs_f64()
                ),
            )),
            End::Flooded => {
                Some((Flaw::Wrong, "it flooded its output, and was stopped".to_owned()))
            }
            End::Exited(status) if !status.success() => {
                Some((Flaw::Crash, format!("it crashed ({status})")))
            }
            End::Exited(_) => {
                self.judge(&cases, &output_text(&run.stdout)).map(|reason| (Flaw::Wrong, reason))
            }
        };
        Ok(fault.map(|(flaw, reason)| Finding { cases, flaw, reason, run }))
    }

    fn judge(&mut self, cases: &[P], output: &str) -> Option<String> {
        let submission = Submission::new(cases, 1, output);
        let fault = cases.iter().enumerate().find_map(|(index, case)| {
            let (verdict, stats) =
                submission.judge(index, case, self.session.options, &self.session.budget);
            self.tally.count(stats);
            let (word, detail) = describe(&verdict);
            if let Verdict::Undecided(_) = verdict {
                self.tally.raise(Status::GaveUp);
            }
            verdict
                .is_fault()
                .then(|| format!("case {}: {word}: {}", index + 1, detail.unwrap_or_default()))
        });
        fault.or(submission.surplus)
    }
}
