//! Why a program went wrong: a mistake about the puzzle, or a cause that lies outside it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use grid_lab::Contest;
use grid_lab::check::decode;
use grid_lab::contest::TestMaker;
use grid_lab::mistake::{Fingerprint, Mistake, Probe, Trace};
use serde::Serialize;
use stumped_runner::{End, hints};

use super::{Examiner, Failed, Flaw};
use crate::App;
use crate::output::{Failure, Tally, progress};
use crate::work::{self, Limits};

/// The probes are stopped once they have taken this many time-outs between them.
const PROBING_TIMEOUTS: u32 = 2;

/// A likely mistake, in JSON.
#[derive(Serialize)]
pub(crate) struct MistakeFields {
    name: &'static str,
    description: &'static str,
    rule: &'static str,
    agreeing: usize,
    evidence: usize,
}

impl From<Mistake> for MistakeFields {
    fn from(Mistake { switch, agreeing, evidence }: Mistake) -> Self {
        Self {
            name: switch.name,
            description: switch.description,
            rule: switch.rule,
            agreeing,
            evidence,
        }
    }
}

impl<P: App + Contest> Examiner<'_, P> {
    /// Runs the probes, so many at once, and names the mistake that their results point to.
    pub(crate) fn likely_mistake(&self, runs_at_once: usize) -> Result<Option<Mistake>, Failure> {
        let context = self.terms.context;
        // The fingerprints are of the contest's own rules.
        if !context.rule_flags.is_empty() {
            return Ok(None);
        }
        let deadline = context.deadline.within(self.terms.timeout.saturating_mul(PROBING_TIMEOUTS));
        let maker = || TestMaker::new(0, context.options, context.task, &deadline);
        let send = |probe: &Probe<P>| {
            let is_for_task = context.task.is_none() || maker().is_usable(&probe.cases);
            if deadline.has_passed() || !is_for_task {
                return Ok(None);
            }
            progress::show("looking for the mistake".to_owned());
            let input = P::write_file(&probe.cases);
            let run = self.program.run(&input, self.terms.timeout, &|| deadline.has_passed())?;
            Ok(match run.end {
                End::Exited(status) if status.success() => {
                    probe.trace(decode(run.stdout), self.terms.strictness, &context.deadline)
                }
                End::Exited(_) => Some(Trace::Crashed),
                _ => None,
            })
        };
        let limits = Limits { jobs: NonZeroUsize::new(runs_at_once), ..context.limits };
        let fingerprint = Fingerprint::take(|probes| {
            let mut traces = Vec::new();
            work::ordered(limits, &mut probes.iter(), &send, |_| 0, &mut |trace| {
                traces.push(trace);
                ControlFlow::Continue(())
            });
            traces.into_iter().collect::<Result<_, Failure>>()
        })?;
        Ok(fingerprint.likely_mistake(P::PROBLEM))
    }

    /// A likely cause that lies outside the puzzle.
    pub(crate) fn hint(&self, failed: &Failed<P>) -> Option<&'static str> {
        let is_silent = failed.stdout.trim().is_empty();
        let is_cut_off = !failed.has_read || (is_silent && failed.flaw == Flaw::Wrong);
        // A crash that gives some other reason has nothing to do with the input.
        let may_want_a_file = match failed.flaw {
            Flaw::Wrong => true,
            Flaw::Crash => failed.stderr.is_empty() || says_a_file_is_missing(&failed.stderr),
            _ => false,
        };
        let is_right = || {
            matches!(self.fault_in(&failed.stdout, &failed.cases, &mut Tally::default()), Ok(None))
        };
        if let Some(hint) = hints::for_messages(&failed.stderr) {
            Some(hint)
        } else if failed.flaw == Flaw::Slow && !failed.has_read {
            Some("it had not begun to read; if it is slow to start, raise --program-timeout")
        } else if is_cut_off && self.program.mentions("freopen") {
            Some("it calls `freopen`, but a judge uses standard input and output; remove the call")
        } else if !failed.has_read && is_silent && may_want_a_file {
            Some(
                "it did not read standard input; if it opens a file, as with `freopen` or \
                 `open(\"input.txt\")`, use standard input and output instead",
            )
        } else if failed.flaw == Flaw::Format && !self.terms.strictness.ignores_whitespace {
            Some("if your judge forgives spaces and line breaks, add --ignore-whitespace")
        } else if failed.flaw == Flaw::Crash && failed.stderr.is_empty() && is_right() {
            Some("its output is right, but a judge also wants the exit status 0")
        } else if failed.flaw == Flaw::Hang && is_right() {
            Some("its output is right; it may not notice the end of the input")
        } else {
            None
        }
    }
}

fn says_a_file_is_missing(errors: &str) -> bool {
    let errors = errors.to_lowercase();
    ["no such file", "filenotfound", "nosuchfile"].iter().any(|sign| errors.contains(sign))
}
