//! The rules, one step at a time.

use grid_core::{Cost, Dir, Pos, Rules};

use crate::{Cell, Level};

/// Seconds for a sideways step from a cell directly above a wall.
pub(crate) const WALK_SECONDS: Cost = 3;
/// Seconds for any other step, unless it leaves a door.
pub(crate) const CLIMB_SECONDS: Cost = 5;

/// The door to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Start {
    /// Whichever is faster; on a tie, the first.
    #[default]
    Either,
    /// The first door in reading order.
    First,
    /// The second door in reading order.
    Second,
}

/// The choices that the rules leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Options {
    /// The door to start from.
    pub start: Start,
}

impl Options {
    /// Sets the door to start from.
    #[must_use]
    pub fn start(self, start: Start) -> Self {
        Self { start }
    }
}

/// Where the player is, and which door they are making for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    at: Pos,
    goal: Pos,
}

impl State {
    /// Where the player is.
    #[must_use]
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The door that ends the game.
    #[must_use]
    pub fn goal(&self) -> Pos {
        self.goal
    }
}

/// Why a step may not be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The step leaves the map.
    #[error("that is off the map")]
    OffMap,
    /// The step is into a wall.
    #[error("there is a wall in the way")]
    Wall,
    /// The step is into air that is not directly above a wall.
    #[error("there is no floor or ladder there")]
    NoFooting,
    /// The step is up or down, and not along a ladder.
    #[error("going up or down needs a ladder at one end, and a ladder or a door at the other")]
    NoLadder,
    /// The player is already in the door that they were making for.
    #[error("the game ended at the other door")]
    Finished,
}

impl Level {
    /// Whether `pos` is directly above a wall.
    pub(crate) fn has_floor(&self, pos: Pos) -> bool {
        self.cell(Pos::new(pos.row + 1, pos.col)) == Cell::Wall
    }

    /// Whether the player can be at `pos`.
    pub(crate) fn is_place(&self, pos: Pos) -> bool {
        match self.cell(pos) {
            Cell::Ladder | Cell::Door => true,
            Cell::Air => self.has_floor(pos),
            Cell::Wall => false,
        }
    }
}

impl Rules for Level {
    type Options = Options;
    type State = State;
    type Move = Dir;
    type Illegal = Illegal;

    const MOVES: &'static [Dir] = &Dir::ALL;

    fn starts(&self, options: Options) -> Vec<State> {
        let [first, second] = self.doors();
        let forth = State { at: first, goal: second };
        let back = State { at: second, goal: first };
        match options.start {
            Start::Either => vec![forth, back],
            Start::First => vec![forth],
            Start::Second => vec![back],
        }
    }

    fn position(state: &State) -> Pos {
        state.at
    }

    fn is_goal(&self, state: &State) -> bool {
        state.at == state.goal
    }

    fn apply(&self, _: Options, state: &State, dir: Dir) -> Result<(State, Cost), Illegal> {
        use Cell::{Door, Ladder, Wall};

        if self.is_goal(state) {
            return Err(Illegal::Finished);
        }
        let to = self.size().step(state.at, dir).ok_or(Illegal::OffMap)?;
        let here = self.cell(state.at);
        let there = self.cell(to);
        let can_climb = matches!((here, there), (Ladder, Ladder | Door) | (Door, Ladder));
        if there == Wall {
            return Err(Illegal::Wall);
        } else if !dir.is_sideways() && !can_climb {
            return Err(Illegal::NoLadder);
        } else if !self.is_place(to) {
            return Err(Illegal::NoFooting);
        }
        let seconds = if here == Door {
            0
        } else if dir.is_sideways() && self.has_floor(state.at) {
            WALK_SECONDS
        } else {
            CLIMB_SECONDS
        };
        Ok((State { at: to, ..*state }, seconds))
    }
}
