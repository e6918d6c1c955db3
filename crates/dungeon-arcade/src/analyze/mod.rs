//! What a designer wants to know about a level.

mod space;
pub(crate) mod tricks;

use grid_core::{Budget, Cost, Limit, Meter, Outcome, Puzzle, Rules, Solve};
use grid_lab::analysis::{self, Finding, Findings, Value};
use grid_lab::{Analyze, Count, Places};

use crate::{Level, Options, Start};
pub(crate) use space::Reach;
use space::Steps;

/// What [`analyze`] finds. A finding whose search reached a limit is that limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The least time.
    pub best: Outcome<Cost>,
    /// How many routes take that time, in the answer's direction.
    pub optimal_routes: Result<Count, Limit>,
    /// How many places a game can get to.
    pub reachable_states: Result<Count, Limit>,
    /// The least time from the first door, if there is a route.
    pub from_first: Result<Option<Cost>, Limit>,
    /// The least time from the second door, if there is a route.
    pub from_second: Result<Option<Cost>, Limit>,
    /// Where one could stand, but cannot get to.
    pub unreachable_places: Result<Places, Limit>,
}

/// Analyses a level. One search's time in `budget` covers all the findings.
///
/// ```
/// use dungeon_arcade::{Budget, Level, Options, analyze};
///
/// let level: Level = "2 4\n*.|*\n##..".parse()?;
/// let analysis = analyze(&level, Options::default(), &Budget::default());
/// assert_eq!(analysis.from_first, Ok(Some(3 + 5)));
/// # Ok::<(), dungeon_arcade::ParseError>(())
/// ```
#[must_use]
pub fn analyze(level: &Level, options: Options, budget: &Budget) -> Analysis {
    analysis::under(budget, |meter| Analysis::of(level, options, meter))
}

impl Analysis {
    fn of(level: &Level, options: Options, meter: &mut Meter<'_>) -> Self {
        let cost = level.find_cost(options, meter);
        let (best, optimal_routes) = analysis::best_routes(level, options, cost, meter);
        let starts = level.starts(options);
        let reach = analysis::part(meter, |meter| Reach::new(level, options, &starts, meter));
        let reachable_states =
            reach.as_ref().map(|reach| Count::Exactly(reach.count())).map_err(|&limit| limit);
        let unreachable_places = reach.map(|reach| reach.unreached().collect());
        let mut time_from =
            |start| analysis::part(meter, |meter| level.find_cost(options.start(start), meter));
        let from_first = time_from(Start::First);
        let from_second = time_from(Start::Second);
        Self { best, optimal_routes, reachable_states, from_first, from_second, unreachable_places }
    }
}

#[doc(hidden)]
impl Analyze for Level {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        // The answer's own direction is the first that achieves the best time.
        for start in self.starts(options) {
            let steps = &mut Steps { level: self, options };
            let routes = analysis::count_routes(steps, start, best, meter)?;
            if routes != Count::Exactly(0) {
                return Ok(routes);
            }
        }
        Ok(Count::Exactly(0))
    }

    fn findings(&self, options: Options, meter: &mut Meter<'_>) -> Findings {
        let found = Analysis::of(self, options, meter);
        let time = |cost| Value::Cost { cost, unit: Self::unit(options) };
        let unreachable = found.unreachable_places.map(Value::Places);
        let mut list = vec![
            Finding::optimal_routes(found.optimal_routes),
            Finding::reachable_states(found.reachable_states),
            Finding::new("from_first", "from the first door", found.from_first.map(time)),
            Finding::new("from_second", "from the second door", found.from_second.map(time)),
            Finding::new("unreachable_places", "unreachable places", unreachable),
        ];
        if found.best.as_ref().solved().is_some() {
            list.extend(analysis::trickiness(meter, |meter| {
                tricks::findings(self, options, meter)
            }));
        }
        Findings { best: found.best, list }
    }
}
