//! Taking away the stumps and logs that a board does not need.

use grid_core::{Cost, Limit, Meter, Pos, Solve};
use grid_lab::generate::Spec;

use crate::{Board, Metric};

/// The fewest logs of a tight board for the toy. One plank, carried along a winding line of stumps,
/// is tight and long, but is no puzzle.
const LEAST_TOY_LOGS: usize = 2;
/// A route of this many moves or placements is long, and needs one log more for the same reason. A
/// placement takes about four moves.
const LONG_ROUTE_MOVES: Cost = 30;
const LONG_ROUTE_PLACEMENTS: Cost = 8;

/// Takes away one piece after another, for as long as the board still costs `cost`. Pieces whose
/// number the style fixes are left, and counted.
pub(super) fn tighten(
    board: &mut Board,
    spec: &Spec<Board>,
    cost: Cost,
    meter: &mut Meter<'_>,
) -> Result<usize, Limit> {
    // Without one stump a longer gap may open, and make another piece needless that was not.
    loop {
        let mut slack = 0;
        let mut has_changed = false;
        let stumps = board.stumps().to_vec().into_iter().map(Piece::Stump);
        let logs = Vec::from_iter(board.logs().map(|log| Piece::Log(board.ends(log))));
        for piece in stumps.chain(logs) {
            let Some(without) = piece.taken_from(board) else { continue };
            if without.find_cost(spec.options, meter)? != Some(cost) {
                continue;
            }
            let is_in_style = spec.style.stumps.is_none_or(|count| without.stumps().len() == count)
                && spec.style.logs.is_none_or(|count| without.logs().count() == count);
            if is_in_style {
                *board = without;
                has_changed = true;
            } else {
                slack += 1;
            }
        }
        if !has_changed {
            return Ok(slack + least_logs(spec, cost).saturating_sub(board.logs().count()));
        }
    }
}

/// The fewest logs that a tight board of this `cost` may have.
fn least_logs(spec: &Spec<Board>, cost: Cost) -> usize {
    let long_route = match spec.options.metric {
        Metric::Moves => LONG_ROUTE_MOVES,
        Metric::Placements => LONG_ROUTE_PLACEMENTS,
    };
    let chooses_toy_logs = spec.style.preset.is_some() && spec.style.logs.is_none();
    if chooses_toy_logs { LEAST_TOY_LOGS + usize::from(cost >= long_route) } else { 0 }
}

enum Piece {
    Stump(Pos),
    /// The log between these two stumps.
    Log([Pos; 2]),
}

impl Piece {
    fn taken_from(&self, board: &Board) -> Option<Board> {
        match *self {
            Piece::Stump(stump) => board.without_stump(stump),
            Piece::Log(ends) => {
                board.without_log(board.logs().find(|&log| board.ends(log) == ends)?)
            }
        }
    }
}
