//! Taking away the stumps and logs that a board does not need.

use grid_core::{Cost, Limit, Meter, Pos, Solve};
use grid_lab::generate::{Spec, Tightened};

use crate::{Board, Metric};

/// Takes away one piece after another, for as long as the board still costs `cost`. Pieces whose
/// number the style fixes are left, and counted.
pub(super) fn tighten(
    mut board: Board,
    spec: &Spec<Board>,
    cost: Cost,
    meter: &mut Meter<'_>,
) -> Result<Tightened<Board>, Limit> {
    // Without one stump a longer gap may open, and make another piece needless that was not.
    loop {
        let mut slack = 0;
        let mut has_changed = false;
        let stumps = board.stumps().to_vec().into_iter().map(Piece::Stump);
        let logs = Vec::from_iter(board.logs().map(|log| Piece::Log(board.ends(log))));
        for piece in stumps.chain(logs) {
            let Some(without) = piece.taken_from(&board) else { continue };
            if without.find_cost(spec.options, meter)? != Some(cost) {
                continue;
            }
            let is_in_style = spec.style.stumps.is_none_or(|count| without.stumps().len() == count)
                && spec.style.logs.is_none_or(|count| without.logs().count() == count);
            if is_in_style {
                board = without;
                has_changed = true;
            } else {
                slack += 1;
            }
        }
        if !has_changed {
            slack += least_logs(spec, cost).saturating_sub(board.logs().count());
            return Ok(Tightened { puzzle: board, slack });
        }
    }
}

/// The fewest logs that a tight board for the toy may have. One plank, carried along a winding line
/// of stumps, is tight and long, but is no puzzle.
fn least_logs(spec: &Spec<Board>, cost: Cost) -> usize {
    let long_route = if spec.options.metric == Metric::Moves { 30 } else { 8 };
    match (spec.style.preset, spec.style.logs) {
        (Some(_), None) if cost >= long_route => 3,
        (Some(_), None) => 2,
        _ => 0,
    }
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
