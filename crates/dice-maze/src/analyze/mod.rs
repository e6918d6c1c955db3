//! What a designer wants to know about a maze.

mod promise;
mod space;
pub(crate) mod tricks;

use grid_core::{Budget, Cost, Limit, Meter, Outcome, Solve};
use grid_lab::analysis::{self, Finding, Findings, MOST_STATES_BY_HAND, Value};
use grid_lab::{Analyze, Count, Places};

use crate::{Maze, Options};
pub(crate) use space::Reach;
use space::Rolls;
use tricks::Tricks;

/// What [`analyze`] finds. A finding whose search reached a limit is that limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest rolls.
    pub best: Outcome<Cost>,
    /// How many routes take that many.
    pub optimal_routes: Result<Count, Limit>,
    /// How many positions a game can get to.
    pub reachable_states: Result<Count, Limit>,
    /// The squares, other than holes, that the die can never be on.
    pub unvisited_squares: Result<Places, Limit>,
    /// Whether there is at most one route, as the contest promises.
    pub keeps_promise: Result<bool, Limit>,
}

/// Analyses a maze. One search's time in `budget` covers all the findings.
///
/// ```
/// use dice_maze::{Budget, Count, Maze, Options, analyze};
///
/// let maze: Maze = "FORK 1 3 1 2 1 2 -1 -1 -1 END".parse()?;
/// let analysis = analyze(&maze, Options::default(), &Budget::default());
/// assert_eq!(analysis.optimal_routes, Ok(Count::Exactly(2))); // left and back, or right and back
/// assert_eq!(analysis.keeps_promise, Ok(false));
/// # Ok::<(), dice_maze::ParseError>(())
/// ```
#[must_use]
pub fn analyze(maze: &Maze, options: Options, budget: &Budget) -> Analysis {
    analysis::under(budget, |meter| Analysis::of(maze, options, meter).0)
}

impl Analysis {
    /// The analysis; and what makes the maze tricky, if it has a route and could be solved by hand.
    fn of(maze: &Maze, options: Options, meter: &mut Meter<'_>) -> (Self, Option<Tricks>) {
        let route = maze.find_route(options, meter);
        let route = route.as_ref().map(Option::as_ref).map_err(|&limit| limit);
        let cost = route.map(|route| route.map(|route| route.cost));
        let (best, optimal_routes) = analysis::best_routes(maze, options, cost, meter);
        let keeps_promise = analysis::part(meter, |meter| match route? {
            Some(_) if optimal_routes.is_ok_and(|count| count > Count::Exactly(1)) => Ok(false),
            Some(route) => Ok(promise::first_fork(maze, &route.moves, meter)?.is_none()),
            None => Ok(true),
        });

        let moves = route.ok().flatten().map(|route| &route.moves[..]);
        let reach = analysis::part(meter, |meter| Reach::new(maze, moves.unwrap_or(&[]), meter));
        let reach = reach.as_ref().map_err(|&limit| limit);
        let reachable_states = reach.map(|reach| Count::Exactly(reach.count()));
        let unvisited_squares = reach.map(|reach| reach.unreached().collect());
        let by_hand = reach.ok().filter(|reach| reach.count() <= MOST_STATES_BY_HAND);
        let tricks = moves.zip(by_hand).map(|(moves, reach)| Tricks::of(maze, moves, reach));
        (Self { best, optimal_routes, reachable_states, unvisited_squares, keeps_promise }, tricks)
    }
}

#[doc(hidden)]
impl Analyze for Maze {
    fn count_routes(&self, _: Options, best: Cost, meter: &mut Meter<'_>) -> Result<Count, Limit> {
        let mut rolls = Rolls::new(self, meter)?;
        let first = rolls.first();
        analysis::count_routes(&mut rolls, first, best, meter)
    }

    fn findings(&self, options: Options, meter: &mut Meter<'_>) -> Findings {
        let (found, tricks) = Analysis::of(self, options, meter);
        let unvisited = found.unvisited_squares.map(Value::Places);
        let mut list = vec![
            Finding::optimal_routes(found.optimal_routes),
            Finding::reachable_states(found.reachable_states),
            Finding::new("unvisited_squares", "squares never visited", unvisited),
            Finding::new(
                "keeps_promise",
                "at most one route",
                found.keeps_promise.map(Value::Flag),
            ),
        ];
        list.extend(tricks.iter().flat_map(|tricks| tricks.findings(self.size())));
        Findings { best: found.best, list }
    }
}
