//! What a designer wants to know about a puzzle, and the searches that count it.

mod count;
mod detours;
mod flood;
mod routes;
mod space;
mod state_set;
mod trails;
mod words;

use grid_core::{Budget, Cost, Found, Limit, Meter, Outcome, Pos, Puzzle};

pub use count::{Count, Places};
pub use detours::{Detour, detours};
pub use flood::flood;
pub use routes::count_routes;
pub use space::Space;
pub use state_set::StateSet;
pub use trails::{MOST_STATES_BY_HAND, Trails, trickiness};
pub use words::best_in_words;

/// A puzzle that can be analysed.
pub trait Analyze: Puzzle {
    /// The number of routes that cost `best`, which is the least cost.
    fn count_routes(
        &self,
        options: Self::Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit>;

    /// All that can be found out, for a report.
    fn findings(&self, options: Self::Options, meter: &mut Meter<'_>) -> Findings;
}

/// An analysis in terms that belong to no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The least cost.
    pub best: Outcome<Cost>,
    /// The other facts, in the order of a report.
    pub list: Vec<Finding>,
}

/// A fact, or the limit that kept it from being found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its key in JSON.
    pub key: &'static str,
    /// Its name in words.
    pub label: &'static str,
    /// The fact.
    pub value: Result<Value, Limit>,
}

/// One fact about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A cost, or that there is no route.
    Cost {
        /// The cost.
        cost: Option<Cost>,
        /// What it counts.
        unit: &'static str,
    },
    /// How many there are of something.
    Count(Count),
    /// How many of some things are of a kind.
    Share(Share),
    /// Yes or no.
    Flag(bool),
    /// The cells of some kind.
    Places(Places),
    /// Things that join two cells.
    Links(Vec<[Pos; 2]>),
}

/// A part of a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    /// The part.
    pub count: usize,
    /// The whole.
    pub of: usize,
}

impl Share {
    /// By how much the part exceeds `percent` per cent of the whole.
    pub fn excess_over(self, percent: usize) -> usize {
        self.count.saturating_sub(self.of * percent / 100)
    }
}

impl Finding {
    /// The key of [`optimal_routes`](Self::optimal_routes).
    pub const OPTIMAL_ROUTES: &'static str = "optimal_routes";
    /// The key of [`reachable_states`](Self::reachable_states).
    pub const REACHABLE_STATES: &'static str = "reachable_states";

    /// A finding of any kind.
    pub fn new(key: &'static str, label: &'static str, value: Result<Value, Limit>) -> Self {
        Self { key, label, value }
    }

    /// The number of optimal routes.
    pub fn optimal_routes(count: Result<Count, Limit>) -> Self {
        Self::new(Self::OPTIMAL_ROUTES, "optimal routes", count.map(Value::Count))
    }

    /// Whether a puzzle of this [dullness](crate::Generate::dullness) is tricky.
    pub fn tricky(dullness: usize) -> Self {
        Self::new("tricky", "tricky", Ok(Value::Flag(dullness == 0)))
    }

    /// The number of states that can be reached.
    pub fn reachable_states(count: Result<Count, Limit>) -> Self {
        Self::new(Self::REACHABLE_STATES, "reachable states", count.map(Value::Count))
    }
}

/// Runs a whole analysis as one search.
pub fn under<T>(budget: &Budget, mut analyze: impl FnMut(&mut Meter<'_>) -> T) -> T {
    let report = budget.search(|meter| Ok(Some(analyze(meter))));
    report.outcome.solved().expect("an analysis keeps its limits in its findings")
}

/// Runs one search of an analysis. Its running out of memory does not stop the others, but once
/// the time is up none begins.
pub fn part<T>(
    meter: &mut Meter<'_>,
    search: impl FnOnce(&mut Meter<'_>) -> Result<T, Limit>,
) -> Result<T, Limit> {
    meter.count(1)?;
    meter.apart(search)
}

/// What a search for the least cost has shown, and the number of routes that achieve that cost.
pub fn best_routes<P: Analyze>(
    puzzle: &P,
    options: P::Options,
    best: Found<Cost>,
    meter: &mut Meter<'_>,
) -> (Outcome<Cost>, Result<Count, Limit>) {
    let routes = match best {
        Ok(Some(best)) => part(meter, |meter| puzzle.count_routes(options, best, meter)),
        Ok(None) => Ok(Count::Exactly(0)),
        Err(limit) => Err(limit),
    };
    (meter.outcome(best), routes)
}
