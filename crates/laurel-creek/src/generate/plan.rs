//! The choices about a board that stay fixed while it is designed.

use grid_core::{Cost, Pos, Size};
use grid_lab::Rng;
use grid_lab::design::impossible_size;

use super::{Preset, Style};
use crate::Board;

/// River Crossing's pegs, with a cell between neighbours.
const TOY_SIZE: Size = Size::new(13, 9);
const TOY_STUMPS: usize = 20;
/// The toy's planks, in cells.
const TOY_LOGS: [u8; 6] = [1, 1, 3, 3, 5, 5];

/// Where stumps may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pegs {
    /// In every so many rows and columns. Few lengths of gap occur, so logs fit in many places.
    Lattice(usize),
    /// On one colour of a chessboard, which holds the most stumps.
    Chessboard,
    Anywhere,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) size: Size,
    pub(super) stumps: usize,
    pub(super) logs: Option<usize>,
    pub(super) is_toy: bool,
    pegs: Pegs,
}

impl Plan {
    /// A plan in `style`, which is possible, for a route of about `moves` moves or more.
    pub(super) fn new(style: &Style, moves: Cost, rng: &mut Rng) -> Self {
        let is_toy = style.preset == Some(Preset::RiverCrossing);
        let is_hard = moves >= 40;
        let for_logs = style
            .logs
            .map_or(2, |logs| (2..).find(|&stumps| most_gaps(stumps) >= logs).unwrap_or(2));
        let stumps = style.stumps.unwrap_or_else(|| {
            let usual =
                if is_hard { Board::CONTEST_STUMPS } else { rng.between(9, Board::CONTEST_STUMPS) };
            let roomy = style
                .size
                .filter(|size| !size.fits(Board::CONTEST_SIZE))
                .map_or(usual, |size| (size.area() / 20).clamp(usual, 30));
            let loose = style.logs.map_or(0, |logs| {
                (logs + 2).min(if for_logs <= Board::CONTEST_STUMPS {
                    Board::CONTEST_STUMPS
                } else {
                    Board::MAX_STUMPS
                })
            });
            roomy
                .max(loose)
                .min(style.size.map_or(usize::MAX, |size| lattice(size, 2).area() * 3 / 4))
                .max(for_logs)
        });
        let size = if is_toy {
            TOY_SIZE
        } else {
            style.size.unwrap_or_else(|| roomy_size(stumps, moves >= 150, rng))
        };
        let pegs = match rng.below(10) {
            _ if stumps > lattice(size, 2).area() => Pegs::Chessboard,
            0 | 1 if !is_toy && !is_hard && 2 * stumps <= lattice(size, 2).area() => Pegs::Anywhere,
            2 if !is_toy && 3 * stumps <= 2 * lattice(size, 3).area() => Pegs::Lattice(3),
            _ => Pegs::Lattice(2),
        };
        Self { size, stumps, logs: style.logs, is_toy, pegs }
    }

    pub(super) fn is_peg(&self, Pos { row, col }: Pos) -> bool {
        match self.pegs {
            Pegs::Lattice(step) => row % step == 0 && col % step == 0,
            Pegs::Chessboard => (row + col) % 2 == 0,
            Pegs::Anywhere => true,
        }
    }

    /// Whether one more log of `len` cells may join the logs of `board`.
    pub(super) fn has_log_for(&self, board: &Board, len: u8) -> bool {
        let count = |lens: &mut dyn Iterator<Item = u8>| lens.filter(|&other| other == len).count();
        !self.is_toy
            || count(&mut board.logs().map(|log| log.len)) < count(&mut TOY_LOGS.into_iter())
    }

    /// Whether `board` is all that the plan asks.
    pub(super) fn is_met_by(&self, board: &Board) -> bool {
        let spans_river = board.begin().row + 1 == self.size.rows && board.end().row == 0;
        self.logs.is_none_or(|logs| board.logs().count() == logs) && (!self.is_toy || spans_river)
    }
}

/// The most stumps that a board in `style` would have, or why there is no such board.
pub(super) fn most_stumps(style: &Style) -> Result<usize, String> {
    let is_toy = style.preset.is_some();
    if is_toy && style.size.is_some_and(|size| size != TOY_SIZE) {
        return Err(format!("River Crossing's board is {TOY_SIZE} cells"));
    }
    let size = style.size.unwrap_or(Board::MAX_SIZE);
    impossible_size(size, Board::MAX_SIZE).map_or(Ok(()), Err)?;
    let room = if is_toy { TOY_STUMPS } else { size.area().div_ceil(2).min(Board::MAX_STUMPS) };
    let stumps = style.stumps.unwrap_or(room);
    let logs = if is_toy {
        TOY_LOGS.len()
    } else {
        size.area().saturating_sub(stumps.min(room).min(style.stumps.unwrap_or(2)))
    };
    if size.rows.max(size.cols) < 3 {
        Err(format!("a board of {size} has no room for a log"))
    } else if !(2..=room).contains(&stumps) {
        Err(format!("such a board has from 2 to {room} stumps"))
    } else if style.logs > Some(logs.min(most_gaps(stumps))) {
        Err(format!("such a board has no room for over {} logs", logs.min(most_gaps(stumps))))
    } else {
        Ok(stumps)
    }
}

/// The most gaps between `stumps` stumps, which is when they stand nearly in a square.
pub(super) fn most_gaps(stumps: usize) -> usize {
    2 * stumps - ((4 * stumps - 1).isqrt() + 1)
}

fn lattice(size: Size, step: usize) -> Size {
    Size::new(size.rows.div_ceil(step), size.cols.div_ceil(step))
}

/// A size with two or three pegs for each stump, within the contest's limits if the stumps are.
/// The longest routes are on sparse boards, whose gaps have many lengths.
fn roomy_size(stumps: usize, is_sparse: bool, rng: &mut Rng) -> Size {
    let pegs = (2 * stumps).isqrt();
    let most = if stumps <= Board::CONTEST_STUMPS {
        Board::CONTEST_SIZE.rows
    } else {
        Board::MAX_SIZE.rows
    };
    let mut side = || (2 * rng.between(pegs + 2 * usize::from(is_sparse), pegs + 3) - 1).min(most);
    Size::new(side(), side())
}
