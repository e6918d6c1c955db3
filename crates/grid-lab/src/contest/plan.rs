//! Making the tests, and their order.

use super::kind::Recipe;
use super::{Contest, NoTest, Task, TestKind, TestMaker, collection};

/// After its first round, a stress test sends the hard kinds in one round of this many.
const ROUNDS_A_HARD_ONE: usize = 8;
/// Hydro refuses a problem that has more tests than this, counting its samples.
const MOST_PACKAGED: usize = 100;

/// All the kinds of test for one task.
pub struct Plan<P: Contest> {
    /// From the smallest to the hardest.
    pub kinds: Vec<TestKind<P>>,
}

/// One test of a plan.
pub struct Slot<'p, P: Contest> {
    /// Its kind.
    pub kind: &'p TestKind<P>,
    /// Its kind's place in the plan.
    pub kind_index: usize,
    /// Which of the kind's files it is.
    pub file: usize,
    /// How many times that file has been made before.
    pub round: usize,
}

impl<P: Contest> Slot<'_, P> {
    /// The cases of one input file. They depend only on the seed and this slot.
    pub fn make(&self, maker: &mut TestMaker<'_, P>) -> Result<Vec<P>, NoTest> {
        let stream = (self.round as u64) << 20 | (self.kind_index as u64) << 10 | self.file as u64;
        maker.begin_test(stream);
        let mut cases = match &self.kind.recipe {
            &Recipe::Random { cases, attempt } => {
                (0..cases).map(|_| maker.new_case(attempt)).collect::<Result<_, _>>()?
            }
            Recipe::Together(puzzles) => {
                let mut cases = if self.round == 0 { puzzles.clone() } else { Vec::new() };
                for puzzle in puzzles {
                    cases.push(maker.variation(puzzle)?);
                }
                cases
            }
            Recipe::Apart(puzzles) if self.round == 0 => vec![puzzles[self.file].clone()],
            Recipe::Apart(puzzles) => vec![maker.variation(&puzzles[self.file])?],
            Recipe::Hard(puzzles) => {
                // A kind may have fewer files than images. The seed then picks among them.
                let share = puzzles.len() / self.kind.files;
                let image = self.file * share + maker.rng.below(share);
                vec![maker.variation(&puzzles[image])?]
            }
        };
        for (number, case) in (1..).zip(&mut cases) {
            case.set_number(number);
        }
        Ok(cases)
    }
}

impl<P: Contest> Plan<P> {
    /// The plan for `task`.
    pub fn new(task: Option<Task>) -> Self {
        Self { kinds: P::kinds(task) }
    }

    /// The number of tests in one round.
    pub fn files(&self) -> usize {
        self.kinds.iter().map(|kind| kind.files).sum()
    }

    /// A suite of `rounds` rounds, kind by kind.
    pub fn suite(&self, rounds: usize) -> impl Iterator<Item = Slot<'_, P>> {
        self.kinds.iter().enumerate().flat_map(move |(kind_index, kind)| {
            (0..rounds).flat_map(move |round| {
                (0..kind.files).map(move |file| Slot { kind, kind_index, file, round })
            })
        })
    }

    /// For each test of one round, whether a package has it. If they are too many for a judge, it has
    /// the same share of each kind. A kind's later files are mirror images, or more of the same.
    pub fn packaged(&self) -> Vec<bool> {
        let samples = collection::groups::<P>(P::PROBLEM.samples).count();
        let mut slots = Vec::from_iter(self.suite(1).enumerate());
        slots.sort_by(|(_, a), (_, b)| (a.file * b.kind.files).cmp(&(b.file * a.kind.files)));
        let mut is_packaged = vec![false; slots.len()];
        for (index, _) in slots.into_iter().take(MOST_PACKAGED - samples) {
            is_packaged[index] = true;
        }
        is_packaged
    }

    /// The tests of an endless stress test. Its first round is the suite, with one file of every
    /// kind before the second of any, so that a slow program still meets every kind.
    pub fn endless(&self) -> impl Iterator<Item = Slot<'_, P>> {
        (0usize..).flat_map(move |round| {
            let mut slots = Vec::from_iter(self.suite(1).map(|slot| Slot { round, ..slot }));
            slots.retain(|slot| !slot.kind.is_hard() || round.is_multiple_of(ROUNDS_A_HARD_ONE));
            slots.sort_by_key(|slot| (slot.file > 0 && slot.kind.is_hard(), slot.file));
            slots
        })
    }
}
