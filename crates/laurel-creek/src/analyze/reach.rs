//! What a player can get to.

use grid_core::{Limit, Meter, Pos};
use grid_lab::{Count, analysis};

use super::space::Moves;
use crate::solve::aside::try_within;
use crate::solve::river::{River, Stump};
use crate::solve::saturation::{self, Census};
use crate::solve::with_graph;
use crate::{Board, Metric, Options};

/// Up to about this many states are quicker to visit than to describe.
const MOST_VISITED: u64 = 10_000;

pub(crate) struct Reach {
    pub(crate) states: Count,
    #[cfg_attr(not(feature = "view"), expect(dead_code, reason = "only a walkthrough shows them"))]
    pub(crate) stumps: Vec<Pos>,
}

impl Reach {
    /// Counts every state. Unlike the solver, it does not leave out moves that are merely useless.
    pub(crate) fn new(
        board: &Board,
        options: Options,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut river = River::at_start(board, options.step_across);
        river.flood();
        let census = match try_within(MOST_VISITED, meter, |meter| visit_all(&river, meter))? {
            Some(census) => census,
            None => saturation::census(&river, meter)?,
        };
        let stumps = census.stumps.iter().map(|&stump| board.stumps()[usize::from(stump)]);
        Ok(Self { states: census.states, stumps: stumps.collect() })
    }
}

fn visit_all(river: &River, meter: &mut Meter<'_>) -> Result<Census, Limit> {
    with_graph!(river, Metric::Moves, |graph| {
        let mut moves = Moves::new(&graph);
        let states = analysis::flood(&mut moves, &[graph.start], meter)?.count();
        let stumps = moves.stood_on.iter().map(|stump| stump as Stump).collect();
        Ok(Census { states: Count::Exactly(states), stumps })
    })
}
