//! The rules, one move at a time, on a plain grid of cells.

use std::fmt;
use std::str::FromStr;

use grid_core::{Cost, Dir, Grid, Pos, Rules, UnknownMove};

use crate::{Board, Cell};

/// What is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Metric {
    /// Every move, as the contest counts.
    #[default]
    Moves,
    /// Only logs put down, as River Crossing counts.
    Placements,
}

impl Metric {
    /// `moves` or `placements`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Metric::Moves => "moves",
            Metric::Placements => "placements",
        }
    }
}

/// The choices that the rules leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Options {
    /// What is counted.
    pub metric: Metric,
    /// Whether one may step between two stumps that touch.
    pub step_across: bool,
}

impl Options {
    /// Sets what is counted.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Sets whether one may step between two stumps that touch.
    #[must_use]
    pub fn step_across(self, step_across: bool) -> Self {
        Self { step_across, ..self }
    }
}

/// One move. It prints and parses as `L`, `+L` or `-L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Walk along the log on this side.
    Walk(Dir),
    /// Pick up the log on this side.
    PickUp(Dir),
    /// Put the carried log down on this side.
    PutDown(Dir),
}

impl Move {
    /// The side of the stump that it is made on.
    #[must_use]
    pub const fn dir(self) -> Dir {
        let (Move::Walk(dir) | Move::PickUp(dir) | Move::PutDown(dir)) = self;
        dir
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Walk(dir) => write!(f, "{dir}"),
            Move::PickUp(dir) => write!(f, "+{dir}"),
            Move::PutDown(dir) => write!(f, "-{dir}"),
        }
    }
}

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        match text.split_at_checked(1) {
            Some(("+", dir)) => dir.parse().map(Move::PickUp),
            Some(("-", dir)) => dir.parse().map(Move::PutDown),
            _ => text.parse().map(Move::Walk),
        }
    }
}

/// Where the logs are, where the player is, and what they carry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    grid: Grid<Cell>,
    at: Pos,
    carried: Option<usize>,
}

impl State {
    /// The board as it now lies.
    #[must_use]
    pub fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// The player's stump.
    #[must_use]
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The length of the carried log, in cells.
    #[must_use]
    pub fn carried(&self) -> Option<usize> {
        self.carried
    }

    /// The next stump on one side, and the cells on the way to it.
    pub(crate) fn look(&self, dir: Dir) -> Option<(Pos, impl Iterator<Item = Pos> + Clone)> {
        let ray = self.grid.size().ray(self.at, dir);
        let stump = ray.clone().find(|&pos| self.grid[pos].is_stump())?;
        Some((stump, ray.take_while(move |&pos| pos != stump)))
    }

    fn refilled(
        &self,
        gap: impl Iterator<Item = Pos>,
        cell: Cell,
        carried: Option<usize>,
    ) -> State {
        let mut grid = self.grid.clone();
        for pos in gap {
            grid[pos] = cell;
        }
        State { grid, at: self.at, carried }
    }
}

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// There is no stump on that side.
    #[error("there is no stump that way")]
    NoStump,
    /// No log joins the two stumps.
    #[error("there is no log on that side")]
    NoLog,
    /// The stumps touch, and [`Options::step_across`] is off.
    #[error("those stumps touch, so there is no log to walk on")]
    Touching,
    /// The player already carries a log.
    #[error("you are already carrying a log")]
    HandsFull,
    /// The player carries no log.
    #[error("you are not carrying a log")]
    HandsEmpty,
    /// The log would not fill the gap exactly.
    #[error("the log's length is {log}, and the gap's is {gap}")]
    WrongLength {
        /// The log's length, in cells.
        log: usize,
        /// The gap's length, in cells.
        gap: usize,
    },
    /// The gap is not open water.
    #[error("there is wood in the way")]
    Blocked,
    /// The player is already on `E`.
    #[error("the game ended at E")]
    Finished,
}

impl Rules for Board {
    type Options = Options;
    type State = State;
    type Move = Move;
    type Illegal = Illegal;

    const MOVES: &'static [Move] = &{
        use Dir::{Down, Left, Right, Up};
        use Move::{PickUp, PutDown, Walk};
        [
            Walk(Up),
            Walk(Down),
            Walk(Left),
            Walk(Right),
            PickUp(Up),
            PickUp(Down),
            PickUp(Left),
            PickUp(Right),
            PutDown(Up),
            PutDown(Down),
            PutDown(Left),
            PutDown(Right),
        ]
    };

    fn starts(&self, _: Options) -> Vec<State> {
        vec![State { grid: self.grid().clone(), at: self.begin(), carried: None }]
    }

    fn position(state: &State) -> Pos {
        state.at
    }

    fn is_goal(&self, state: &State) -> bool {
        state.at == self.end()
    }

    fn apply(
        &self,
        options: Options,
        state: &State,
        action: Move,
    ) -> Result<(State, Cost), Illegal> {
        if self.is_goal(state) {
            return Err(Illegal::Finished);
        }
        let wood = Cell::wood(action.dir());
        let (stump, gap) = state.look(action.dir()).ok_or(Illegal::NoStump)?;
        let len = gap.clone().count();
        let is_all = |cell| gap.clone().all(|pos| state.grid[pos] == cell);
        let has_log = len > 0 && is_all(wood);
        let next = match (action, state.carried) {
            (Move::Walk(_), _) if len == 0 && !options.step_across => Err(Illegal::Touching),
            (Move::Walk(_), _) if len == 0 || has_log => Ok(State { at: stump, ..state.clone() }),
            (Move::PickUp(_), Some(_)) => Err(Illegal::HandsFull),
            (Move::PickUp(_), None) if has_log => Ok(state.refilled(gap, Cell::Water, Some(len))),
            (Move::Walk(_) | Move::PickUp(_), _) => Err(Illegal::NoLog),
            (Move::PutDown(_), None) => Err(Illegal::HandsEmpty),
            (Move::PutDown(_), Some(log)) if log != len => {
                Err(Illegal::WrongLength { log, gap: len })
            }
            (Move::PutDown(_), Some(_)) if is_all(Cell::Water) => {
                Ok(state.refilled(gap, wood, None))
            }
            (Move::PutDown(_), Some(_)) => Err(Illegal::Blocked),
        }?;
        let counts = options.metric == Metric::Moves || matches!(action, Move::PutDown(_));
        Ok((next, counts.into()))
    }
}
