//! The pieces that can be taken away without changing the answer.

use grid_core::{Found, Limit, Meter, Pos, Route, Rules};
use grid_lab::analysis;

use super::MOST_UNRATIONED_STUMPS;
use crate::solve::aside::try_within;
use crate::solve::river::River;
use crate::solve::saturation;
use crate::{Board, Move, Options};

/// Diagrams suit a board if they refute it in this many states.
const QUICK_DISPROOF: u64 = 250_000;

/// Holds boards that lack a piece against the whole one.
pub(super) struct Comparison {
    options: Options,
    /// How many logs the whole board has.
    logs: usize,
    /// The two ends of each of its gaps.
    gaps: Vec<[Pos; 2]>,
    /// A best route on the whole board.
    route: Option<Route<Move>>,
    /// Diagrams soon show that the whole board has no route, and so will soon decide those like it.
    tries_diagrams_first: bool,
}

impl Comparison {
    pub(super) fn new(
        board: &Board,
        options: Options,
        route: Found<Route<Move>>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let route = route?;
        let tries_diagrams_first = route.is_none()
            && board.stumps().len() > MOST_UNRATIONED_STUMPS
            && has_route_by_diagrams(board, options, QUICK_DISPROOF, meter)? == Some(false);
        let river = River::at_start(board, options.step_across);
        let gaps = river.links.iter().map(|link| board.ends(link.gap)).collect();
        Ok(Self { options, logs: board.logs().count(), gaps, route, tries_diagrams_first })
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
        if self.has_no_new_route(board) && self.still_wins(board) {
            return Ok(true);
        }
        if self.tries_diagrams_first
            && let Some(has_route) =
                has_route_by_diagrams(board, self.options, 4 * QUICK_DISPROOF, meter)?
        {
            return Ok(!has_route);
        }
        board.costs_just(self.route.as_ref().map(|route| route.cost), self.options, meter)
    }

    /// Whether every route on `board` is plainly one on the whole: no log is missing, and no gap that
    /// can be used is new.
    fn has_no_new_route(&self, board: &Board) -> bool {
        if board.logs().count() != self.logs {
            return false;
        }
        let mut river = River::at_start(board, self.options.step_across);
        river.flood();
        river.links.iter().all(|link| self.gaps.contains(&board.ends(link.gap)))
    }

    /// Whether the whole board's best route, if it has one, wins on `board` too.
    fn still_wins(&self, board: &Board) -> bool {
        self.route.as_ref().is_none_or(|route| {
            board.check_route(self.options, route.start, route.moves.iter().copied())
                == Ok(route.cost)
        })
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
