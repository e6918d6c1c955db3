//! Taking a fingerprint from someone who runs their program by hand, and so will run it few times.
//!
//! Where a file holds many cases, many probes go in one. Where it holds one, each probe is chosen as
//! in the game of twenty questions: it is the one whose answer is least foreseeable.

use std::collections::BTreeMap;

use super::probe::number_cases;
use super::trace::{Reply, Symptom};
use super::{Fingerprint, Mistake, Probe, Trace, probes};
use crate::check::{Strictness, Submission};
use crate::{Contest, Deadline};

/// Each case on which a switch disagrees with the program makes it this much less likely.
const DISAGREEMENT: f64 = 0.03;
/// How likely a mistake that is not known is, beside the likeliest that is. It is taken to get
/// every probe right, so that a probe which could confirm a known one is worth sending.
const UNKNOWN_MISTAKE: f64 = 0.3;
/// What a hard probe tells counts for this share, as it is more trouble to carry.
const HARD_SHARE: f64 = 0.3;
/// Among a few single cases, fewer than this may agree by chance.
const CASES_ENOUGH: usize = 6;

impl Fingerprint {
    /// The probes to send next, in one file, from small to large. There are none once all are sent,
    /// or once single cases have cleared the program of every known mistake.
    pub fn next_probes<P: Contest>(&self) -> Vec<Probe<P>> {
        let mut unsent = probes::<P>();
        unsent.retain(|probe| self.0.get(probe.index).is_none_or(Option::is_none));
        let largest = |probe: &Probe<P>| probe.cases.iter().map(|case| case.size().area()).max();
        let round = |probe: &Probe<P>| (probe.is_hard(), probe.first_judged > 0);
        unsent.sort_by_key(|probe| (round(probe), largest(probe)));
        if P::HAS_ONE_CASE_A_FILE {
            return Vec::from_iter(self.most_telling(unsent));
        }
        let first_round = unsent.first().map(round);
        unsent.retain(|probe| Some(round(probe)) == first_round);
        number_cases(&mut unsent);
        unsent
    }

    /// Of equals, this takes the first.
    fn most_telling<P: Contest>(&self, probes: Vec<Probe<P>>) -> Option<Probe<P>> {
        let known = Fingerprint::of_switches(P::PROBLEM);
        let odds = Vec::from_iter(known.iter().map(|(switch, known)| {
            let (likeness, mistake) = self.likeness(*switch, known);
            DISAGREEMENT.powf((1.0 - likeness) * mistake.evidence as f64)
        }));
        if self.faults() == 0 && odds.iter().all(|&odds| odds < 1.0) {
            return None;
        }
        let of_the_unknown = UNKNOWN_MISTAKE * odds.iter().copied().fold(0.0, f64::max);
        let worth = |probe: &Probe<P>| {
            let right = Trace::Answered(vec![Reply::Right]).to_string();
            let mut by_trace = BTreeMap::from([(right, of_the_unknown)]);
            for ((_, known), odds) in known.iter().zip(&odds) {
                if let Some(Some(trace)) = known.0.get(probe.index) {
                    *by_trace.entry(trace.to_string()).or_default() += odds;
                }
            }
            entropy(&Vec::from_iter(by_trace.into_values()))
                * if probe.is_hard() { HARD_SHARE } else { 1.0 }
        };
        let rated = probes.into_iter().map(|probe| (worth(&probe), probe));
        rated.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, probe)| probe)
    }

    /// Notes the output for one file of `probes`, as far as it goes.
    pub fn add_output<P: Contest>(
        &mut self,
        probes: &[Probe<P>],
        output: &Submission,
        strictness: Strictness,
        deadline: &Deadline,
    ) {
        let cases = Vec::from_iter(probes.iter().flat_map(|probe| probe.cases.iter().cloned()));
        let Ok(mut answers) = output.answers_to(&cases, deadline) else { return };
        let is_missing =
            |reply: &Reply| matches!(reply, Reply::Wrong { symptom: Symptom::Missing, .. });
        for probe in probes {
            let Some(mut replies) = probe.replies(&mut answers, strictness, deadline) else {
                continue;
            };
            let answered =
                replies.iter().rposition(|reply| !is_missing(reply)).map_or(0, |last| last + 1);
            if answered == replies.len() {
                self.set(probe, Some(Trace::Answered(replies)));
                continue;
            }
            // The output was cut short here, and says nothing of the later cases.
            let is_one_case = replies.len() == 1;
            replies.truncate(answered + 1);
            return self.set(
                probe,
                Some(if is_one_case { Trace::Crashed } else { Trace::Answered(replies) }),
            );
        }
    }

    /// The [likely mistake](Self::likely_mistake), once there is enough evidence for it.
    pub fn mistake_so_far<P: Contest>(&self) -> Option<Mistake> {
        let mistake = self.likely_mistake(P::PROBLEM)?;
        let mut known = Fingerprint::of_switches(P::PROBLEM).into_iter();
        let (_, known) = known.find(|(switch, _)| switch.name == mistake.switch.name)?;
        let is_enough =
            !P::HAS_ONE_CASE_A_FILE || mistake.agreeing >= CASES_ENOUGH.min(known.faults());
        is_enough.then_some(mistake)
    }
}

/// The bits that it takes to say which of some outcomes, with these `odds`, has come.
fn entropy(odds: &[f64]) -> f64 {
    let total: f64 = odds.iter().sum();
    let chances = odds.iter().map(|odds| odds / total).filter(|&chance| chance > 0.0);
    chances.map(|chance| -chance * chance.log2()).sum()
}
