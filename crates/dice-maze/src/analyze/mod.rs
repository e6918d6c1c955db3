//! What a designer wants to know about a maze.

pub(crate) mod tricks;

use grid_core::{Budget, Cost, Count, Limit, Meter, Outcome, Places, Pos, Rules};
use grid_lab::Analyze;
use grid_lab::analysis::{self, Finding, Findings, NumberStates, Reach, RuleSpace, Value};

use crate::{Maze, Options, Square, State};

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
    analysis::under(budget, |meter| Analysis::of(maze, options, meter))
}

impl Analysis {
    fn of(maze: &Maze, options: Options, meter: &mut Meter<'_>) -> Self {
        let (best, optimal_routes) = analysis::best_routes(maze, options, meter);
        let starts = maze.starts(options);
        let reach = analysis::part(meter, |meter| Reach::new(maze, options, &starts, meter));
        let reachable_states =
            reach.as_ref().map(|reach| Count::Exactly(reach.count())).map_err(|&limit| limit);
        let unvisited_squares = reach.map(|reach| reach.unreached().collect());
        let fork = analysis::part(meter, |meter| maze.second_route(options, meter));
        let keeps_promise = fork.map(|fork| fork.is_none());
        Self { best, optimal_routes, reachable_states, unvisited_squares, keeps_promise }
    }
}

#[doc(hidden)]
impl Analyze for Maze {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        RuleSpace { puzzle: self, options }.count_routes(best, meter)
    }

    fn findings(&self, options: Options, meter: &mut Meter<'_>) -> Findings {
        let found = Analysis::of(self, options, meter);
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
        if found.best.as_ref().solved().is_some() {
            list.extend(analysis::trickiness(meter, |meter| {
                tricks::findings(self, options, meter)
            }));
        }
        Findings { best: found.best, list }
    }
}

#[doc(hidden)]
impl NumberStates for Maze {
    /// One for each top face and front face.
    const STATES_A_CELL: usize = 36;

    #[inline]
    fn number_in_cell(state: State) -> usize {
        if state.must_leave {
            // No roll leads to the first state, so it takes the number that no way of lying has:
            // face one both on top and in front.
            return 0;
        }
        let top = usize::from(state.die().top().pips() - 1);
        let front = usize::from(state.die().front().pips() - 1);
        6 * top + front
    }

    fn can_be_at(&self, pos: Pos) -> bool {
        self.squares[pos] != Square::Hole
    }
}
