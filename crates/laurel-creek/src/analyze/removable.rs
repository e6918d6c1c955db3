//! The pieces that can be taken away without changing the answer.

use grid_core::{Cost, Found, Limit, Meter, Solve};
use grid_lab::analysis;

use super::MOST_UNRATIONED_STUMPS;
use crate::solve::aside::try_within;
use crate::solve::river::River;
use crate::solve::saturation;
use crate::{Board, Options};

/// Diagrams suit a board if they refute it in this many states.
const QUICK_DISPROOF: u64 = 250_000;

/// Holds boards that lack a piece against the whole one.
pub(super) struct Comparison {
    options: Options,
    answer: Option<Cost>,
    /// Diagrams soon show that the whole board has no route, and so will soon decide those like it.
    tries_diagrams_first: bool,
}

impl Comparison {
    pub(super) fn new(
        board: &Board,
        options: Options,
        answer: Found<Cost>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let answer = answer?;
        let tries_diagrams_first = answer.is_none()
            && board.stumps().len() > MOST_UNRATIONED_STUMPS
            && has_route_by_diagrams(board, options, QUICK_DISPROOF, meter)? == Some(false);
        Ok(Self { options, answer, tries_diagrams_first })
    }

    /// Those of `pieces`, each with the board that lacks it, whose removal leaves the answer alone.
    pub(super) fn removable<T>(
        &self,
        pieces: impl Iterator<Item = (T, Option<Board>)>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<T>, Limit> {
        let mut removable = Vec::new();
        for (piece, without) in pieces {
            if let Some(board) = without
                && analysis::part(meter, |meter| self.has_same_answer(&board, meter))?
            {
                removable.push(piece);
            }
        }
        Ok(removable)
    }

    fn has_same_answer(&self, board: &Board, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        if self.tries_diagrams_first
            && let Some(has_route) =
                has_route_by_diagrams(board, self.options, 4 * QUICK_DISPROOF, meter)?
        {
            return Ok(!has_route);
        }
        Ok(board.find_cost(self.options, meter)? == self.answer)
    }
}

/// Whether there is a route, if diagrams can tell within `states`.
fn has_route_by_diagrams(
    board: &Board,
    options: Options,
    states: u64,
    meter: &mut Meter<'_>,
) -> Found<bool> {
    let mut river = River::at_start(board, options.step_across);
    if !river.simplify() {
        return Ok(Some(false));
    }
    try_within(states, meter, |meter| saturation::has_route(&river, meter))
}
