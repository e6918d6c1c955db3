//! Playing: undo, redo and hints, written once for every puzzle.
//!
//! Nothing here knows a keyboard or a language. A front end turns its input into [`Key`]s, and
//! each [`Event`] into words.

mod player;

use grid_core::{Budget, Cost, Dir, Limit, Outcome, Rules, Solve};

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
    /// The next move of an optimal route.
    pub action: P::Move,
    /// The cost of that route.
    pub to_go: Cost,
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
    pub fn hint(&self, budget: &Budget) -> Event<P> {
        if self.is_won() {
            return Event::Won;
        }
        let found = self.puzzle.solve_from(self.options, &self.state, budget).outcome.into_result();
        Event::Hint(found.map(|route| {
            let route = route?;
            Some(Hint { action: *route.moves.first()?, to_go: route.cost })
        }))
    }
}
