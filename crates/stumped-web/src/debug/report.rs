//! What one round's output shows, with the rounds before it, and what to do next.

use grid_core::text::counted;
use grid_lab::cause::{Cause, CauseKind, Experiments, Observed, split_at_crash};
use grid_lab::check::{Referee, Review, Strictness, Submission, Verdict};
use grid_lab::mistake::Fingerprint;
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use super::fault::Fault;
use super::{Evidence, MOST_ROUNDS, Round, RoundKind, deadline};
use crate::budget::{self, USUAL_SECONDS};

#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
pub(super) struct DebugReport {
    /// How this round went, in sentences. After a fault in any round, it begins with that.
    summary: String,
    /// Whether no round has shown a fault.
    is_right: bool,
    /// That of this round, with the earlier ones.
    pub(super) evidence: Evidence,
    mistake: Option<MistakeWords>,
    /// What to do next, in sentences.
    advice: String,
    /// What the next round of probes would hold, if one is worth sending.
    next: Option<String>,
    /// Whether the failing case is worth sending alone.
    offers_alone: bool,
    /// Whether smaller variants of it are worth sending.
    offers_smaller: bool,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeWords {
    description: String,
    rule: String,
    evidence: String,
}

impl DebugReport {
    /// Judges what was `pasted` as the output of a `round`, and adds what it shows to the `evidence`.
    pub(super) fn of<P: Shipped>(
        round: &Round,
        mut evidence: Evidence,
        pasted: &str,
        strictness: Strictness,
    ) -> Result<Self, String> {
        let cases = P::parse_file(&round.input)
            .map_err(|error| format!("The input cannot be read: {error}."))?;
        if cases.is_empty() {
            return Err(format!("The input has no {}.", P::NOUN));
        }
        let (budget, deadline) = (budget::timed(USUAL_SECONDS), deadline());
        let referee = Referee::<P>::new(strictness, &budget, &deadline);
        let (output, crash) = split_at_crash(pasted);
        let output = Submission::new(output.to_owned());
        let review = referee
            .review(&cases, &output)
            .map_err(|limit| format!("The output could not be read within {limit}."))?;
        let mut fingerprint = Fingerprint::read(&evidence.fingerprint);
        fingerprint.add_review(&round.probes, &cases, &review, &referee);
        evidence.fingerprint = fingerprint.to_string();

        let passes = review.judged.iter().all(|it| it.verdict == Verdict::Right)
            && review.surplus.is_none()
            && crash.is_empty();
        let mut summary = summary::<P>(&review, cases.len());
        if let Some(earlier) = evidence.fault.as_ref().filter(|_| review.faults().next().is_none())
        {
            if round.kind == RoundKind::Alone && passes {
                evidence.cause = Some(Cause::earlier_case::<P>(earlier.index, earlier.is_missing));
            }
            let this_round = if passes { "It passes this round." } else { &summary };
            summary = format!("Your program is wrong on the {} below. {this_round}", P::NOUN);
        }
        // The user is the one who can send a case alone, in a round of its own.
        let experiments = Experiments { passes_alone: &|_| false, checked_build: &|| None };
        let (observed, index) = match crash {
            "" => (Observed::Output(&review), Fault::smallest(&cases, &review)),
            stderr => (Observed::Crash { ending: "it crashed", stderr }, review.stops_in),
        };
        let fault = index.map(|index| Fault::at(index, &cases, &review, &referee));
        // A cause goes with the case that is shown. Of equal cases the new one may have fewer pieces.
        let cause = Cause::find(&referee, &cases, observed, &experiments);
        let is_shown = match (&fault, &evidence.fault) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(new), Some(old)) => {
                new.cells <= old.cells || (cause.is_some() && evidence.cause.is_none())
            }
        };
        if is_shown {
            evidence.cause = cause.or(evidence.cause);
            evidence.fault = fault;
        }

