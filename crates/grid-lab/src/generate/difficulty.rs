//! New puzzles for players, who ask for a difficulty and not for a cost.

use std::ops::RangeInclusive;

use grid_core::Cost;

use super::{Candidate, Generate, Spec, generate_watched};
use crate::{Deadline, Request, Unmet};

/// How hard a new puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the difficulties")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

/// What a difficulty means for one puzzle.
pub struct Recipe<P: Generate> {
    /// Its looks.
    pub style: P::Style,
    /// The cost of its best route, under the default rules.
    pub costs: RangeInclusive<Cost>,
}

impl Difficulty {
    /// All of them, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// `Easy`.
    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Fiendish"][self as usize]
    }

    /// What it means: `8 to 14 moves`.
    pub fn in_words<P: Generate>(self) -> String {
        let costs = P::recipe(self).costs;
        format!("{} to {}", costs.start(), P::units(P::Options::default(), *costs.end()))
    }

    /// Makes a tight and tricky puzzle with one best route. `on_best` sees how near the search has come.
    pub fn make<P: Generate>(
        self,
        seed: u64,
        deadline: &Deadline,
        on_best: &dyn Fn(&Candidate<P>),
    ) -> Result<P, Unmet> {
        let Recipe { style, costs } = P::recipe(self);
        let request = Request::new(seed).min_cost(*costs.start()).max_cost(*costs.end());
        let request = request.unique().tight().tricky();
        let spec = Spec::new(style, P::Options::default(), request);
        generate_watched(&spec, deadline, on_best).map(P::trimmed)
    }
}
