//! Why a puzzle has no route.

use grid_core::text::counted;
use grid_core::{Limit, Meter, Metered, Pos, Puzzle, Size, dijkstra};

use crate::scene::check_cells;

/// Why there is no route.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub(crate) reason: String,
    pub(crate) reached: Vec<Pos>,
}

impl Obstacle {
    /// The `reason` in sentences, and the cells of a board of `size` that can be reached. These are
    /// not kept if the board is too large to draw.
    pub fn new(reason: String, reached: impl IntoIterator<Item = Pos>, size: Size) -> Self {
        let is_drawn = check_cells(size.area()).is_ok();
        Self { reason, reached: if is_drawn { Vec::from_iter(reached) } else { Vec::new() } }
    }

    /// What the rules alone show: how far the player can get.
    pub(crate) fn of_reach<P: Puzzle>(
        puzzle: &P,
        options: P::Options,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let size = puzzle.size();
        let mut is_reached = Metered::filled(size.area(), false, meter)?;
        let mut positions = 0;
        // With no goal, the search takes every state once.
        let visit = |state: &P::State| {
            is_reached[size.index(P::position(state))] = true;
            positions += 1;
            false
        };
        let successors = |state: &P::State| dijkstra::moves_by_rules(puzzle, options, state);
        dijkstra::search(puzzle.starts(options), successors, visit, meter)?;

        let reason = match positions {
            1 => "There is no legal move.".to_owned(),
            _ => format!("You can reach {}, and none is the goal.", counted(positions, "position")),
        };
        let reached = size.positions().filter(|&pos| is_reached[size.index(pos)]);
        Ok(Self::new(reason, reached, size))
    }
}
