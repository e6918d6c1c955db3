//! What a designer wants to know about a board.

mod reach;
mod removable;
mod space;
mod tricks;

use grid_core::{Budget, Cost, Found, Limit, Meter, Outcome, Pos, Puzzle, Solve};
use grid_lab::analysis::{self, Finding, Findings, Value};
use grid_lab::{Analyze, Count, Places};

use crate::solve::aside::try_within;
use crate::solve::pdr;
use crate::solve::river::River;
use crate::solve::with_graph;
use crate::{Board, Metric, Options};
pub(crate) use reach::Reach;
use removable::Comparison;
use space::{Moves, Placements};
pub(crate) use tricks::Carrying;

/// Without a time limit, each finding about a larger board than this gets a fixed number of states,
/// so that an analysis ends in seconds, and in the same way on any machine.
const MOST_UNRATIONED_STUMPS: usize = 16;
const STATES_A_FINDING: u64 = 6_000_000;
/// The findings by placements get fewer, since each of their states takes several times as long.
const STATES_BY_PLACEMENTS: u64 = 1_000_000;
/// The count of states gets fewer still. Few counts that need more would end within the others' ration.
const STATES_TO_COUNT: u64 = 400_000;
/// Routes are counted among all states while there are no more than this, and otherwise by nogoods.
const MOST_VISITED: u64 = 100_000;

/// What [`analyze`] finds. A finding whose search reached a limit is that limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The least cost, by the metric of the options.
    pub best: Outcome<Cost>,
    /// How many series of moves achieve it, or under that metric how many series of placements.
    pub optimal_routes: Result<Count, Limit>,
    /// The fewest moves, if there is a route.
    pub moves: Result<Option<Cost>, Limit>,
    /// The fewest placements, if there is a route.
    pub placements: Result<Option<Cost>, Limit>,
    /// The stumps that can each be taken away, with their logs, without changing the answer.
    pub removable_stumps: Result<Places, Limit>,
    /// The logs that can each be taken away without changing the answer, as their two stumps.
    pub removable_logs: Result<Vec<[Pos; 2]>, Limit>,
    /// How many positions a game can get to.
    pub reachable_states: Result<Count, Limit>,
}

/// Analyses a board. One search's time in `budget` covers all the findings. If it has no time
/// limit, each finding about a board of over 16 stumps gives up after 6 million states, or 1 million
/// if it is by placements, or 400,000 if it is the count of states.
///
/// ```
/// use laurel_creek::{Board, Budget, Count, Options, Pos, analyze};
///
/// let board: Board = "3 5\nB-S.E\n.....\nS....".parse()?;
/// let analysis = analyze(&board, Options::default(), &Budget::default());
/// assert_eq!(analysis.optimal_routes, Ok(Count::Exactly(1)));
/// assert_eq!(analysis.removable_stumps.unwrap().listed, [Pos::new(2, 0)]);
/// # Ok::<(), laurel_creek::ParseError>(())
/// ```
#[must_use]
pub fn analyze(board: &Board, options: Options, budget: &Budget) -> Analysis {
    analysis::under(budget, |meter| Analysis::of(board, options, meter))
}

