//! What a designer wants to know about a puzzle.

mod census;

use grid_core::{Cost, Found, Limit, Meter, Pos};

use crate::Judge;
pub use census::{Count, Seen, Space, count_routes, flood, least_cost};

/// A puzzle that can be analysed.
pub trait Analyze: Judge {
    /// The number of routes that cost `best`, which is the least cost.
    fn count_routes(
        &self,
        options: Self::Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit>;

    /// Adds the number of states that can be reached, and this puzzle's own findings. `best` is the
    /// result of the search for the least cost.
    fn survey(&self, options: Self::Options, best: Found<Cost>, findings: &mut Findings<'_, '_>);
}

/// The most places that a finding lists. It counts them all.
pub const LISTED_PLACES: usize = 10_000;

/// One fact about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A cost in some unit, or no route.
    Cost(Option<Cost>, &'static str),
    /// How many there are of something.
    Count(Count),
    /// Yes or no.
    Flag(bool),
    /// How many cells there are of some kind, and the first [`LISTED_PLACES`].
    Places(usize, Vec<Pos>),
    /// Things that join two cells.
    Links(Vec<[Pos; 2]>),
}

impl Value {
    /// Counts `places`, and lists the first.
    pub fn places(mut places: impl Iterator<Item = Pos>) -> Self {
        let listed: Vec<_> = places.by_ref().take(LISTED_PLACES).collect();
        Value::Places(listed.len() + places.count(), listed)
    }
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

/// Collects the findings of one analysis, which share one meter.
#[derive(Debug)]
pub struct Findings<'m, 'b> {
    meter: &'m mut Meter<'b>,
    list: Vec<Finding>,
}

impl Findings<'_, '_> {
    /// Runs one search of the analysis. Its running out of memory does not stop the others.
    pub fn search<T>(
        &mut self,
        search: impl FnOnce(&mut Meter<'_>) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.meter.aside(|meter| meter.count(1).and_then(|()| search(meter))).0
    }

    /// Adds a finding.
    pub fn add(&mut self, key: &'static str, label: &'static str, value: Result<Value, Limit>) {
        self.list.push(Finding { key, label, value });
    }

    /// Adds the number of states that can be reached.
    pub fn add_states(&mut self, states: Result<u64, Limit>) {
        self.add(
            "reachable_states",
            "reachable states",
            states.map(|count| Value::Count(Count::Exactly(count))),
        );
    }
}

/// The least cost, and all that can be found out besides.
pub fn analyze<P: Analyze>(
    puzzle: &P,
    options: P::Options,
    meter: &mut Meter<'_>,
) -> (Found<Cost>, Vec<Finding>) {
    let best = meter.scoped(|meter| puzzle.find_cost(options, meter));
    let mut findings = Findings { meter, list: Vec::new() };
    let routes = match best {
        Ok(Some(best)) => findings.search(|meter| puzzle.count_routes(options, best, meter)),
        other => other.map(|_| Count::Exactly(0)),
    };
    findings.add("optimal_routes", "optimal routes", routes.map(Value::Count));
    puzzle.survey(options, best, &mut findings);
    (best, findings.list)
}
