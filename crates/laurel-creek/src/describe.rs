//! What shared code calls a board.

use grid_core::{Describe, Parse, Pos, Size};

use crate::board::notation::name_of_peg;
use crate::{Board, Metric, Options};

/// A board with more gaps than about this is a batch of work by itself.
const MOST_DOUBLINGS: usize = 20;

impl Describe for Board {
    const SLUG: &'static str = "laurel-creek";
    const TITLE: &'static str = "Laurel Creek";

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

    fn size_name(&self) -> String {
        let Size { rows, cols } = self.size();
        match self.pitch() {
            1 => self.size().to_string(),
            pitch => format!("{} pegs", Size::new(rows.div_ceil(pitch), cols.div_ceil(pitch))),
        }
    }

    fn place_name(&self, pos: Pos) -> String {
        if self.is_card() {
            return name_of_peg(pos).to_string();
        }
        Pos::new(pos.row / self.pitch(), pos.col / self.pitch()).to_string()
    }

    fn given_name(&self) -> Option<&str> {
        self.title()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    /// Each gap nearly doubles the states.
    fn effort(&self) -> usize {
        2000 + (1 << (self.gaps.len() * 7 / 8).min(MOST_DOUBLINGS))
    }
}
