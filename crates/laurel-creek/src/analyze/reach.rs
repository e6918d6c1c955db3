//! What a player can get to.

use grid_core::{Limit, Meter, Pos};
use grid_lab::analysis;

use super::space::Moves;
use crate::solve::river::River;
use crate::solve::with_graph;
use crate::{Board, Metric, Options};

pub(crate) struct Reach {
    pub(crate) states: u64,
    #[cfg_attr(not(feature = "view"), expect(dead_code, reason = "only a story shows them"))]
    pub(crate) stumps: Vec<Pos>,
}

impl Reach {
    /// Visits every state. Unlike the solver, it does not leave out moves that are merely useless.
    pub(crate) fn new(
        board: &Board,
        options: Options,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut river = River::at_start(board, options.step_across);
        river.flood();
        meter.scoped(|meter| {
            with_graph!(&river, Metric::Moves, |graph| {
                let mut moves = Moves::new(&graph);
                let states = analysis::flood(&mut moves, &[graph.start], meter)?.count();
                let stumps = moves.stood_on.iter().map(|stump| board.stumps()[stump]).collect();
                Ok(Self { states, stumps })
            })
        })
    }
}
