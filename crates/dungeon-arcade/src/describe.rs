//! What shared code calls a level.

use grid_core::{Describe, Parse, Size};

use crate::{Level, Options};

impl Describe for Level {
    const SLUG: &'static str = "dungeon-arcade";
    const TITLE: &'static str = "Dungeon Arcade";

    fn noun() -> &'static str {
        Self::NOUN
    }

    fn unit(_: Options) -> &'static str {
        "second"
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn effort(&self) -> usize {
        500 + self.size().area().saturating_mul(8)
    }
}
