//! What a program has got through.

use std::time::Duration;

use grid_core::{Cost, Size};
use grid_lab::Contest;
use grid_lab::contest::{Plan, Slot, TestMaker};

use crate::App;
use crate::output::Tally;

/// How far some tests go.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    /// The cases in one file.
    pub(super) cases: usize,
    pub(super) size: Size,
    pub(super) cost: Cost,
}

impl Extent {
    pub(super) fn of<P: App + Contest>(cases: &[P], maker: &TestMaker<'_, P>) -> Self {
        let of_case = |case: &P| Self {
            cases: cases.len(),
            size: case.size(),
            cost: maker.cost(case).ok().flatten().unwrap_or(0),
        };
        cases.iter().map(of_case).fold(Self::default(), Self::with)
    }

    fn with(self, other: Self) -> Self {
        Self {
            cases: self.cases.max(other.cases),
            size: std::cmp::max_by_key(self.size, other.size, |size| size.area()),
            cost: self.cost.max(other.cost),
        }
    }
}

/// How the program fared on one kind of test.
pub(super) struct KindScore {
    pub(super) name: &'static str,
    /// This kind's files that have not been passed in the first round.
    files_left: usize,
    pub(super) has_passed: bool,
    pub(super) is_slow: bool,
}

#[derive(Default)]
pub(super) struct Coverage {
    /// How many runs can go side by side without getting in each other's way.
    pub(super) runs_at_once: usize,
    pub(super) runs: usize,
    /// The cases in the runs that passed.
    pub(super) passed: usize,
    /// The cases in the runs that were slow.
    pub(super) slow: usize,
    pub(super) kinds: Vec<KindScore>,
    /// The rest is of the runs that passed.
    pub(super) extent: Extent,
    pub(super) quickest: Option<Duration>,
    pub(super) slowest: Duration,
    pub(super) memory: Option<usize>,
    pub(super) tally: Tally,
}

impl Coverage {
    pub(super) fn new<P: App + Contest>(plan: &Plan<P>, runs_at_once: usize) -> Self {
        let kinds = plan.kinds.iter().map(|kind| KindScore {
            name: kind.name,
            files_left: kind.files,
            has_passed: false,
            is_slow: false,
        });
        Self { runs_at_once, kinds: kinds.collect(), ..Self::default() }
    }

    pub(super) fn add_pass<P: App + Contest>(
        &mut self,
        slot: &Slot<'_, P>,
        extent: Extent,
        elapsed: Duration,
        memory: Option<usize>,
    ) {
        let kind = &mut self.kinds[slot.kind_index];
        kind.has_passed = true;
        kind.files_left -= usize::from(slot.round == 0);
        self.extent = self.extent.with(extent);
        self.memory = self.memory.max(memory);
        self.add_run(extent.cases, elapsed);
    }

    /// Counts a run that passed this many `cases`.
    pub(super) fn add_run(&mut self, cases: usize, elapsed: Duration) {
        self.runs += 1;
        self.passed += cases;
        self.quickest = Some(self.quickest.map_or(elapsed, |quickest| quickest.min(elapsed)));
        self.slowest = self.slowest.max(elapsed);
    }

    pub(super) fn add_slow<P: App + Contest>(&mut self, slot: &Slot<'_, P>, extent: Extent) {
        self.kinds[slot.kind_index].is_slow = true;
        self.runs += 1;
        self.slow += extent.cases;
    }

    /// The names of the kinds that are `wanted`.
    pub(super) fn names(&self, wanted: impl Fn(&KindScore) -> bool) -> Vec<&'static str> {
        self.kinds.iter().filter(|kind| wanted(kind)).map(|kind| kind.name).collect()
    }

    /// The tests of the first round that there was no time for.
    pub(super) fn unsent(&self) -> usize {
        self.kinds.iter().filter(|kind| !kind.is_slow).map(|kind| kind.files_left).sum()
    }
}
