//! What shared code calls a maze.

use grid_core::{Describe, Parse, Size};

use crate::{Maze, Options, Square};

impl Describe for Maze {
    const SLUG: &'static str = "dice-maze";
    const TITLE: &'static str = "Dice Maze";

    fn noun() -> &'static str {
        Self::NOUN
    }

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
    fn bytes(&self) -> usize {
        self.name.len() + self.size().area() * size_of::<Square>()
    }

    #[inline]
    fn effort(&self) -> usize {
        150 + 4 * self.size().area()
    }
}
