//! A program's traces on all the probes.

use std::fmt::{self, Display};

use super::probe::number_cases;
use super::{Probe, Trace, probes};
use crate::Contest;
use crate::contest::{Problem, Switch};

/// The hard probes are sent only to a program that has shown fewer faults than this. One that has
/// the rules wrong may never finish them.
const FAULTS_ENOUGH: usize = 5;
const UNKNOWN: &str = "?";

/// A trace for each probe, unless it was not sent or the program was slow on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(pub(super) Vec<Option<Trace>>);

impl Fingerprint {
    /// Takes a program's fingerprint. `send` runs it on each of some probes.
    pub fn take<P: Contest, E>(
        mut send: impl FnMut(&[Probe<P>]) -> Result<Vec<Option<Trace>>, E>,
    ) -> Result<Self, E> {
        let mut probes = probes();
        probes.chunks_mut(1).for_each(number_cases);
        let (hard, light): (Vec<_>, Vec<_>) = probes.into_iter().partition(Probe::is_hard);
        let mut fingerprint = Self::default();
        for probes in [light, hard] {
            if fingerprint.faults() < FAULTS_ENOUGH {
                probes
                    .iter()
                    .zip(send(&probes)?)
                    .for_each(|(probe, trace)| fingerprint.set(probe, trace));
            }
        }
        Ok(fingerprint)
    }

    /// Notes how the program answered one probe.
    pub(super) fn set<P>(&mut self, probe: &Probe<P>, trace: Option<Trace>) {
        self.0.resize(self.0.len().max(probe.index + 1), None);
        self.0[probe.index] = trace;
    }

    /// How many cases it shows to be wrong.
    pub fn faults(&self) -> usize {
        self.0.iter().flatten().map(Trace::faults).sum()
    }

    /// Each switch that has a fingerprint. In their list, a line is a name and its fingerprint.
    pub fn of_switches(problem: &Problem) -> Vec<(Switch, Self)> {
        let of_switch = |switch: Switch| {
            let mut lines = problem.fingerprints.lines().filter_map(|line| line.split_once(' '));
            let (_, words) = lines.find(|&(name, _)| name == switch.name)?;
            Some((switch, Self::read(words)))
        };
        problem.switches().into_iter().filter_map(of_switch).collect()
    }

    /// Reads what [`Display`] writes.
    pub fn read(words: &str) -> Self {
        Self(
            words
                .split_whitespace()
                .map(|word| (word != UNKNOWN).then(|| Trace::read(word)))
                .collect(),
        )
    }
}

impl Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |trace: &Option<Trace>| trace.as_ref().map_or(UNKNOWN.into(), Trace::to_string);
        out.write_str(&Vec::from_iter(self.0.iter().map(word)).join(" "))
    }
}

/// The names of the mistakes that the samples do not show.
pub fn passing_the_samples(problem: &Problem) -> Vec<&'static str> {
    let samples = problem.samples.matches("\n[").count();
    let passes =
        |known: &Fingerprint| known.0[..samples].iter().flatten().all(|it| it.faults() == 0);
    let known = Fingerprint::of_switches(problem).into_iter();
    known.filter(|(_, known)| passes(known)).map(|(switch, _)| switch.name).collect()
}
