//! Comparing fingerprints, and deciding whether one is alike enough to be named.
//!
//! Two programs are compared on the cases that either gets wrong, as in the Jaccard index. Those
//! that both get right say nothing, since nearly every mistake leaves most cases right.

use grid_core::text::counted;

use super::trace::Reply;
use super::{Fingerprint, Trace};
use crate::cause::CauseKind;
use crate::contest::{Problem, Switch};

/// A mistake is named only if its likeness is more than this. The same symptoms alone are not enough.
const MERE_LIKENESS: f64 = 0.6;
/// It must also leave unexplained less than this share of what any other mistake leaves.
const MOST_DOUBT: f64 = 0.6;
/// And the two must go wrong alike on at least this many cases, since on fewer they may by chance.
const LEAST_AGREEING: usize = 4;
/// Two programs that break the same rule differ on at most this many cases, by the order of their
/// searches. Two whose arrays are too small by different amounts may differ on more.
const MOST_DIFFERING: usize = 1;

/// The switch that a program most resembles.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// That switch.
    pub switch: Switch,
    /// The cases on which the two go wrong in the same way.
    pub agreeing: usize,
    /// The cases on which either goes wrong.
    pub evidence: usize,
}

impl Mistake {
    /// How much of the evidence agrees, as a sentence.
    pub fn evidence_in_words(&self) -> String {
        let Self { agreeing, evidence, .. } = self;
        let cases = counted(*evidence, "test case");
        format!(
            "A solution with this mistake goes wrong in the same way on {agreeing} of the {cases} \
             that either gets wrong."
        )
    }

    /// Whether any known mistake could lie behind a `cause` that has been shown.
    pub fn may_have(cause: Option<CauseKind>) -> bool {
        !matches!(cause, Some(CauseKind::ExtraText | CauseKind::Slow))
    }

    /// Whether this one could.
    fn fits(&self, cause: Option<CauseKind>) -> bool {
        Self::may_have(cause)
            && (self.switch.needs_several_cases || cause != Some(CauseKind::EarlierCase))
    }
}

/// How two programs compare on a case that one of them, at least, gets wrong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Agreement {
    OneIsRight,
    BothAreWrong,
    SameSymptom,
    SameOutput,
}

impl Agreement {
    /// The same mistake may print different things in two programs, as they search in other orders.
    fn percent(self) -> usize {
        match self {
            Agreement::OneIsRight => 0,
            Agreement::BothAreWrong => 20,
            Agreement::SameSymptom => 60,
            Agreement::SameOutput => 100,
        }
    }

    fn of_replies(ours: Reply, theirs: Reply) -> Option<Self> {
        Some(match (ours, theirs) {
            (Reply::Right, Reply::Right) => return None,
            (Reply::Right, _) | (_, Reply::Right) => Agreement::OneIsRight,
            _ if ours == theirs => Agreement::SameOutput,
            (Reply::Wrong { symptom, .. }, Reply::Wrong { symptom: other, .. })
                if symptom == other =>
            {
                Agreement::SameSymptom
            }
            _ => Agreement::BothAreWrong,
        })
    }

    /// What overflows and crashes in one language gives a wrong answer in another.
    fn of_traces(ours: &Trace, theirs: &Trace) -> Vec<Self> {
        match (ours, theirs) {
            (Trace::Crashed, Trace::Crashed) => vec![Agreement::SameOutput],
            (Trace::Crashed, other) | (other, Trace::Crashed) => match other.faults() {
                0 => vec![Agreement::OneIsRight],
                _ => vec![Agreement::SameSymptom],
            },
            (Trace::Answered(ours), Trace::Answered(theirs)) => {
                ours.iter().zip(theirs).filter_map(|(&a, &b)| Self::of_replies(a, b)).collect()
            }
        }
    }
}

impl Fingerprint {
    /// The mistake that it points to. There is none if there is any doubt, or if a `cause` that has
    /// been shown contradicts it.
    pub fn likely_mistake(&self, problem: &Problem, cause: Option<CauseKind>) -> Option<Mistake> {
        self.likeliest_of(&Fingerprint::of_switches(problem)).filter(|mistake| mistake.fits(cause))
    }

