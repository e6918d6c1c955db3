//! Where the latest log came from and went, found by walking a game's moves backward.

use grid_core::{Dir, Pos};
use grid_view::Moment;

use crate::gap::Gap;
use crate::{Board, Move};

/// The log that was last picked up.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub(super) from: Gap,
    /// There is none while it is still in hand.
    pub(super) to: Option<Gap>,
}

impl Board {
    pub(super) fn latest_handling(&self, moment: Moment<'_, Self>) -> Option<Handling> {
        let mut stump = moment.state.at();
        let mut to = None;
        for &action in moment.moves.iter().rev() {
            match action {
                Move::Walk(dir) => {
                    let [first, second] = self.ends(self.gap_beside(stump, dir.opposite()));
                    stump = if stump == first { second } else { first };
                }
                Move::PutDown(dir) => to = Some(self.gap_beside(stump, dir)),
                Move::PickUp(dir) => {
                    return Some(Handling { from: self.gap_beside(stump, dir), to });
                }
            }
        }
        None
    }

    /// The gap in which a legal move toward `dir` is made.
    pub(super) fn gap_beside(&self, stump: Pos, dir: Dir) -> Gap {
        let is_beside = |&gap: &Gap| self.side_toward(gap, stump) == Some(dir);
        self.gaps.iter().copied().find(is_beside).expect("a legal move is made in a gap")
    }
}