        let is_right = passes && evidence.fault.is_none();
        let mut report = Self { summary, is_right, evidence, ..Self::default() };
        report.conclude::<P>(round, &fingerprint);
        Ok(report)
    }

    /// Names any mistake, and says which rounds are still worth their trouble.
    fn conclude<P: Shipped>(&mut self, round: &Round, fingerprint: &Fingerprint) {
        let cause = self.evidence.cause.as_ref().map(|cause| cause.kind);
        let fault = self.evidence.fault.as_ref();
        self.mistake = fingerprint.likely_mistake(P::PROBLEM, cause).map(|mistake| MistakeWords {
            description: mistake.switch.description.to_owned(),
            rule: mistake.switch.rule.to_owned(),
            evidence: mistake.evidence_in_words(),
        });
        let is_own = self.evidence.own_input.is_some();
        let is_explained = cause.is_some() || self.mistake.is_some();
        let has_rounds_left = round.number < MOST_ROUNDS;
        let next = Round::of_probes::<P>(round.number, fingerprint);
        let is_exhausted = next.probes.is_empty();
        self.next =
            (has_rounds_left && !is_exhausted && !is_own && !is_explained).then_some(next.contents);
        let may_shrink = has_rounds_left && matches!(cause, None | Some(CauseKind::Crash));
        self.offers_smaller = may_shrink && fault.is_some();
        self.offers_alone = may_shrink
            && fault.is_some_and(|it| it.has_forerunners && it.index > 0 && !it.is_of_format);

        let noun = P::NOUN;
        let again = if is_own { "check its new output" } else { "choose Start again" };
        self.advice = match fault {
            _ if is_explained => format!("Mend that, and then {again}."),
            Some(_) if self.next.is_some() => {
                "No mistake can be named yet. Another round may tell.".to_owned()
            }
            Some(_) if is_own => {
                format!("Follow your program through the {noun} below, and mend it.")
            }
            Some(_) => format!(
                "No known mistake matches. Follow your program through the {noun} below, beside the right route. \
                 Mend it, and then {again}."
            ),
            None if is_own || self.next.is_some() || !self.is_right => String::new(),
            None if is_exhausted => {
                format!("Your program has none of the known mistakes. {STRESS}")
            }
            None => format!(
                "No fault has shown in {MOST_ROUNDS} rounds, though so few cannot rule out every mistake. {STRESS}"
            ),
        };
    }
}

const STRESS: &str = "The command “stress” tries thousands more cases, and times them.";

/// How an output for `count` cases went.
fn summary<P: Shipped>(review: &Review<'_>, count: usize) -> String {
    let finished = &review.judged[..review.stops_in.unwrap_or(count)];
    let right = finished.iter().filter(|it| it.verdict == Verdict::Right).count();
    let undecided =
        finished.iter().filter(|it| matches!(it.verdict, Verdict::Undecided(_))).count();
    let mut sentences = vec![match finished.len() {
        0 => "There is no whole answer in that output.".to_owned(),
        1 if right == 1 => "That answer is right.".to_owned(),
        1 if undecided == 0 => "That answer is wrong.".to_owned(),
        all if right == all && all < count => format!("The {all} answers before that are right."),
        all if right == all => format!("All {all} answers are right."),
        all => format!(
            "{right} of {} {} right.",
            counted(all, "answer"),
            if right == 1 { "is" } else { "are" }
        ),
    }];
    if let Some(index) = review.stops_in.filter(|_| count > 1) {
        let stop = format!(
            "The output stops at case {} of {count}, as if the program had crashed there. \
             A crash may lose the last of what was printed, so flush after each answer.",
            index + 1
        );
        sentences.insert(0, stop);
    }
    if undecided > 0 {
        sentences.push(format!("The solver gave up on {}.", counted(undecided, P::NOUN)));
    }
    sentences.extend(review.surplus.map(|line| format!("There is {}.", Verdict::of_surplus(line))));
    sentences.join(" ")
}
