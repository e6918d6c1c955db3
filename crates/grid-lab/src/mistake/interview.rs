//! Taking a fingerprint from someone who runs their program by hand, and so will run it few times.
//!
//! The samples come first. Where a file holds many cases, many probes go in one. Where it holds one,
//! each probe is chosen as in the game of twenty questions: its answer is the least foreseeable.

use std::collections::BTreeMap;

use super::probe::number_cases;
use super::trace::Reply;
use super::{Fingerprint, Probe, Trace, probes};
use crate::Contest;
use crate::check::{Referee, Review};

/// Each case on which a switch disagrees with the program makes it this much less likely.
const DISAGREEMENT: f64 = 0.03;
/// How likely a mistake that is not known is, beside the likeliest that is. It is taken to get
/// every probe right, so that a probe which could confirm a known one is worth sending.
const UNKNOWN_MISTAKE: f64 = 0.3;
/// What a hard probe tells counts for this share, as it is more trouble to carry.
const HARD_SHARE: f64 = 0.3;

impl Fingerprint {
    /// The probes to send next, in one file: the samples, and then from small to large. There are
    /// none once all are sent, or once single cases have cleared the program of every known mistake.
    pub fn next_probes<P: Contest>(&self) -> Vec<Probe<P>> {
        let mut unsent = probes::<P>();
        unsent.retain(|probe| self.0.get(probe.index).is_none_or(Option::is_none));
        let largest = |probe: &Probe<P>| probe.cases.iter().map(|case| case.size().area()).max();
        let round = |probe: &Probe<P>| (probe.is_hard(), probe.first_judged > 0);
        unsent.sort_by_key(|probe| (round(probe), largest(probe).filter(|_| !probe.is_sample())));
        if P::HAS_ONE_CASE_A_FILE {
            return match unsent.first() {
                Some(first) if first.is_sample() => vec![first.clone()],
                _ => Vec::from_iter(self.most_telling(unsent)),
            };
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

    /// Notes the `review` of the output for one file of `cases`, which are those of the probes at
    /// these `indexes`. An output that was cut short says nothing of the later cases.
    pub fn add_review<P: Contest>(
        &mut self,
        indexes: &[usize],
        cases: &[P],
        review: &Review<'_>,
        referee: &Referee<'_, P>,
    ) {
        let all = probes::<P>();
        let mut start = 0;
        for probe in indexes.iter().filter_map(|&index| all.get(index)) {
            let span = start..review.judged.len().min(start + probe.cases.len());
            start += probe.cases.len();
            let is_cut_short = review.stops_in.is_some_and(|index| span.contains(&index));
            if span.is_empty() {
                break;
            } else if is_cut_short && probe.cases.len() == probe.first_judged + 1 {
                self.set(probe, Some(Trace::Crashed));
            } else {
                self.set(probe, probe.replies(&cases[span.clone()], &review.judged[span], referee));
            }
        }
    }
}

/// The bits that it takes to say which of some outcomes, with these `odds`, has come.
fn entropy(odds: &[f64]) -> f64 {
    let total: f64 = odds.iter().sum();
    let chances = odds.iter().map(|odds| odds / total).filter(|&chance| chance > 0.0);
    chances.map(|chance| -chance * chance.log2()).sum()
}
