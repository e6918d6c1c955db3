//! Making puzzles to order.
//!
//! A puzzle says how to sketch a draft and how to change one a little. The search for a draft that
//! meets a [`Spec`] is written once, in [`Generator`].

mod anneal;
mod appraise;
mod difficulty;
mod generator;
mod improve;
mod request;
mod spec;

use std::fmt::Debug;
use std::hash::Hash;

use grid_core::{Budget, Cost, Limit, Meter, Pos, Size};

use crate::{Analyze, Deadline, Rng};
pub use difficulty::{Difficulty, Recipe};
pub use generator::Generator;
pub use improve::improve;
pub use request::{Request, Unmet};
pub use spec::Spec;

/// A puzzle that can be generated.
pub trait Generate: Analyze + Clone + Eq + Hash {
    /// What may be asked of a puzzle's looks, such as its size.
    type Style: Clone + Debug + Default + Send + Sync;
    /// A puzzle in a form that is easy to change.
    type Draft: Clone;

    /// How many [edits](Self::with_edit) there are of one cell.
    const EDITS_OF_A_CELL: usize;
    /// How many more there are, that each change several cells. Only a tricky puzzle needs them.
    const LONG_EDITS: usize = 0;

    /// What a player means by `difficulty`.
    fn recipe(difficulty: Difficulty) -> Recipe<Self>;

    /// Says why no puzzle can be made, if that is plain without a search.
    fn check_possible(spec: &Spec<Self>) -> Result<(), String>;

    /// The most memory that it takes to make `drafts` drafts, and to hold each with its puzzle.
    fn draft_bytes(style: &Self::Style, drafts: usize) -> usize;

    /// A first draft, if this attempt at one succeeds.
    fn sketch(spec: &Spec<Self>, rng: &mut Rng) -> Option<Sketch<Self::Draft>>;

    /// A draft that is a little different, if this attempt at one succeeds.
    fn mutate(
        draft: &Self::Draft,
        spec: &Spec<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Self::Draft>;

    /// The puzzle that a draft stands for, if it is one.
    fn realize(draft: &Self::Draft) -> Option<Self>;

    /// A draft's least cost, if making it has shown that.
    fn known_cost(_: &Self::Draft) -> Option<Cost> {
        None
    }

    /// How much worse a draft is to go on from than its cost suggests, in hundredths of a unit.
    fn burden_percent(_: &Self::Draft) -> usize {
        0
    }

    /// How to anneal one draft for long, if the hardest puzzle comes of that and not of a tournament.
    fn slow_growth(_: &Spec<Self>) -> Option<Cooling> {
        None
    }

    /// Takes away its needless pieces, so that it still costs `cost`. Returns its slack: how many
    /// needless pieces had to stay, and how many it lacks that its style needs.
    fn tighten(
        &mut self,
        spec: &Spec<Self>,
        cost: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit>;

    /// How far it is from being tricky, in small changes: 0 if it is. It has a route.
    fn dullness(&self, spec: &Spec<Self>, meter: &mut Meter<'_>) -> Result<usize, Limit>;

    /// Whether it keeps any promise that the contest makes and that takes a search to check.
    fn is_sound(&self, _: Self::Options, _: &mut Meter<'_>) -> Result<bool, Limit> {
        Ok(true)
    }

    /// How hard it is to refute, given that the solver searched `states` states to do so.
    fn resistance(&self, _: Self::Options, states: u64, _: &mut Meter<'_>) -> Result<u64, Limit> {
        Ok(states)
    }

    /// Gives it its place in a file, counted from 1, if puzzles of its kind are named.
    fn set_number(&mut self, _: usize) {}

    /// The same puzzle without any empty margin, as a player is given it.
    #[must_use]
    fn trimmed(self) -> Self {
        self
    }

    /// The same puzzle, seen in each mirror that keeps its rules. It comes first itself.
    fn images(&self) -> Vec<Self>;

    /// A designer's own puzzle after the edit of `pos` that is numbered `choice`, if that makes
    /// sense and changes something. Its start and its goal stay where they are.
    fn with_edit(&self, pos: Pos, choice: usize) -> Option<Self>;

    /// How it differs from `original`: a phrase for each change.
    fn changes_from(&self, original: &Self) -> Vec<String>;
}

/// A puzzle that the search has come across.
#[derive(Clone, Debug)]
pub struct Candidate<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Its least cost, or `None` if it is unsolvable.
    pub cost: Option<Cost>,
    /// How good it is.
    pub merit: Merit,
}

/// How good a candidate is. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// Whether it meets the request.
    pub will_do: bool,
    /// How near it is to the aim, which is 0.
    score: i64,
}

/// A first draft, and the scale of the search that it needs.
#[derive(Clone, Debug)]
pub struct Sketch<D> {
    /// The draft.
    pub draft: D,
    /// The scale.
    pub scale: Scale,
}

/// The magnitudes of one draft's puzzle, which tune the search.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// A cost that makes it interesting, when none is asked for.
    pub par: Cost,
    /// The [resistance](Generate::resistance) that counts as a real search.
    pub real_search: u64,
    /// The loss of cost that the search accepts half the time at first.
    pub heat: Cost,
    /// What one try costs besides its search, in states.
    pub try_work: u64,
    /// The most states that one try may take.
    pub most_states: u64,
}

/// How a chain cools.
#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    /// How many times as long as is usual it takes.
    pub length: u64,
    /// The share of its first heat that it ends with.
    pub last_percent: u64,
}

impl Cooling {
    /// To no heat at all, in the usual time.
    pub const USUAL: Self = Self { length: 1, last_percent: 0 };
}

/// Refuses a `size` that is empty or over `limit`.
pub fn check_size(size: Size, limit: Size) -> Result<(), String> {
    let is_possible = size.area() > 0 && size.fits(limit);
    if is_possible { Ok(()) } else { Err(format!("the size must be from 1 × 1 to {limit}")) }
}

/// Generates the puzzle that `request` names, on the calling thread.
pub fn generate<P: Generate>(
    style: &P::Style,
    options: P::Options,
    request: &Request,
) -> Result<P, Unmet> {
    let spec = Spec::<P>::new(style.clone(), options, request.clone());
    let deadline = Deadline::after(request.duration, Budget::unlimited());
    generate_watched(&spec, &deadline, &|_| {})
}

/// The same, by a `deadline`. `on_best` sees how near the search has come.
fn generate_watched<P: Generate>(
    spec: &Spec<P>,
    deadline: &Deadline,
    on_best: &dyn Fn(&Candidate<P>),
) -> Result<P, Unmet> {
    spec.check()?;

    let made = Generator::new(spec, deadline).make(0, on_best);
    let mut puzzle = made.map_err(|nearest| spec.out_of_time(nearest.as_ref()))?;
    puzzle.set_number(1);
    Ok(puzzle)
}
