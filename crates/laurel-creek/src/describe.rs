//! What shared code calls a board.

use grid_core::{Describe, Parse, Size};

use crate::{Board, Metric, Options};

/// A board with more gaps than about this is a batch of work by itself.
const MOST_DOUBLINGS: usize = 20;

impl Describe for Board {
    const SLUG: &'static str = "laurel-creek";

    fn noun() -> &'static str {
        Self::NOUN
    }

    fn unit(options: Options) -> &'static str {
        match options.metric {
            Metric::Moves => "move",
            Metric::Placements => "placement",
        }
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    /// Each gap nearly doubles the states.
    fn effort(&self) -> usize {
        2000 + (1 << (self.gaps.len() * 7 / 8).min(MOST_DOUBLINGS))
    }
}
