//! A maze: its name, its squares, and where and how the die starts.

use std::fmt;

use compact_str::CompactString;
use grid_core::{Grid, Pos, Size};

use crate::{Die, Face};

/// One square of a maze. It prints as the contest writes it.
///
/// The die may roll onto a numbered square when that face is on top before the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "the names are the numbers")]
pub enum Square {
    /// `0`: the die may never roll here.
    Hole,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    /// `-1`: the die may always roll here.
    Star,
}

impl Square {
    const ALL: [Square; 8] = {
        use Square::{Five, Four, Hole, One, Six, Star, Three, Two};
        [Hole, One, Two, Three, Four, Five, Six, Star]
    };

    /// The square that the contest writes as `value`, if there is one.
    #[must_use]
    pub const fn new(value: i64) -> Option<Square> {
        if matches!(value, -1..=6) { Some(Square::ALL[value as usize % 8]) } else { None }
    }

    /// The number that the contest writes for it.
    #[must_use]
    pub const fn value(self) -> i8 {
        if matches!(self, Square::Star) { -1 } else { self as i8 }
    }

    /// `a hole`, `a star` or its number.
    pub(crate) fn in_words(self) -> String {
        match self {
            Square::Hole => "a hole".to_owned(),
            Square::Star => "a star".to_owned(),
            number => number.to_string(),
        }
    }

    /// The face that it shows, unless it is a hole or a star.
    #[must_use]
    pub const fn face(self) -> Option<Face> {
        Face::new(self as u8)
    }
}

impl From<Face> for Square {
    fn from(face: Face) -> Self {
        Square::ALL[usize::from(face.pips())]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// Why some values are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidMaze {
    /// It does not fit in [`Maze::MAX_SIZE`].
    #[error("the maze is over the limit of {}", Maze::MAX_SIZE)]
    TooLarge,
    /// The start is not one of its squares.
    #[error("the start is off the map")]
    StartOutside,
    /// The goal is not one of its squares.
    #[error("the goal is off the map")]
    GoalOutside,
    /// The name could not be read back from a file.
    #[error("a name is one line of text, has no blanks around it, and is not `END`")]
    Name,
}

/// A maze. It prints as the contest writes one, without the `END` that closes a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::storage::StoredMaze", into = "crate::storage::StoredMaze")
)]
pub struct Maze {
    pub(crate) name: CompactString,
    pub(crate) squares: Grid<Square>,
    pub(crate) start: Pos,
    pub(crate) die: Die,
    pub(crate) goal: Option<Goal>,
}

/// A goal's place, in few enough bytes that a maze is no larger for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goal {
    row: u16,
    col: u16,
}

impl Goal {
    /// The goal at `pos`, which is within [`Maze::MAX_SIZE`].
    pub(crate) fn at(pos: Pos) -> Self {
        Self { row: pos.row as u16, col: pos.col as u16 }
    }
}

impl Maze {
    /// The largest maze.
    pub const MAX_SIZE: Size = Size::new(5_000, 5_000);
    /// The largest maze in the contest.
    pub const CONTEST_SIZE: Size = Size::new(10, 10);

    /// A maze whose die begins at `start`, lying as `die`.
    pub fn new(
        name: impl Into<String>,
        squares: Grid<Square>,
        start: Pos,
        die: Die,
    ) -> Result<Self, InvalidMaze> {
        let name = CompactString::from(name.into());
        if !squares.size().fits(Self::MAX_SIZE) {
            Err(InvalidMaze::TooLarge)
        } else if !squares.size().contains(start) {
            Err(InvalidMaze::StartOutside)
        } else if matches!(&*name, "" | "END")
            || name.trim() != name
            || name.contains(['\n', '\r', '\0'])
        {
            Err(InvalidMaze::Name)
        } else {
            Ok(Self { name, squares, start, die, goal: None })
        }
    }

    /// The same maze, whose route ends on first rolling onto `goal`. The start is then an ordinary
    /// square.
    ///
    /// ```
    /// use dice_maze::{Budget, Maze, Options, Pos, Solve};
    ///
    /// let maze: Maze = "A 1 3 1 1 1 2 -1 1 4 END".parse()?;
    /// let maze = maze.with_goal(Pos::new(0, 2))?;
    /// assert_eq!(maze, "A 1 3 1 1 1 2 -1 1 4G END".parse()?);
    /// assert_eq!(maze.least_cost(Options::default(), &Budget::default()).outcome.solved(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_goal(self, goal: Pos) -> Result<Self, InvalidMaze> {
        if self.size().contains(goal) {
            Ok(Self { goal: Some(Goal::at(goal)), ..self })
        } else {
            Err(InvalidMaze::GoalOutside)
        }
    }

    /// Its goal square, if it has one.
    #[inline]
    #[must_use]
    pub fn goal(&self) -> Option<Pos> {
        self.goal.map(|Goal { row, col }| Pos::new(row.into(), col.into()))
    }

    /// The square on which a route ends.
    #[inline]
    pub(crate) fn target(&self) -> Pos {
        self.goal().unwrap_or(self.start)
    }

    pub(crate) fn stars(&self) -> impl Iterator<Item = Pos> {
        self.squares.iter().filter(|&(_, &square)| square == Square::Star).map(|(pos, _)| pos)
    }

    /// Its name, exactly as it was given. It may hold control characters.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its rows and columns.
    #[must_use]
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// Its squares.
    #[must_use]
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    /// Where the die begins, and must return unless there is a [goal](Self::goal).
    #[must_use]
    pub fn start(&self) -> Pos {
        self.start
    }

    /// How the die lies at the start.
    #[must_use]
    pub fn die(&self) -> Die {
        self.die
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.size();
        let [row, col] = self.start.one_based();
        writeln!(f, "{}", self.name)?;
        writeln!(f, "{rows} {cols} {row} {col} {} {}", self.die.top(), self.die.front())?;
        for (pos, square) in self.squares.iter() {
            let separator = if pos.col + 1 == cols { '\n' } else { ' ' };
            let mark = if self.goal() == Some(pos) { "G" } else { "" };
            write!(f, "{square}{mark}{separator}")?;
        }
        Ok(())
    }
}
