//! Making puzzles to order.
//!
//! A puzzle says how to sketch a draft and how to change one a little. The search for a draft that
//! meets a [`Request`] is written once, in [`Forge`].

mod forge;
mod request;

use std::fmt::Debug;

use grid_core::{Cost, Limit, Meter, Size};

use crate::{Analyze, Rng};
pub use forge::{Candidate, Forge, Workshop};
pub use request::{Request, Unmet};

/// A puzzle that can be generated.
pub trait Design: Analyze {
    /// What may be asked of a puzzle's looks, such as its size.
    type Style: Clone + Debug + Default + Send + Sync;
    /// A puzzle in a form that is easy to change.
    type Draft: Clone;

    /// Why no puzzle can be made, if that is plain without a search.
    fn impossibility(brief: &Brief<Self>) -> Option<String>;

    /// A first draft, if this attempt at one succeeds, and the scale of the search that it needs.
    fn sketch(brief: &Brief<Self>, rng: &mut Rng) -> Option<(Self::Draft, Scale)>;

    /// A draft that is a little different, if this attempt at one succeeds.
    fn mutate(
        draft: &Self::Draft,
        brief: &Brief<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Self::Draft>;

    /// The puzzle that a draft stands for, if it is one.
    fn realize(draft: &Self::Draft) -> Option<Self>;

    /// Whether it keeps any promise that the contest makes and that takes a search to check.
    fn is_sound(&self, _: &mut Meter<'_>) -> Result<bool, Limit> {
        Ok(true)
    }

    /// How hard it is to refute, given that the solver searched `states` states to do so.
    fn resistance(&self, states: u64, _: &mut Meter<'_>) -> Result<u64, Limit> {
        Ok(states)
    }

    /// Gives it its place in a file, counted from 1, if puzzles of its kind are named.
    fn set_number(&mut self, _: usize) {}
}

/// All that is asked of the generator.
#[derive(Clone, Debug)]
pub struct Brief<P: Design> {
    /// The puzzle's looks.
    pub style: P::Style,
    /// The rules that its cost is taken under.
    pub options: P::Options,
    /// Its difficulty.
    pub request: Request,
    /// Whether it should be as hard as possible.
    pub hardest: bool,
}

impl<P: Design> Brief<P> {
    /// A brief for an ordinary puzzle.
    pub fn new(style: P::Style, options: P::Options, request: Request) -> Self {
        Self { style, options, request, hardest: false }
    }

    /// The least cost that will do, where the hardest puzzle counts as `Cost::MAX`.
    pub fn ambition(&self) -> Cost {
        if self.hardest { self.request.most() } else { self.request.least() }
    }

    /// Refuses a brief that plainly cannot be met.
    pub fn check(&self) -> Result<(), Unmet> {
        let reason = self.request.contradiction().or_else(|| P::impossibility(self));
        reason.map_or(Ok(()), |reason| Err(Unmet::Impossible(reason)))
    }
}

/// The magnitudes of one draft's puzzle, which tune the search.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// A cost that makes it interesting, when none is asked for.
    pub par: Cost,
    /// The [resistance](Design::resistance) that counts as a real search.
    pub real_search: u64,
    /// The loss of cost that the search accepts half the time at first.
    pub heat: Cost,
    /// What one try costs besides its search, in states.
    pub try_work: u64,
    /// The most states that one try may take.
    pub most_states: u64,
}

/// Why `size` cannot be asked for, if it is empty or over `limit`.
pub fn impossible_size(size: Size, limit: Size) -> Option<String> {
    (size.area() == 0 || !size.fits(limit))
        .then(|| format!("the size must be from 1 × 1 to {limit}"))
}

/// Generates the puzzle that `request` names, on the calling thread.
pub fn generate<P: Design>(
    style: &P::Style,
    options: P::Options,
    request: &Request,
) -> Result<P, Unmet> {
    let brief = Brief::new(style.clone(), options, request.clone());
    brief.check()?;
    let workshop = Workshop::lasting(request.duration);
    Forge::new(&brief, &workshop)
        .make(0, &mut |_| {})
        .map_err(|nearest| Unmet::out_of_time(&brief, nearest.as_ref()))
}
