//! What a move does.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::{Cost, Pos};

/// A puzzle's rules, one move at a time, written to be plainly right and not to be fast.
///
/// A state belongs to the puzzle that gave it. A method that is passed another puzzle's state may
/// panic, or answer nonsense.
pub trait Rules: Sized {
    /// The choices that the rules leave open.
    type Options: Copy + Debug + Default + Send + Sync;
    /// A position in a game.
    type State: Clone + Debug + Eq + Hash + Send + Sync;
    /// One move. It prints and parses in the notation of the JSON format.
    type Move: Copy + Debug + Display + Eq + FromStr + Send + Sync + 'static;
    /// Why a move may not be made.
    type Illegal: std::error::Error;

    /// Every move, legal or not.
    const MOVES: &'static [Self::Move];

    /// The states in which a game may begin: at least one.
    fn starts(&self, options: Self::Options) -> Vec<Self::State>;

    /// Where the player is.
    fn position(state: &Self::State) -> Pos;

    /// Whether the game is won.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The state after a move, and the move's cost. A game ends at its goal: no move follows.
    fn apply(
        &self,
        options: Self::Options,
        state: &Self::State,
        action: Self::Move,
    ) -> Result<(Self::State, Cost), Self::Illegal>;

    /// The state that begins a game at `pos`, if one may begin there.
    fn start_at(&self, options: Self::Options, pos: Pos) -> Option<Self::State> {
        self.starts(options).into_iter().find(|state| Self::position(state) == pos)
    }

    /// Every state that one legal move leads to, with the move's cost.
    fn successors(
        &self,
        options: Self::Options,
        state: &Self::State,
    ) -> impl Iterator<Item = (Self::State, Cost)> {
        Self::MOVES.iter().filter_map(move |&action| self.apply(options, state, action).ok())
    }

    /// Makes `moves` in turn. The steps end after the first illegal one.
    fn replay(
        &self,
        options: Self::Options,
        start: &Self::State,
        moves: &[Self::Move],
    ) -> impl Iterator<Item = Result<Step<Self>, Misstep<Self::Illegal>>> {
        let mut now = Some(start.clone());
        let mut total = 0;
        moves.iter().enumerate().map_while(move |(index, &action)| {
            let before = now.take()?;
            Some(match self.apply(options, &before, action) {
                Ok((after, cost)) => {
                    now = Some(after.clone());
                    total += cost;
                    Ok(Step { action, after, cost, total })
                }
                Err(reason) => Err(Misstep { index, at: Self::position(&before), reason }),
            })
        })
    }

    /// The cost of making `moves` from `start`, if they are all legal and end at the goal. The
    /// route is optimal if that is the [least cost](crate::Solve::least_cost).
    fn check_route(
        &self,
        options: Self::Options,
        start: Pos,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<Cost, RouteError<Self::Illegal>> {
        let mut state = self.start_at(options, start).ok_or(RouteError::NoSuchStart(start))?;
        let mut total = 0;
        for (index, action) in moves.into_iter().enumerate() {
            let misstep = |reason| Misstep { index, at: Self::position(&state), reason };
            let (after, cost) = self.apply(options, &state, action).map_err(misstep)?;
            state = after;
            total += cost;
        }
        if self.is_goal(&state) {
            Ok(total)
        } else {
            Err(RouteError::ShortOfGoal(Self::position(&state)))
        }
    }
}

/// A move that has been made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step<P: Rules> {
    /// The move.
    pub action: P::Move,
    /// The state that it led to.
    pub after: P::State,
    /// Its cost.
    pub cost: Cost,
    /// The cost of all the moves so far.
    pub total: Cost,
}

impl<P: Rules> Step<P> {
    /// The step in which `action` led to `after`, and cost `cost` of `total`.
    pub fn new(action: P::Move, after: P::State, cost: Cost, total: Cost) -> Self {
        Self { action, after, cost, total }
    }
}

/// The first illegal move of a route.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("move {}, from {at}, is illegal: {reason}", index + 1)]
#[non_exhaustive]
pub struct Misstep<E> {
    /// How many moves came before it.
    pub index: usize,
    /// Where the player was.
    pub at: Pos,
    /// Why it may not be made.
    pub reason: E,
}

/// Why some moves are not a route.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError<E> {
    /// No game begins here.
    #[error("a route cannot start at {0}")]
    NoSuchStart(Pos),
    /// One of the moves is illegal.
    #[error(transparent)]
    Illegal(#[from] Misstep<E>),
    /// The moves end here, which is not the goal.
    #[error("the route stops at {0}, short of the goal")]
    ShortOfGoal(Pos),
}
