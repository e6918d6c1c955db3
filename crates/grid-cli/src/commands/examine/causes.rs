//! Why a program went wrong: what an experiment shows, and then what can be guessed.

use std::cell::LazyCell;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::slice;

use grid_lab::Contest;
use grid_lab::cause::{Cause, Experiments, Observed};
use grid_lab::check::{Submission, decode};
use grid_lab::contest::TestMaker;
use grid_lab::mistake::{Fingerprint, Mistake, Probe, Trace};
use serde::{Serialize, Serializer};
use stumped_runner::{End, Finding, Reporter, hints};

use super::{Examiner, Failed, Flaw};
use crate::App;
use crate::output::{Failure, progress};
use crate::process::signals;
use crate::work::{self, Limits};

/// The probes are stopped once they have taken this many time-outs of CPU time between them.
const PROBING_TIMEOUTS: u32 = 4;

/// All that can be said of why a program failed. These are also its fields in JSON.
#[derive(Default, Serialize)]
pub(crate) struct Diagnosis {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<Cause>,
    /// A likely cause that lies outside the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hint: Option<&'static str>,
    #[serde(
        rename = "likely_mistake",
        skip_serializing_if = "Option::is_none",
        serialize_with = "mistake_in_json"
    )]
    pub(crate) mistake: Option<Mistake>,
    /// Whether the program was too slow to answer all the probes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) naming_cut_short: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) findings: Vec<Finding>,
}

impl Diagnosis {
    pub(crate) const CUT_SHORT: &str = "The search for a known mistake was cut short, as the program was too slow on some of its inputs.";

    /// The compiler's warnings. What a sanitizer found is in the cause.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.tool == Reporter::Compiler)
    }
}

fn mistake_in_json<S: Serializer>(
    mistake: &Option<Mistake>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        name: &'static str,
        description: &'static str,
        rule: &'static str,
        agreeing: usize,
        evidence: usize,
    }
    let fields = |Mistake { switch, agreeing, evidence }| Fields {
        name: switch.name,
        description: switch.description,
        rule: switch.rule,
        agreeing,
        evidence,
    };
    mistake.map(fields).serialize(serializer)
}

impl<P: App + Contest> Examiner<'_, P> {
    /// Runs the experiments on a `failed` input, and then the probes, several at once. A checked
    /// build takes seconds, so unless its warnings are wanted it is made only after a crash.
    pub(crate) fn diagnose(
        &self,
        failed: &Failed<P>,
        runs_at_once: usize,
        wants_warnings: bool,
    ) -> Result<Diagnosis, Failure> {
        let can_go_on = || failed.flaw.is_mistake() && !signals::has_come();
        let findings = LazyCell::new(|| {
            let is_wanted = can_go_on() && (wants_warnings || failed.flaw == Flaw::Crash);
            if is_wanted {
                self.program.findings(&P::write_file(&failed.cases))
            } else {
                Vec::new()
            }
        });
        let experiments = Experiments {
            passes_alone: &|index| {
                let passes =
                    |cases| self.try_on(cases, self.terms.timeout).ok().map(|it| it.is_none());
                passes(slice::from_ref(&failed.cases[index])) == Some(true)
                    && passes(&failed.cases) == Some(false)
            },
            checked_build: &|| {
                findings.iter().find(|it| it.tool == Reporter::Sanitizer).map(Finding::to_string)
            },
        };
        let referee = self.terms.referee();
        let output = Submission::new(failed.stdout.clone());
        let review = referee.review(&failed.cases, &output).ok();
        let observed = match failed.flaw {
            Flaw::Wrong | Flaw::Format => review.as_ref().map(Observed::Output),
            Flaw::Crash => Some(Observed::Crash { ending: &failed.reason, stderr: &failed.stderr }),
            Flaw::Slow | Flaw::Hang => Some(Observed::Slow(&failed.reason)),
            Flaw::Excess | Flaw::Memory => None,
        };
        let cause = observed
            .and_then(|observed| Cause::find(&referee, &failed.cases, observed, &experiments));
        let is_right = review.is_some_and(|review| review.first_fault().is_none());
        let mut diagnosis = Diagnosis { hint: self.hint(failed, is_right), ..Diagnosis::default() };

        let kind = cause.as_ref().map(|cause| cause.kind);
        // The fingerprints are of the contest's own rules.
        if can_go_on() && self.terms.context.rule_flags.is_empty() && Mistake::may_have(kind) {
            let fingerprint;
            (fingerprint, diagnosis.naming_cut_short) = self.fingerprint(runs_at_once)?;
            diagnosis.mistake = fingerprint.likely_mistake(P::PROBLEM, kind);
        }
        if Mistake::may_have(kind) {
            diagnosis.findings = findings.clone();
        }
        Ok(Diagnosis { cause, ..diagnosis })
    }

    /// How it answers the probes, and whether it was too slow for any.
    fn fingerprint(&self, runs_at_once: usize) -> Result<(Fingerprint, bool), Failure> {
        let context = self.terms.context;
        let maker = || TestMaker::new(0, context.options, context.task, &context.deadline);
        let referee = self.terms.referee();
        let send = |probe: &Probe<P>| {
            if context.task.is_some() && !maker().is_usable(&probe.cases) {
                return Ok((None, None));
            }
            progress::show("looking for the mistake".to_owned());
            let run =
                self.program.run(&P::write_file(&probe.cases), self.terms.timeout, &|| false)?;
            let trace = match run.end {
                _ if run.has_succeeded() => probe.trace(decode(run.stdout), &referee),
                End::Exited(_) | End::OutOfMemory(_) => Some(Trace::Crashed),
                _ => None,
            };
            // A program that sleeps uses up the time too.
            let time = if trace.is_some() { run.time } else { self.terms.timeout };
            Ok::<_, Failure>((Some(time), trace))
        };
        let limits = Limits { jobs: NonZeroUsize::new(runs_at_once), ..context.limits };
        let mut time_left = Some(self.terms.timeout.saturating_mul(PROBING_TIMEOUTS));
        let mut is_cut_short = false;
        let fingerprint = Fingerprint::take(|probes| {
            let mut traces = Vec::new();
            let probes = if time_left.is_some() { probes } else { &[] };
            work::ordered(limits, &mut probes.iter(), &send, |_| 0, &mut |sent| {
                if let Ok((Some(time), trace)) = &sent {
                    time_left = time_left.and_then(|left| left.checked_sub(*time));
                    is_cut_short |= trace.is_none() || time_left.is_none();
                }
                let goes_on = sent.is_ok() && time_left.is_some();
                traces.push(sent.map(|(_, trace)| trace));
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            traces.into_iter().collect::<Result<_, Failure>>()
        })?;
        Ok((fingerprint, is_cut_short))
    }

    fn hint(&self, failed: &Failed<P>, is_right: bool) -> Option<&'static str> {
        let is_silent = failed.stdout.trim().is_empty();
        let is_cut_off = !failed.has_read || (is_silent && failed.flaw == Flaw::Wrong);
        // A crash that gives some other reason has nothing to do with the input.
        let may_want_a_file = match failed.flaw {
            Flaw::Wrong => true,
            Flaw::Crash => failed.stderr.is_empty() || says_a_file_is_missing(&failed.stderr),
            _ => false,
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
        } else if failed.flaw == Flaw::Crash && failed.stderr.is_empty() && is_right {
            Some("its output is right, but a judge also wants the exit status 0")
        } else if failed.flaw == Flaw::Hang && is_right {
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
