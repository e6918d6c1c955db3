//! The rules, one roll at a time.

use grid_core::{Cost, Dir, Pos, Rules};

use crate::{Die, Face, Maze, Square};

/// The choices that the rules leave open. Dice Maze has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Options {}

/// Where the die is and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    at: Pos,
    die: Die,
    /// Whether the die has yet to leave a start that it must come back to.
    pub(crate) must_leave: bool,
}

impl State {
    /// The die's square.
    #[must_use]
    pub fn at(&self) -> Pos {
        self.at
    }

    /// How the die lies.
    #[must_use]
    pub fn die(&self) -> Die {
        self.die
    }
}

/// Why a roll may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The roll leaves the map.
    #[error("that is off the map")]
    OffMap,
    /// The square is a hole.
    #[error("that square is a hole")]
    Hole,
    /// The square shows another number than the top of the die.
    #[error("that square shows {square}, and the top of the die shows {top}")]
    Mismatch {
        /// The square's number.
        square: Face,
        /// The top face before the roll.
        top: Face,
    },
    /// The die has already come back.
    #[error("the route ended when the die first came back to the start")]
    Finished,
    /// The die is already on the goal square.
    #[error("the route ended when the die first came to the goal")]
    Arrived,
}

impl Die {
    /// The die after it tips over toward `dir`.
    #[must_use]
    #[inline]
    pub fn rolled(self, dir: Dir) -> Die {
        let (top, front) = match dir {
            Dir::Up => (self.front(), self.top().opposite()),
            Dir::Down => (self.front().opposite(), self.top()),
            Dir::Left => (self.right(), self.front()),
            Dir::Right => (self.right().opposite(), self.front()),
        };
        Die::new(top, front).expect("a roll keeps neighbouring faces neighbours")
    }
}

impl Rules for Maze {
    type Options = Options;
    type State = State;
    type Move = Dir;
    type Illegal = Illegal;

    const MOVES: &'static [Dir] = &Dir::ALL;

    fn starts(&self, _: Options) -> Vec<State> {
        vec![State { at: self.start, die: self.die, must_leave: self.target() == self.start }]
    }

    fn position(state: &State) -> Pos {
        state.at
    }

    fn is_goal(&self, state: &State) -> bool {
        !state.must_leave && state.at == self.target()
    }

    #[inline]
    fn apply(&self, _: Options, state: &State, dir: Dir) -> Result<(State, Cost), Illegal> {
        if self.is_goal(state) {
            return Err(if self.goal.is_some() { Illegal::Arrived } else { Illegal::Finished });
        }
        let at = self.size().step(state.at, dir).ok_or(Illegal::OffMap)?;
        let top = state.die.top();
        match (self.squares[at], self.squares[at].face()) {
            (Square::Hole, _) => Err(Illegal::Hole),
            (_, Some(square)) if square != top => Err(Illegal::Mismatch { square, top }),
            _ => Ok((State { at, die: state.die.rolled(dir), must_leave: false }, 1)),
        }
    }
}
