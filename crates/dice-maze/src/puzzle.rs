//! The puzzle's names.

use grid_core::{Puzzle, Size};

use crate::{Maze, Options};

impl Puzzle for Maze {
    const SLUG: &'static str = "dice-maze";
    const TITLE: &'static str = "Dice Maze";
    const ROW_CHARS: &'static str = "0123456-";

    fn unit(_: Options) -> &'static str {
        "roll"
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn given_name(&self) -> Option<&str> {
        Some(&self.name)
    }

    #[inline]
    fn effort(&self) -> usize {
        150 + 4 * self.size().area()
    }
}
