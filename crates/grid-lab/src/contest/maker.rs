//! What the kinds of test are made with.

use std::cell::Cell;

use grid_core::{Budget, Cost, Found, Limit, Meter, Size};

use super::validate::Validator;
use super::{Contest, Task};
use crate::generate::{Generator, Spec};
use crate::{Deadline, Request, Rng};

/// The attempts at one case.
const ATTEMPTS: usize = 100_000;
/// A kind of test is given up once this many of its searches have run out of memory.
const MOST_SHORTAGES: usize = 50;

/// One attempt at a case. It may come up empty.
pub(super) type Attempt<P> = fn(&mut TestMaker<'_, P>) -> Option<P>;

/// Why a test was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTest {
    /// The deadline passed, or every attempt came up empty.
    NotFound,
    /// Its searches need more memory than the limit.
    Memory,
}

/// Makes legal and fair tests.
pub struct TestMaker<'m, P: Contest> {
    /// Its random choices.
    pub rng: Rng,
    /// The rules.
    pub options: P::Options,
    /// The task that the tests are for.
    pub task: Option<Task>,
    seed: u64,
    deadline: &'m Deadline,
    budget: Budget,
    /// How many searches for the present test have run out of memory.
    shortages: Cell<usize>,
}

impl<'m, P: Contest> TestMaker<'m, P> {
    /// A maker that stops at `deadline`.
    pub fn new(seed: u64, options: P::Options, task: Option<Task>, deadline: &'m Deadline) -> Self {
        let budget = deadline.budget();
        Self { rng: Rng::new(seed, 0), options, task, seed, deadline, budget, shortages: 0.into() }
    }

    /// Begins a test, which has its own `stream` of random numbers.
    pub(super) fn begin_test(&mut self, stream: u64) {
        self.rng = Rng::new(self.seed, stream);
        self.shortages.set(0);
    }

    pub(super) fn new_case(&mut self, attempt: Attempt<P>) -> Result<P, NoTest> {
        self.persist(|maker| {
            attempt(maker).filter(|case| maker.is_usable(std::slice::from_ref(case)))
        })
    }

    pub(super) fn variation(&mut self, puzzle: &P) -> Result<P, NoTest> {
        self.persist(|maker| puzzle.varied(maker))
    }

    /// Repeats `attempt` until it succeeds, or must be given up.
    fn persist(&mut self, attempt: impl Fn(&mut Self) -> Option<P>) -> Result<P, NoTest> {
        for _ in 0..ATTEMPTS {
            if self.deadline.has_passed() || self.shortages.get() >= MOST_SHORTAGES {
                break;
            } else if let Some(case) = attempt(self) {
                return Ok(case);
            }
        }
        Err(if self.shortages.get() > 0 { NoTest::Memory } else { NoTest::NotFound })
    }

    /// A size whose rows and columns are each from `least` to `most`.
    pub fn any_size(&mut self, least: usize, most: usize) -> Size {
        let rows = self.rng.between(least, most);
        let cols = self.rng.between(least, most);
        Size::new(rows, cols)
    }

    /// Whether `cases` make a file that may be sent to a contest's solution.
    pub fn is_usable(&self, cases: &[P]) -> bool {
        let validator =
            Validator::<P> { options: self.options, task: self.task, budget: &self.budget };
        let is_legal = validator.is_legal(cases).unwrap_or_else(|| {
            self.note_shortage();
            false
        });
        let is_fair = |case: &P| {
            self.search(|meter| case.is_fair(self.options, meter).map(Some)) == Ok(Some(true))
        };
        is_legal && cases.iter().all(is_fair)
    }

    /// One chain's attempt at a puzzle. `wish` says what is wanted.
    pub fn generate(
        &mut self,
        style: P::Style,
        wish: impl FnOnce(Request) -> Request,
    ) -> Option<P> {
        let spec = Spec::new(style, self.options, wish(Request::new(self.seed)));
        spec.check().ok()?;
        let generator = Generator::new(&spec, self.deadline);
        let best = generator.chain(0, &mut self.rng, &|_| {})?;
        best.merit.will_do.then_some(best.puzzle)
    }

    /// Runs a search that a kind of test depends on.
    pub fn search<T>(&self, search: impl FnMut(&mut Meter<'_>) -> Found<T>) -> Found<T> {
        let found = self.budget.search(search).outcome.into_result();
        if let Err(Limit::Memory) = found {
            self.note_shortage();
        }
        found
    }

    /// The puzzle's least cost.
    pub fn cost(&self, puzzle: &P) -> Found<Cost> {
        self.search(|meter| puzzle.find_cost(self.options, meter))
    }

    fn note_shortage(&self) {
        if !self.deadline.has_passed() {
            self.shortages.set(self.shortages.get() + 1);
        }
    }
}
