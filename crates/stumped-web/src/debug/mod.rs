//! Debugging a program that its author runs elsewhere: a round is one input, and their output for it.
//!
//! The page keeps the [`Debugging`], shows what is in it, and hands it back with each action.

mod judging;
mod variants;

use std::time::Duration;

use grid_core::Budget;
use grid_core::text::counted;
use grid_lab::Deadline;
use grid_lab::check::{Strictness, Submission, decode};
use grid_lab::mistake::Fingerprint;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::budget::{self, MEMORY_BYTES, USUAL_SECONDS};
use judging::Fault;

/// A fingerprint means nothing beside another release's probes.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DebugRequest {
    /// It may come from storage, and so be anything. What cannot be read is begun again.
    #[cfg_attr(test, ts(type = "unknown"))]
    debugging: serde_json::Value,
    action: DebugAction,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum DebugAction {
    Look,
    /// Begins a round of the next probes.
    Next,
    /// Begins a round of smaller variants of the failing case.
    Smaller,
    /// Begins again, with a round whose input is the user's.
    Own {
        input: String,
    },
    /// Judges the request's file as the round's output.
    Check {
        ignores_whitespace: bool,
    },
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Debugging {
    release: String,
    round: Round,
    /// There is none until the round's output has been judged.
    report: Option<DebugReport>,
    /// What the rounds before this one have shown.
    earlier: Evidence,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Round {
    number: usize,
    kind: RoundKind,
    /// What its input holds: `95 small boards`.
    contents: String,
    input: String,
}

#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum RoundKind {
    Probes,
    Smaller,
    Own,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Evidence {
    fingerprint: String,
    /// The smallest case that is wrong.
    fault: Option<Fault>,
    /// The variants of a failing case that have been sent.
    variants: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct DebugReport {
    /// How this round went, in sentences.
    summary: String,
    is_right: bool,
    /// That of this round, with the earlier ones.
    evidence: Evidence,
    mistake: Option<MistakeWords>,
    /// What the next round of probes would hold, if any is left.
    next: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeWords {
    description: String,
    rule: String,
    evidence: String,
}

pub(crate) fn act<P: Shipped>(request: DebugRequest, file: &[u8]) -> Result<Debugging, String> {
    let kept = serde_json::from_value::<Debugging>(request.debugging).ok();
    let Debugging { round, report, earlier, .. } = match kept.filter(|it| it.release == RELEASE) {
        Some(kept) => kept,
        None => of_probes::<P>(1, Evidence::default()),
    };
    let number = round.number.saturating_add(1);
    let mut evidence = report.as_ref().map_or(&earlier, |report| &report.evidence).clone();
    Ok(match request.action {
        DebugAction::Look => Debugging { report, ..Debugging::new(round, earlier) },
        DebugAction::Next => of_probes::<P>(number, evidence),
        DebugAction::Smaller => {
            let cases = variants::of_fault::<P>(&mut evidence, &deadline())?;
            let contents = counted(cases.len(), &format!("smaller {}", P::NOUN));
            let input = P::write_file(&cases);
            Debugging::new(Round { number, kind: RoundKind::Smaller, contents, input }, evidence)
        }
        DebugAction::Own { input } => {
            let contents = "your own input".to_owned();
            Debugging::new(
                Round { number: 1, kind: RoundKind::Own, contents, input },
                Evidence::default(),
            )
        }
        DebugAction::Check { ignores_whitespace } => {
            let strictness = Strictness { ignores_whitespace, ..Strictness::default() };
            let output = Submission::new(decode(file.to_vec()));
            let report = Some(check::<P>(&round, earlier.clone(), &output, strictness)?);
            Debugging { report, ..Debugging::new(round, earlier) }
        }
    })
}

impl Debugging {
    fn new(round: Round, earlier: Evidence) -> Self {
        Self { release: RELEASE.to_owned(), round, report: None, earlier }
    }
}

fn deadline() -> Deadline {
    let duration = Duration::from_secs(USUAL_SECONDS.into());
    Deadline::after(duration, Budget::unlimited().memory(MEMORY_BYTES))
}

fn of_probes<P: Shipped>(number: usize, earlier: Evidence) -> Debugging {
    let (contents, cases) = next_probes::<P>(&Fingerprint::read(&earlier.fingerprint));
    let input = P::write_file(&cases);
    Debugging::new(Round { number, kind: RoundKind::Probes, contents, input }, earlier)
}

/// The cases of the next probes, after what they are in words.
fn next_probes<P: Shipped>(fingerprint: &Fingerprint) -> (String, Vec<P>) {
    let probes = fingerprint.next_probes::<P>();
    let size = match &probes[..] {
        [only] if only.cases.len() > 1 => "more",
        [first, ..] if first.is_hard() => "large",
        _ => "small",
    };
    let cases = Vec::from_iter(probes.into_iter().flat_map(|probe| probe.cases));
    (counted(cases.len(), &format!("{size} {}", P::NOUN)), cases)
}

fn check<P: Shipped>(
    round: &Round,
    mut evidence: Evidence,
    output: &Submission,
    strictness: Strictness,
) -> Result<DebugReport, String> {
    let cases = P::parse_file(&round.input)
        .map_err(|error| format!("The input cannot be read: {error}."))?;
    let judged =
        judging::judge(&cases, output, strictness, &budget::timed(USUAL_SECONDS), &deadline())?;
    let mut fingerprint = Fingerprint::read(&evidence.fingerprint);
    if round.kind == RoundKind::Probes {
        fingerprint.add_output(&fingerprint.next_probes::<P>(), output, strictness, &deadline());
        evidence.fingerprint = fingerprint.to_string();
    }
    // Of equals this takes the new one, which may have fewer pieces.
    let faults = judged.smallest.into_iter().chain(evidence.fault);
    evidence.fault = faults.min_by_key(|fault| fault.cells);
    let mistake = fingerprint.mistake_so_far::<P>().filter(|_| round.kind != RoundKind::Own);
    let (next, next_cases) = next_probes::<P>(&fingerprint);
    Ok(DebugReport {
        summary: judged.summary,
        is_right: judged.is_right,
        evidence,
        mistake: mistake.map(|mistake| MistakeWords {
            description: mistake.switch.description.to_owned(),
            rule: mistake.switch.rule.to_owned(),
            evidence: mistake.evidence_in_words(),
        }),
        next: (!next_cases.is_empty()).then_some(next),
    })
}
