//! Debugging a program that its author runs elsewhere: a round is one input, and their output for it.
//!
//! The page keeps the [`Debugging`], shows what is in it, and hands it back with each action. It is
//! stored between visits, so a field that is added needs a default, and a probe keeps its index.

mod fault;
mod report;
mod variants;

use std::time::Duration;

use grid_core::Budget;
use grid_core::text::counted;
use grid_lab::Deadline;
use grid_lab::cause::Cause;
use grid_lab::check::{Strictness, decode};
use grid_lab::mistake::Fingerprint;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::budget::{MEMORY_BYTES, USUAL_SECONDS};
use fault::Fault;
use report::DebugReport;

/// Each round is carried by hand, so there are no more than these.
const MOST_ROUNDS: usize = 12;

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
    /// Begins a round of the failing case alone.
    Alone,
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
    round: Round,
    #[serde(default)]
    most_rounds: usize,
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
    /// The indexes of the probes that its input holds.
    #[serde(default)]
    probes: Vec<usize>,
}

#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum RoundKind {
    Probes,
    Alone,
    Smaller,
    Own,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
struct Evidence {
    /// The input that the rounds began with, if it was the user's.
    own_input: Option<String>,
    fingerprint: String,
    /// The smallest case that is wrong.
    fault: Option<Fault>,
    #[cfg_attr(test, ts(type = "{ kind: string, description: string } | null"))]
    cause: Option<Cause>,
    /// The variants of a failing case that have been sent.
    variants: Vec<String>,
}

pub(crate) fn act<P: Shipped>(request: DebugRequest, file: &[u8]) -> Result<Debugging, String> {
    let first =
        || Debugging::new(Round::of_probes::<P>(1, &Fingerprint::default()), Evidence::default());
    let Debugging { round, report, mut earlier, .. } =
        serde_json::from_value(request.debugging).unwrap_or_else(|_| first());
    if round.kind == RoundKind::Own {
        earlier.own_input = Some(round.input.clone());
    }
    let number = round.number.saturating_add(1);
    let mut evidence = report.as_ref().map_or(&earlier, |report| &report.evidence).clone();
    evidence.own_input.clone_from(&earlier.own_input);
    Ok(match request.action {
        DebugAction::Look => Debugging { report, ..Debugging::new(round, earlier) },
        DebugAction::Next => Debugging::new(
            Round::of_probes::<P>(number, &Fingerprint::read(&evidence.fingerprint)),
            evidence,
        ),
        DebugAction::Alone => {
            let input = evidence.fault.as_ref().ok_or("No case has failed.")?.input.clone();
            let contents = format!("the failing {} alone", P::NOUN);
            Debugging::new(Round::new(number, RoundKind::Alone, contents, input), evidence)
        }
        DebugAction::Smaller => {
            let cases = variants::of_fault::<P>(&mut evidence, &deadline())?;
            let contents = counted(cases.len(), &format!("smaller {}", P::NOUN));
            Debugging::new(
                Round::new(number, RoundKind::Smaller, contents, P::write_file(&cases)),
                evidence,
            )
        }
        DebugAction::Own { input } => {
            let evidence = Evidence { own_input: Some(input.clone()), ..Evidence::default() };
            Debugging::new(
                Round::new(1, RoundKind::Own, "your own input".to_owned(), input),
                evidence,
            )
        }
        DebugAction::Check { ignores_whitespace } => {
            let strictness = Strictness { ignores_whitespace, ..Strictness::default() };
            let output = decode(file.to_vec());
            let report = Some(DebugReport::of::<P>(&round, earlier.clone(), &output, strictness)?);
            Debugging { report, ..Debugging::new(round, earlier) }
        }
    })
}

impl Debugging {
    fn new(round: Round, earlier: Evidence) -> Self {
        Self { round, most_rounds: MOST_ROUNDS, report: None, earlier }
    }
}

impl Round {
    fn new(number: usize, kind: RoundKind, contents: String, input: String) -> Self {
        Self { number, kind, contents, input, probes: Vec::new() }
    }

    /// The round of the probes that are next for a program with this `fingerprint`.
    fn of_probes<P: Shipped>(number: usize, fingerprint: &Fingerprint) -> Self {
        let probes = fingerprint.next_probes::<P>();
        let cases = Vec::from_iter(probes.iter().flat_map(|probe| probe.cases.iter().cloned()));
        let contents = match &probes[..] {
            [only] if only.is_sample() => "a sample of the statement".to_owned(),
            [only] if only.cases.len() > 1 => counted(cases.len(), &format!("more {}", P::NOUN)),
            [first, ..] if first.is_hard() => counted(cases.len(), &format!("large {}", P::NOUN)),
            _ => counted(cases.len(), &format!("small {}", P::NOUN)),
        };
        let round = Self::new(number, RoundKind::Probes, contents, P::write_file(&cases));
        Self { probes: probes.iter().map(|probe| probe.index).collect(), ..round }
    }
}

fn deadline() -> Deadline {
    let duration = Duration::from_secs(USUAL_SECONDS.into());
    Deadline::after(duration, Budget::unlimited().memory(MEMORY_BYTES))
}