    fn likeliest_of(&self, known: &[(Switch, Fingerprint)]) -> Option<Mistake> {
        let mut ranked =
            Vec::from_iter(known.iter().map(|(switch, known)| self.likeness(*switch, known)));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let &(likeness, best) = ranked.first()?;
        // Switches that differ only in a number have one description, and are no rivals.
        let rival =
            ranked.iter().find(|(_, other)| other.switch.description != best.switch.description);
        let rivals_likeness = rival.map_or(0.0, |rival| rival.0);
        let is_clear = 1.0 - likeness < MOST_DOUBT * (1.0 - rivals_likeness);
        let has_a_size =
            best.switch.name.contains(char::is_numeric) || best.switch.verdict == "run_time_error";
        let is_close = has_a_size || best.evidence - best.agreeing <= MOST_DIFFERING;
        (likeness > MERE_LIKENESS && is_clear && is_close && best.agreeing >= LEAST_AGREEING)
            .then_some(best)
    }

    /// From 0 to 1, on the probes that both have a trace of.
    pub(super) fn likeness(&self, switch: Switch, known: &Fingerprint) -> (f64, Mistake) {
        let pairs = self.0.iter().zip(&known.0).filter_map(|(a, b)| a.as_ref().zip(b.as_ref()));
        let agreements = Vec::from_iter(pairs.flat_map(|(a, b)| Agreement::of_traces(a, b)));
        let evidence = agreements.len();
        let agreeing = agreements.iter().filter(|&&it| it >= Agreement::SameSymptom).count();
        let percent: usize = agreements.iter().map(|it| it.percent()).sum();
        (percent as f64 / (100 * evidence.max(1)) as f64, Mistake { switch, agreeing, evidence })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(program: &str) -> Option<(&'static str, usize, usize)> {
        let known = [
            ("BLIND", "NaNbNg.. NcNh ."),
            ("DEPTH_OF_100", "....Nd . NeNiNj"),
            ("DEPTH_OF_200", "....Nd . NeNiNj"),
            ("TWIN", "HfHfHfHf. . ."),
            ("OTHER_TWIN", "HfHfHfHf. . ."),
            ("RARE", "..... .. LkLlLm"),
        ];
        let switch = |name: &'static str| Switch {
            name,
            description: name.trim_end_matches(char::is_numeric),
            rule: "",
            verdict: "wrong_answer",
            needs_several_cases: false,
        };
        let known = known.map(|(name, words)| (switch(name), Fingerprint::read(words)));
        let mistake = Fingerprint::read(program).likeliest_of(&known)?;
        assert!(
            mistake.fits(Some(CauseKind::Crash)) && !mistake.fits(Some(CauseKind::EarlierCase))
        );
        Some((mistake.switch.name, mistake.agreeing, mistake.evidence))
    }

    #[test]
    fn a_near_match_is_named() {
        assert_eq!(named("NaNbNg.. NcNh ."), Some(("BLIND", 5, 5)));
        assert_eq!(named("NaNzNgHx. NcNh ."), Some(("BLIND", 5, 6)));
        assert_eq!(named("NaNbNg.. ! ?"), Some(("BLIND", 4, 4)));
    }

    #[test]
    fn a_family_is_no_rival_to_itself() {
        assert_eq!(named("....Nd . NeNiNj"), Some(("DEPTH_OF_100", 4, 4)));
    }

    #[test]
    fn doubt_is_silent() {
        assert_eq!(named("HfHfHfHf. . ."), None);
        assert_eq!(named("NaNbNgHxHx NcNh ."), None);
        assert_eq!(named("Na.... . ."), None);
        assert_eq!(named("..... . ."), None);
        assert_eq!(named("..... .. LkLlLm"), None);
    }

    #[test]
    fn a_fingerprint_is_read_as_it_was_written() {
        let words = "M0F1N2I3H4L5Oz. ! ? .";
        assert_eq!(Fingerprint::read(words).to_string(), words);
        assert_eq!(Fingerprint::read(words).faults(), 8);
    }
}
