//! Tests that between them cover a puzzle: a contest's suite, and what a stress test sends.

mod maker;

use grid_core::{Limit, Meter};

use crate::Validate;
pub use maker::{NoTest, TestMaker};

/// In a stress test, the last kind is made in one round of this many.
const ROUNDS_A_HARDEST: usize = 8;

/// A puzzle that tests can be made for.
pub trait Suite: Validate + 'static {
    /// The kinds of test, from the smallest to the hardest.
    const KINDS: &'static [TestKind<Self>];

    /// Whether every correct contest solution gets this legal puzzle right: its answer hangs on no
    /// ruling.
    fn is_fair(&self, options: Self::Options, meter: &mut Meter<'_>) -> Result<bool, Limit>;
}

/// One attempt at a case. It may come up empty.
pub type Attempt<P> = fn(&mut TestMaker<'_, P>) -> Option<P>;

/// A kind of test.
pub struct TestKind<P: Validate> {
    /// Its name, for a file.
    pub name: &'static str,
    cases: usize,
    attempt: Attempt<P>,
}

impl<P: Validate> TestKind<P> {
    /// A file of one case.
    pub const fn one(name: &'static str, attempt: Attempt<P>) -> Self {
        Self::several(name, 1, attempt)
    }

    /// A file of so many `cases`.
    pub const fn several(name: &'static str, cases: usize, attempt: Attempt<P>) -> Self {
        Self { name, cases, attempt }
    }
}

/// A test in a suite.
pub struct Slot<P: Suite> {
    /// Its place, counted from 0, which is also its stream of random numbers.
    pub index: usize,
    /// Its kind.
    pub kind: &'static TestKind<P>,
}

/// The number of tests in a suite that has `of_each` of every kind.
pub fn len<P: Suite>(of_each: usize) -> usize {
    P::KINDS.len().saturating_mul(of_each)
}

/// The test at `index` in such a suite.
pub fn slot<P: Suite>(of_each: usize, index: usize) -> Slot<P> {
    Slot { index, kind: &P::KINDS[index / of_each] }
}

/// The tests of an endless stress test. The last kind, which is the dearest to make, sits out most
/// rounds.
pub fn rounds<P: Suite>() -> impl Iterator<Item = Slot<P>> {
    let kinds = (0usize..).flat_map(|round| {
        let left_out = usize::from(!round.is_multiple_of(ROUNDS_A_HARDEST));
        &P::KINDS[..P::KINDS.len() - left_out]
    });
    kinds.enumerate().map(|(index, kind)| Slot { index, kind })
}
