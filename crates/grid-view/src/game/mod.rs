//! Playing: undo, redo and hints, written once for every puzzle.
//!
//! Nothing here knows a keyboard or a language. A front end turns its input into [`Key`]s, and
//! each [`Event`] into words.

mod player;

use grid_core::{Budget, Cost, Dir, Limit, Outcome, Route, Rules, Solve};

use crate::Moment;
pub use player::{Cases, Key, Player};

/// A puzzle that can be played with four directions.
pub trait Play: Rules {
    /// What the other action on a side is, if there is one: `pick up or put down a log`.
    const ACTION: Option<&'static str> = None;

    /// The move toward `dir`, or if `is_action` the other action on that side.
    fn move_for(state: &Self::State, dir: Dir, is_action: bool) -> Self::Move;
}

/// What has just happened in a game.
#[derive(Debug)]
pub enum Event<P: Rules> {
    /// It has begun.
    Began,
    /// The latest move was made from this state.
    MovedFrom(P::State),
    /// The player is at the goal.
    Won,
    /// A move was illegal.
    Refused {
        /// Its side.
        dir: Dir,
        /// Why.
        reason: P::Illegal,
    },
    /// A move was taken back.
    Undone,
    /// No move has been made.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// Every move was taken back.
    Restarted,
    /// The solver was asked for a hint.
    Hint(Result<Option<Hint<P>>, Limit>),
}

/// The way on from where the player stands.
#[derive(Debug)]
pub struct Hint<P: Rules> {
    /// The next move of the best route that was found.
    pub action: P::Move,
    /// The cost of that route.
    pub to_go: Cost,
    /// Whether that route is proven to be optimal.
    pub is_optimal: bool,
}

/// One game of one puzzle.
pub struct Game<P: Rules> {
    puzzle: P,
    options: P::Options,
    best: Outcome<Cost>,
    start: P::State,
    /// The moves made, and after the first `made` those that can be redone.
    moves: Vec<P::Move>,
    made: usize,
    state: P::State,
    cost: Cost,
    /// The route that hints follow while none is proven best.
    plan: Option<Plan<P>>,
}

/// Each search that gives up may find another route, so hints that did not keep to one could lead
/// round in circles.
struct Plan<P: Rules> {
    from: P::State,
    route: Route<P::Move>,
}

impl<P: Rules> Game<P> {
    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Its rule options.
    pub fn options(&self) -> P::Options {
        self.options
    }

    /// Where the game stands.
    pub fn moment(&self) -> Moment<'_, P> {
        Moment { state: &self.state, moves: &self.moves[..self.made] }
    }

    /// The cost of the moves so far.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The least cost from the start.
    pub fn best(&self) -> Outcome<Cost> {
        self.best.clone()
    }

    /// Takes back the latest move.
    pub fn undo(&mut self) -> Event<P> {
        let Some(made) = self.made.checked_sub(1) else { return Event::NothingToUndo };
        self.restart();
        for _ in 0..made {
            self.redo();
        }
        Event::Undone
    }

    /// Makes the move that was last taken back.
    pub fn redo(&mut self) -> Event<P> {
        let Some(&action) = self.moves.get(self.made) else { return Event::NothingToRedo };
        let Ok((after, cost)) = self.puzzle.apply(self.options, &self.state, action) else {
            unreachable!("the move was legal when it was first made")
        };
        let before = std::mem::replace(&mut self.state, after);
        self.made += 1;
        self.cost += cost;
        if self.is_won() { Event::Won } else { Event::MovedFrom(before) }
    }

    /// Takes back every move. They can be redone.
    pub fn restart(&mut self) -> Event<P> {
        self.state = self.start.clone();
        self.made = 0;
        self.cost = 0;
        Event::Restarted
    }

    fn is_won(&self) -> bool {
        self.puzzle.is_goal(&self.state)
    }
}

impl<P: Solve + Play> Game<P> {
    /// A game that begins where the best route does.
    pub fn new(puzzle: P, options: P::Options, budget: &Budget) -> Self {
        let best = puzzle.solve(options, budget).outcome;
        let start = best.as_ref().solved().and_then(|route| puzzle.start_at(options, route.start));
        let start = start.unwrap_or_else(|| puzzle.starts(options).swap_remove(0));
        Self {
            puzzle,
            options,
            best: best.map(|route| route.cost),
            state: start.clone(),
            start,
            moves: Vec::new(),
            made: 0,
            cost: 0,
            plan: None,
        }
    }

    /// Moves toward `dir`, or if `is_action` acts on that side.
    pub fn try_move(&mut self, dir: Dir, is_action: bool) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let action = P::move_for(&self.state, dir, is_action);
        if let Err(reason) = self.puzzle.apply(self.options, &self.state, action) {
            return Event::Refused { dir, reason };
        }
        self.moves.truncate(self.made);
        self.moves.push(action);
        self.redo()
    }

    /// Looks for the best way on.
    pub fn hint(&mut self, budget: &Budget) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let report = self.puzzle.solve_from(self.options, &self.state, budget);
        let mut found = report.outcome.into_result();
        let is_optimal = found.is_ok();
        let known = self.rest_of_plan().into_iter().chain(report.best_so_far);
        if !is_optimal && let Some(route) = known.min_by_key(|route| route.cost) {
            self.plan = Some(Plan { from: self.state.clone(), route: route.clone() });
            found = Ok(Some(route));
        }
        Event::Hint(found.map(|route| {
            let route = route?;
            Some(Hint { action: *route.moves.first()?, to_go: route.cost, is_optimal })
        }))
    }

    /// The plan from where the player stands, if that is on it.
    fn rest_of_plan(&self) -> Option<Route<P::Move>> {
        let Plan { from, route } = self.plan.as_ref()?;
        if *from == self.state {
            return Some(route.clone());
        }
        let steps = self.puzzle.replay(self.options, from, &route.moves).flatten();
        let (index, step) = steps.enumerate().find(|(_, step)| step.after == self.state)?;
        let moves = route.moves[index + 1..].to_vec();
        Some(Route::new(route.cost - step.total, P::position(&self.state), moves))
    }
}
