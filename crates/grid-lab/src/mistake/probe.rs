//! The inputs that a fingerprint is taken on.

use crate::Contest;
use crate::contest::collection;

/// A probe whose name begins so is large, or dear to solve.
const HARD: &str = "hard-";
/// The probe whose one case is sent again and again, to overflow a list of the cases.
const MANY_CASES: &str = "hard-many-cases";
const REPEATS: usize = 1200;

/// The input of one run.
#[derive(Clone, Debug)]
pub struct Probe<P> {
    /// Its place among the probes, and so in a fingerprint.
    pub index: usize,
    /// Its name in the collection.
    pub name: &'static str,
    /// Its cases, which are legal in the contest.
    pub cases: Vec<P>,
    /// The cases before this one are only padding.
    pub(super) first_judged: usize,
}

impl<P> Probe<P> {
    /// Whether it is one of the statement's samples, which are numbered.
    pub fn is_sample(&self) -> bool {
        self.name.parse::<usize>().is_ok()
    }

    /// Whether it is large, or dear to solve.
    pub fn is_hard(&self) -> bool {
        self.name.starts_with(HARD)
    }
}

/// Numbers the cases of `probes`, as those of one file.
pub(super) fn number_cases<P: Contest>(probes: &mut [Probe<P>]) {
    for (number, case) in (1..).zip(probes.iter_mut().flat_map(|probe| &mut probe.cases)) {
        case.set_number(number);
    }
}

/// The samples, and then each group of the puzzle's `probes.txt`.
pub fn probes<P: Contest>() -> Vec<Probe<P>> {
    let samples = collection::groups::<P>(P::PROBLEM.samples);
    let groups = samples.chain(collection::groups(P::PROBLEM.probes));
    let probe = |(index, (name, mut cases)): (usize, (&'static str, Vec<P>))| {
        let mut first_judged = 0;
        if name == MANY_CASES {
            cases.resize(REPEATS, cases[0].clone());
            first_judged = REPEATS - 1;
        }
        Probe { index, name, cases, first_judged }
    };
    groups.enumerate().map(probe).collect()
}
