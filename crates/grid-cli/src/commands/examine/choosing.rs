//! Building the likeliest of several programs, as when a folder also holds a test script.

use grid_lab::Contest;
use stumped_runner::{Built, Runner, Sources};

use super::{Examiner, Flaw, Terms};
use crate::App;
use crate::commands::problem_tests;
use crate::output::Failure;

/// No more programs than this are tried.
const MOST_TRIED: usize = 20;

/// The program that was chosen.
pub(crate) struct Choice<'c, 'e, P: App + Contest> {
    pub(crate) sources: &'c Sources,
    /// Or else the compiler's messages.
    pub(crate) examiner: Result<Examiner<'e, P>, String>,
}

impl<'e, P: App + Contest> Terms<'e, P> {
    /// Builds the one of `programs` that does best on the statement's samples, and the first among
    /// equals. There must be at least one.
    pub(crate) fn choose<'c, 'f>(
        self,
        runner: &'e Runner,
        programs: &'c [Sources],
        flags_for: &dyn Fn(&Sources) -> &'f [String],
    ) -> Result<Choice<'c, 'e, P>, Failure> {
        let samples =
            Vec::from_iter(problem_tests::samples(self.context).into_iter().map(|it| it.1));
        let mut best = None;
        let mut machine_fault = None;
        for sources in programs.iter().take(MOST_TRIED) {
            let examiner = match runner.build(sources, flags_for(sources)) {
                Ok(Built::Ready(program)) => Ok(Examiner { terms: self, program }),
                Ok(Built::DoesNotCompile(messages)) => Err(messages),
                Err(error) => {
                    machine_fault = Some(error);
                    continue;
                }
            };
            let merit = match &examiner {
                _ if programs.len() == 1 => Merit::Passes(samples.len()),
                Ok(examiner) => examiner.merit(&samples)?,
                Err(_) => Merit::DoesNotCompile,
            };
            let choice = Choice { sources, examiner };
            if merit == Merit::Passes(samples.len()) {
                return Ok(choice);
            } else if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, choice));
            }
        }
        // A program that could not be tried may have been the right one.
        match machine_fault {
            Some(error) => Err(error.into()),
            None => Ok(best.expect("there is a program").1),
        }
    }
}

/// How well a program does on the samples, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// The program does not read its input, and so is a module or a test.
    IgnoresInput,
    /// The program crashes before it reads.
    CrashesAtOnce,
    DoesNotCompile,
    /// The program reads its input, and passes this many samples.
    Passes(usize),
}

impl<P: App + Contest> Examiner<'_, P> {
    fn merit(&self, samples: &[Vec<P>]) -> Result<Merit, Failure> {
        let mut passed = 0;
        // Opening the input anew is usual in JavaScript, and cannot be seen.
        let mut has_read = self.program.mentions("/dev/stdin");
        let mut has_crashed = false;
        for sample in samples {
            let failed = self.try_on(sample, self.terms.timeout)?;
            passed += usize::from(failed.is_none());
            has_crashed |= failed.as_ref().is_some_and(|failed| failed.flaw == Flaw::Crash);
            has_read |= failed.is_none_or(|failed| failed.has_read);
        }
        Ok(match (has_read, has_crashed) {
            (true, _) => Merit::Passes(passed),
            (false, true) => Merit::CrashesAtOnce,
            (false, false) => Merit::IgnoresInput,
        })
    }
}
