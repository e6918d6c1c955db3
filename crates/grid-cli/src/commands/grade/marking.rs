//! Marking a class, in three passes.
//!
//! First every submission is built and tested, several at a time. Then each time-out is tried again
//! with nothing else running, so that a busy machine costs nobody a mark. Last the causes are sought.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use grid_lab::Contest;
use grid_lab::check::Strictness;
use grid_lab::contest::Group;

use super::marks::{FailedTest, GroupResult, Mark, Standing, Tested};
use crate::App;
use crate::commands::examine::{self, Examiner, Flaw};
use crate::commands::generate::Test;
use crate::output::{Failure, Status, progress};
use crate::process::launch::{Program, Source, Unbuilt};
use crate::process::signals;
use crate::work::{self, Context, Limits};

/// Each submission's failing input is shrunk for this many time-outs.
const SHRINKING_TIMEOUTS: u32 = 2;

pub(super) struct Marker<'m, P: App + Contest> {
    pub(super) context: &'m Context<P>,
    pub(super) tests: Vec<(Group, Test<P>)>,
    pub(super) strictness: Strictness,
    pub(super) timeout: Duration,
    pub(super) memory: usize,
    /// Whether each submission's smallest failing input is wanted.
    pub(super) wants_examples: bool,
}

/// A submission that has been built, and its results so far.
struct Candidate<'m, P: App + Contest> {
    examiner: Examiner<'m, P>,
    groups: Vec<GroupResult<P>>,
}

impl<'m, P: App + Contest> Marker<'m, P> {
    pub(super) fn mark(&self, sources: Vec<Source>) -> Result<Vec<Mark<P>>, Failure> {
        let name_of = |source: &Source| source.path.to_string_lossy().into_owned();
        let labels = Vec::from_iter(sources.iter().map(|it| (name_of(it), it.language.name)));
        let runs = examine::runs_at_once(self.context.limits);
        let tested = self.each("marking", runs, sources, &|source| self.build_and_test(source))?;
        let confirmed =
            self.each("confirming time-outs", 1, tested, &|candidate| self.confirm(candidate?))?;
        let explained = self
            .each("looking for mistakes", runs, confirmed, &|candidate| self.explain(candidate?))?;
        let mark = |((name, language), result)| {
            let standing = match result {
                Ok(tested) => Standing::Tested(Box::new(tested)),
                Err(Unbuilt::DoesNotCompile(messages)) => Standing::DoesNotCompile(messages),
                Err(Unbuilt::Failed(Failure::Said(reason))) => Standing::Unmarked(reason),
                Err(Unbuilt::Failed(failure)) => return Err(failure),
            };
            Ok(Mark { name, language, standing })
        };
        labels.into_iter().zip(explained).map(mark).collect()
    }

    /// One pass, which does `work` on so many items at once.
    fn each<T: Send, R: Send>(
        &self,
        task: &str,
        at_once: usize,
        items: Vec<T>,
        work: &(dyn Fn(T) -> R + Sync),
    ) -> Result<Vec<R>, Failure> {
        let count = items.len();
        let limits = Limits { jobs: NonZeroUsize::new(at_once), ..self.context.limits };
        let mut results = Vec::new();
        let mut items = items.into_iter().take_while(|_| !signals::has_come());
        progress::show(format!("{task}: 0 of {count}"));
        work::ordered(limits, &mut items, work, |_| 0, &mut |result| {
            results.push(result);
            progress::show(format!("{task}: {} of {count}", results.len()));
            ControlFlow::Continue(())
        });
        if signals::has_come() { Err(Failure::Interrupted) } else { Ok(results) }
    }

    fn build_and_test(&self, source: Source) -> Result<Candidate<'m, P>, Unbuilt> {
        let examiner = Examiner {
            context: self.context,
            program: Program::of_source(source, &[], Some(self.memory))?,
            strictness: self.strictness,
            timeout: self.timeout,
        };
        let untried =
            |group| GroupResult { group, passed: 0, slowest: Duration::ZERO, failed: None };
        let mut groups = Vec::from(Group::ALL.map(untried));
        for result in &mut groups {
            self.go_on(&examiner, result)?;
        }
        Ok(Candidate { examiner, groups })
    }

    /// Runs a group's tests, from the first that has not been passed, until one fails.
    fn go_on(
        &self,
        examiner: &Examiner<'_, P>,
        result: &mut GroupResult<P>,
    ) -> Result<(), Failure> {
        result.failed = None;
        let group = result.group;
        for (_, test) in self.tests.iter().filter(|test| test.0 == group).skip(result.passed) {
            let tried = examiner.try_while(&test.cases, self.timeout, &|| true)?;
            if let Some(run) = tried.failed {
                result.failed = Some(FailedTest { name: test.name.clone(), run });
                break;
            } else if tried.tally.status == Status::GaveUp {
                return Err(format!("the solver reached a limit on the test {}", test.name).into());
            }
            result.passed += 1;
            result.slowest = result.slowest.max(tried.elapsed);
        }
        Ok(())
    }

    fn confirm(&self, mut candidate: Candidate<'m, P>) -> Result<Candidate<'m, P>, Unbuilt> {
        for result in &mut candidate.groups {
            if result.failed.as_ref().is_some_and(|failed| failed.run.flaw == Flaw::Slow) {
                self.go_on(&candidate.examiner, result)?;
            }
        }
        Ok(candidate)
    }

    fn explain(&self, candidate: Candidate<'m, P>) -> Result<Tested<P>, Unbuilt> {
        let Candidate { examiner, groups } = candidate;
        let failures = groups.iter().flat_map(|result| &result.failed).map(|failed| &failed.run);
        // Of equals, this takes the first, which is in the easiest group.
        let telling = failures.min_by_key(|failed| !failed.flaw.is_mistake()).cloned();
        let mut tested = Tested {
            groups,
            notes: examiner.program.notes(),
            hint: telling.as_ref().and_then(|failed| examiner.hint(failed)),
            mistake: None,
            example: None,
            findings: Vec::new(),
        };
        let Some(mut failed) = telling else { return Ok(tested) };
        if failed.flaw.is_mistake() {
            tested.mistake = examiner.likely_mistake(1)?;
            if self.wants_examples {
                failed = examiner
                    .shrink_fault(failed, self.timeout.saturating_mul(SHRINKING_TIMEOUTS))?;
                tested.findings = examiner.program.findings(&P::write_file(&failed.cases));
            }
        }
        tested.example = self.wants_examples.then_some(failed);
        Ok(tested)
    }
}
