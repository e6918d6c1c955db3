//! The solver's insides, for the benchmarks and the tests. **None of this is a stable API.**

use grid_core::{Budget, Report, Route};

use crate::solve::graph::{Graph, Position};
use crate::solve::river::River;
use crate::solve::{refine, with_graph};
use crate::{Board, Metric, Move, Options};

const WORDS: usize = 64 / usize::BITS as usize;

/// A board whose states are 64 bits each.
pub struct Packed(Graph<WORDS>);

/// One such state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedState(Position<WORDS>);

impl Packed {
    /// `board` with all its gaps, if they fit.
    pub fn new(board: &Board) -> Option<Self> {
        let river = River::at_start(board, false);
        Graph::<WORDS>::fits(&river).then(|| Self(Graph::new(&river, Metric::Moves)))
    }

    /// The state before the first move.
    pub fn start(&self) -> PackedState {
        PackedState(self.0.start)
    }

    /// Whether the player is on `E`.
    #[inline]
    pub fn is_goal(&self, state: PackedState) -> bool {
        state.0.stump() == self.0.goal
    }

    /// Where each legal move leads.
    #[inline]
    pub fn moves(&self, state: PackedState) -> impl Iterator<Item = PackedState> {
        self.0.moves(state.0).map(|(_, to)| PackedState(to))
    }
}

/// Solves `board` by the search for large boards, whatever its size. The search first pauses to
/// build a pattern after `first_round` nodes, and the board is cut down first only if `simplifies`.
pub fn solve_as_large(
    board: &Board,
    options: Options,
    first_round: usize,
    simplifies: bool,
) -> Report<Route<Move>> {
    Budget::default().search(|meter| {
        let mut river = River::at_start(board, options.step_across);
        if simplifies && !river.simplify() {
            return Ok(None);
        }
        let found = with_graph!(&river, options.metric, |graph| refine::solve(
            &graph,
            first_round.max(1),
            meter
        ))?;
        Ok(found.map(|(cost, moves)| Route::new(cost, board.begin(), moves)))
    })
}
