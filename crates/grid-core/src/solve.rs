//! Finding the best route.

use crate::{Budget, Cost, Found, Meter, Report, Route, Rules, dijkstra};

/// A puzzle with an exact solver. Users call [`solve`](Self::solve), [`solve_from`](Self::solve_from)
/// and [`least_cost`](Self::least_cost); a puzzle may implement the `find` methods.
///
/// By default they are Dijkstra's algorithm over the puzzle's [`Rules`], which counts a state against
/// the memory limit by its own size, without anything that it points to.
pub trait Solve: Rules {
    /// An optimal route from the start.
    fn solve(&self, options: Self::Options, budget: &Budget) -> Report<Route<Self::Move>> {
        budget.search_for_route(|meter| self.find_route(options, meter))
    }

    /// An optimal route from the middle of a game.
    fn solve_from(
        &self,
        options: Self::Options,
        state: &Self::State,
        budget: &Budget,
    ) -> Report<Route<Self::Move>> {
        budget.search_for_route(|meter| self.find_route_from(options, state, meter))
    }

    /// The cost of an optimal route, which may be quicker to find than the route.
    fn least_cost(&self, options: Self::Options, budget: &Budget) -> Report<Cost> {
        budget.search(|meter| self.find_cost(options, meter))
    }

    /// The search behind [`solve`](Self::solve).
    fn find_route(
        &self,
        options: Self::Options,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Self::Move>> {
        plain_route(self, options, self.starts(options), meter)
    }

    /// The search behind [`solve_from`](Self::solve_from).
    fn find_route_from(
        &self,
        options: Self::Options,
        state: &Self::State,
        meter: &mut Meter<'_>,
    ) -> Found<Route<Self::Move>> {
        plain_route(self, options, vec![state.clone()], meter)
    }

    /// The search behind [`least_cost`](Self::least_cost).
    fn find_cost(&self, options: Self::Options, meter: &mut Meter<'_>) -> Found<Cost> {
        Ok(self.find_route(options, meter)?.map(|route| route.cost))
    }
}

fn plain_route<P: Rules>(
    puzzle: &P,
    options: P::Options,
    starts: Vec<P::State>,
    meter: &mut Meter<'_>,
) -> Found<Route<P::Move>> {
    let successors = |state: &P::State| dijkstra::moves_by_rules(puzzle, options, state);
    let path = dijkstra::search(starts, successors, |state| puzzle.is_goal(state), meter)?;
    Ok(path.map(|path| Route::new(path.cost, P::position(&path.start), path.moves)))
}