impl Analysis {
    fn of(board: &Board, options: Options, meter: &mut Meter<'_>) -> Self {
        let is_rationed = board.stumps().len() > MOST_UNRATIONED_STUMPS && !meter.has_time_limit();
        let ration = |metric| match metric {
            _ if !is_rationed => u64::MAX,
            Metric::Moves => STATES_A_FINDING,
            Metric::Placements => STATES_BY_PLACEMENTS,
        };
        let states = ration(options.metric);
        let (route, (best, optimal_routes)) = meter.within_states(states, |meter| {
            let route = board.find_route(options, meter);
            let cost = route.as_ref().map(|route| route.as_ref().map(|route| route.cost));
            let cost = cost.map_err(|&limit| limit);
            (route, analysis::best_routes(board, options, cost, meter))
        });
        let answer = best.clone().into_result();
        let mut cost_by = |metric| {
            if metric == options.metric || answer == Ok(None) {
                return answer;
            }
            let options = options.metric(metric);
            rationed(ration(metric), meter, |meter| board.find_cost(options, meter))
        };
        let moves = cost_by(Metric::Moves);
        let placements = cost_by(Metric::Placements);

        let comparison = Comparison::new(board, options, route, meter);
        let comparison = comparison.as_ref().map_err(|&limit| limit);
        let stumps = board.stumps().iter().map(|&stump| (stump, board.without_stump(stump)));
        let removable_stumps = meter
            .within_states(states, |meter| comparison?.removable(stumps, meter))
            .map(Places::from_iter);
        let logs = board.logs().map(|log| (board.ends(log), board.without_log(log)));
        let removable_logs =
            meter.within_states(states, |meter| comparison?.removable(logs, meter));

        // This one comes last, since on a large board it is the one that reaches a limit.
        let states = if is_rationed { STATES_TO_COUNT } else { u64::MAX };
        let reach = rationed(states, meter, |meter| Reach::new(board, options, meter));
        let reachable_states = reach.map(|reach| reach.states);
        Self {
            best,
            optimal_routes,
            moves,
            placements,
            removable_stumps,
            removable_logs,
            reachable_states,
        }
    }
}

/// Runs one search of the analysis, on at most `states`.
fn rationed<T>(
    states: u64,
    meter: &mut Meter<'_>,
    search: impl FnOnce(&mut Meter<'_>) -> Result<T, Limit>,
) -> Result<T, Limit> {
    meter.within_states(states, |meter| analysis::part(meter, search))
}

/// The routes that cost `best`, counted among all the states that cost less.
fn count_by_visits(
    river: &River,
    metric: Metric,
    best: Cost,
    meter: &mut Meter<'_>,
) -> Result<Count, Limit> {
    with_graph!(river, metric, |graph| match metric {
        Metric::Moves => analysis::count_routes(&mut Moves::new(&graph), graph.start, best, meter),
        Metric::Placements => {
            let mut placements = Placements::new(&graph);
            let start = placements.settled(graph.start);
            analysis::count_routes(&mut placements, start, best, meter)
        }
    })
}

#[doc(hidden)]
impl Analyze for Board {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        let mut river = River::at_start(self, options.step_across);
        river.simplify();
        let by_visits =
            |meter: &mut Meter<'_>| count_by_visits(&river, options.metric, best, meter);
        if options.metric == Metric::Moves && self.stumps().len() > MOST_UNRATIONED_STUMPS {
            if let Some(count) = try_within(MOST_VISITED, meter, by_visits)? {
                return Ok(count);
            }
            if let Some(count) = pdr::count::routes(&river, best, meter)? {
                return Ok(count);
            }
        }
        by_visits(meter)
    }

    fn findings(&self, options: Options, meter: &mut Meter<'_>) -> Findings {
        let found = Analysis::of(self, options, meter);
        let fewest = |metric: Metric, label, cost: Found<Cost>| {
            let unit = Self::unit(options.metric(metric));
            Finding::new(metric.name(), label, cost.map(|cost| Value::Cost { cost, unit }))
        };
        let stumps = found.removable_stumps.map(Value::Places);
        let logs = found.removable_logs.map(Value::Links);
        let mut list = vec![
            Finding::optimal_routes(found.optimal_routes),
            fewest(Metric::Moves, "fewest moves", found.moves),
            fewest(Metric::Placements, "fewest placements", found.placements),
            Finding::new("removable_stumps", "removable stumps", stumps),
            Finding::new("removable_logs", "removable logs", logs),
            Finding::reachable_states(found.reachable_states),
        ];
        if found.best.as_ref().solved().is_some() {
            list.extend(analysis::trickiness(meter, |meter| {
                tricks::findings(self, options, meter)
            }));
        }
        Findings { best: found.best, list }
    }
}
