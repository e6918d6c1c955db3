//! The solver's insides, for the benchmarks. **None of this is a stable API.**

use grid_core::{Budget, Report, Route};

use crate::solve::Wanted;
use crate::solve::graph::{self, Graph, Position};
pub use crate::solve::portfolio::Kind;
use crate::solve::portfolio::Schedule;
use crate::solve::river::River;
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
        let fits = graph::bits_needed(&river) <= 64;
        fits.then(|| Self(Graph::new(&river, Metric::Moves)))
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
        self.0.moves(state.0).map(|edge| PackedState(edge.to))
    }
}

/// The solver's answer, with one method left out of its portfolio.
pub fn solve_without(
    board: &Board,
    options: Options,
    budget: &Budget,
    left_out: Option<Kind>,
) -> Report<Route<Move>> {
    let schedule = Schedule::USUAL.without(left_out);
    budget.search_for_route(|meter| {
        let found = board.search(options, None, Wanted::Route, schedule, meter)?;
        Ok(found.map(|solution| solution.into_route(board.begin())))
    })
}
