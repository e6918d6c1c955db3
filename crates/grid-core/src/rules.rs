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

    /// The state after a move, and the move's cost.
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
        let mut now = Some((start.clone(), 0));
        moves.iter().enumerate().map_while(move |(index, &action)| {
            let (before, spent) = now.take()?;
            Some(match self.apply(options, &before, action) {
                Ok((after, cost)) => {
                    now = Some((after.clone(), spent + cost));
                    Ok(Step { action, after, cost, total: spent + cost })
                }
                Err(reason) => Err(Misstep { index, at: Self::position(&before), reason }),
            })
        })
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
