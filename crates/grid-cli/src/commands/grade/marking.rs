//! Marking a class: each student's program is built, tested and explained, several at a time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use grid_lab::Contest;
use grid_lab::contest::Group;
use stumped_runner::{Runner, Sources};

use super::marks::{FailedTest, GroupResult, Mark, Standing, Tested};
use crate::App;
use crate::commands::examine::{self, Diagnosis, Examiner, Terms};
use crate::commands::generate::Test;
use crate::handin::Student;
use crate::output::{Failure, Status, progress};
use crate::process::signals;
use crate::work::{self, Limits};

/// Each submission's failing input is shrunk for this many time-outs.
const SHRINKING_TIMEOUTS: u32 = 2;

pub(super) struct Marker<'m, P: App + Contest> {
    pub(super) terms: Terms<'m, P>,
    pub(super) runner: &'m Runner,
    pub(super) tests: Vec<(Group, Test<P>)>,
    pub(super) memory: usize,
    /// The teacher's flags for the C and C++ compilers.
    pub(super) compile_flags: &'m [String],
    /// Whether each submission's smallest failing input is wanted.
    pub(super) wants_examples: bool,
}

impl<'m, P: App + Contest> Marker<'m, P> {
    pub(super) fn mark<'s>(&self, class: &'s [Student]) -> Result<Vec<Mark<'s, P>>, Failure> {
        let limits = self.terms.context.limits;
        let limits = Limits { jobs: NonZeroUsize::new(examine::runs_at_once(limits)), ..limits };
        let mut marks = Vec::new();
        let mut students = class.iter().take_while(|_| !signals::has_come());
        progress::show(format!("marking: 0 of {}", class.len()));
        work::ordered(
            limits,
            &mut students,
            &|student| self.mark_one(student),
            |_| 0,
            &mut |mark| {
                marks.push(mark);
                progress::show(format!("marking: {} of {}", marks.len(), class.len()));
                ControlFlow::Continue(())
            },
        );
        if signals::has_come() { Err(Failure::Interrupted) } else { marks.into_iter().collect() }
    }

    fn mark_one<'s>(&self, student: &'s Student) -> Result<Mark<'s, P>, Failure> {
        let programs = match &student.programs {
            Ok(programs) => programs,
            Err(reason) => {
                let standing = Standing::NoProgram(reason.to_string());
                return Ok(Mark { student, program: None, path: &student.path, standing });
            }
        };
        let flags_for =
            |it: &Sources| if it.language().is_like_c { self.compile_flags } else { &[] };
        let choice = self.terms.choose(self.runner, &programs.all, &flags_for);
        let program = choice.as_ref().map_or(&programs.all[0], |choice| choice.sources);
        let standing = match choice.and_then(|choice| self.standing(choice.examiner)) {
            Err(Failure::Said(reason)) => Standing::Unmarked(reason),
            result => result?,
        };
        Ok(Mark { student, program: Some(program), path: programs.path_of(program), standing })
    }

    fn standing(&self, built: Result<Examiner<'_, P>, String>) -> Result<Standing<P>, Failure> {
        let examiner = match built {
            Ok(examiner) => examiner,
            Err(messages) => return Ok(Standing::DoesNotCompile(messages)),
        };
        let groups = Group::ALL.iter().map(|&group| self.test(&examiner, group));
        let groups = groups.collect::<Result<_, _>>()?;
        Ok(Standing::Tested(Box::new(self.explain(&examiner, groups)?)))
    }

    /// Runs a group's tests, until one fails.
    fn test(&self, examiner: &Examiner<'_, P>, group: Group) -> Result<GroupResult<P>, Failure> {
        let mut result = GroupResult { group, slowest: Duration::ZERO, failed: None };
        for (_, test) in self.tests.iter().filter(|test| test.0 == group) {
            let tried = examiner.try_test(test)?;
            result.slowest = result.slowest.max(tried.elapsed);
            if let Some(run) = tried.failed {
                result.failed = Some(FailedTest { name: test.name.clone(), run });
                break;
            } else if tried.tally.status == Status::GaveUp {
                return Err(format!("the solver reached a limit on the test {}", test.name).into());
            }
        }
        Ok(result)
    }

    fn explain(
        &self,
        examiner: &Examiner<'_, P>,
        groups: Vec<GroupResult<P>>,
    ) -> Result<Tested<P>, Failure> {
        let failures = groups.iter().flat_map(|result| &result.failed).map(|failed| &failed.run);
        // Of equals, this takes the first, which is in the easiest group.
        let telling = failures.min_by_key(|failed| !failed.flaw.is_mistake()).cloned();
        let mut tested = Tested {
            groups,
            notes: examiner.program.notes(),
            diagnosis: Diagnosis::default(),
            example: None,
        };
        let Some(mut failed) = telling else { return Ok(tested) };
        if failed.flaw.is_mistake() && self.wants_examples {
            failed = examiner
                .shrink_fault(failed, self.terms.timeout.saturating_mul(SHRINKING_TIMEOUTS))?;
        }
        tested.diagnosis = examiner.diagnose(&failed, 1, self.wants_examples)?;
        tested.example = self.wants_examples.then_some(failed);
        Ok(tested)
    }
}
