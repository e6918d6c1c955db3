//! The choices about a board that stay fixed while it is designed.

use grid_core::{Cost, Pos, Size};
use grid_lab::Rng;
use grid_lab::generate::check_size;

use super::{Preset, Style};
use crate::Board;
use crate::board::notation::{CARD_SIZE, is_on_a_bank};

const TOY_STUMPS: usize = 20;
/// The toy's planks, in cells.
const TOY_LOGS: [u8; 6] = [1, 1, 3, 3, 5, 5];

/// A route of this many moves needs all the stumps that the contest allows, on a lattice.
const HARD_MOVES: Cost = 40;
/// A route of this many moves needs a sparse board too.
const VERY_HARD_MOVES: Cost = 150;

/// Where stumps may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pegs {
    /// In every nth row and column. Few lengths of gap occur, so logs fit in many places.
    Lattice(usize),
    /// On one colour of a chessboard, which holds the most stumps.
    Chessboard,
    Anywhere,
}

/// What every draft of one board has in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) size: Size,
    pub(super) stumps: usize,
    /// The number of logs, if the style fixes it.
    pub(super) logs: Option<usize>,
    /// Whether it is a board for River Crossing.
    pub(super) is_toy: bool,
    pub(super) is_card: bool,
    pegs: Pegs,
}

impl Plan {
    /// A plan in `style`, which is possible, for a route of about `moves` moves or more.
    pub(super) fn new(style: &Style, moves: Cost, rng: &mut Rng) -> Self {
        let is_toy = style.preset == Some(Preset::RiverCrossing);
        let is_hard = moves >= HARD_MOVES;
        let stumps = match style.stumps {
            Some(stumps) => stumps,
            None => choose_stumps(style, is_hard, rng),
        };
        let size = match style.size {
            _ if is_toy => CARD_SIZE,
            Some(size) => size,
            None => choose_size(stumps, moves >= VERY_HARD_MOVES, rng),
        };
        let pegs = match rng.below(10) {
            _ if stumps > lattice_pegs(size, 2) => Pegs::Chessboard,
            _ if is_toy => Pegs::Lattice(2),
            0 | 1 if !is_hard && 2 * stumps <= lattice_pegs(size, 2) => Pegs::Anywhere,
            2 if 3 * stumps <= 2 * lattice_pegs(size, 3) => Pegs::Lattice(3),
            _ => Pegs::Lattice(2),
        };
        Self { size, stumps, logs: style.logs, is_toy, is_card: is_toy && style.is_card, pegs }
    }

    /// Whether a stump may stand at this place.
    pub(super) fn is_peg(&self, Pos { row, col }: Pos) -> bool {
        match self.pegs {
            // The start and the goal are put on the banks apart.
            _ if self.is_toy && is_on_a_bank(Pos { row, col }) => false,
            Pegs::Lattice(step) => row % step == 0 && col % step == 0,
            Pegs::Chessboard => (row + col) % 2 == 0,
            Pegs::Anywhere => true,
        }
    }

    /// Whether one more log of `len` cells may join the logs of `board`.
    pub(super) fn has_log_for(&self, board: &Board, len: u8) -> bool {
        !self.is_toy || spare_planks(board, len) > 0
    }

    /// Whether `board` is all that the plan asks.
    pub(super) fn is_met_by(&self, board: &Board) -> bool {
        let has_its_logs = self.logs.is_none_or(|logs| board.logs().count() == logs);
        has_its_logs && (!self.is_toy || fits_the_toy(board))
    }
}

/// Whether `board` is one for the toy: it has the pieces, and the only stumps on its banks are the
/// start at the bottom and the goal at the top.
fn fits_the_toy(board: &Board) -> bool {
    let on_banks = board.stumps().iter().filter(|&&stump| is_on_a_bank(stump));
    on_banks.eq([&board.end(), &board.begin()])
        && board.end().row == 0
        && board.begin().row != 0
        && is_in_the_box(board)
}

/// Whether the toy has the pieces for `board`.
pub(crate) fn is_in_the_box(board: &Board) -> bool {
    board.stumps().len() <= TOY_STUMPS && board.logs().all(|log| spare_planks(board, log.len) >= 0)
}

/// How many more planks of `len` cells the toy has than `board` uses.
fn spare_planks(board: &Board, len: u8) -> isize {
    let in_the_box = TOY_LOGS.into_iter().filter(|&plank| plank == len).count();
    let in_use = board.logs().filter(|log| log.len == len).count();
    in_the_box as isize - in_use as isize
}

/// The most stumps that a board in `style` would have, or why there is no such board.
pub(super) fn most_stumps(style: &Style) -> Result<usize, String> {
    let is_toy = style.preset.is_some();
    if is_toy && style.size.is_some_and(|size| size != CARD_SIZE) {
        return Err(format!("River Crossing's board is {CARD_SIZE} cells"));
    }
    let size = style.size.unwrap_or(Board::MAX_SIZE);
    check_size(size, Board::MAX_SIZE)?;
    if size.rows.max(size.cols) < 3 {
        return Err(format!("a board of {size} has no room for a log"));
    }
    let room = if is_toy { TOY_STUMPS } else { size.area().div_ceil(2).min(Board::MAX_STUMPS) };
    let stumps = style.stumps.unwrap_or(room);
    if !(2..=room).contains(&stumps) {
        return Err(format!("such a board has from 2 to {room} stumps"));
    }
    let open_water = size.area() - style.stumps.unwrap_or(2);
    let wood = if is_toy { TOY_LOGS.len() } else { open_water };
    let most_logs = wood.min(most_gaps(stumps));
    if style.logs.is_some_and(|logs| logs > most_logs) {
        return Err(format!("such a board has no room for over {most_logs} logs"));
    }
    Ok(stumps)
}

/// The most gaps between `stumps` stumps, which is when they stand nearly in a square.
pub(super) fn most_gaps(stumps: usize) -> usize {
    2 * stumps - ((4 * stumps - 1).isqrt() + 1)
}

/// The pegs on a board of `size` that has them in every `step` rows and columns.
fn lattice_pegs(size: Size, step: usize) -> usize {
    size.rows.div_ceil(step) * size.cols.div_ceil(step)
}

/// A number of stumps that suits the size and the logs of `style`.
fn choose_stumps(style: &Style, is_hard: bool, rng: &mut Rng) -> usize {
    let mut stumps = if is_hard && style.preset.is_some() {
        rng.between(Board::CONTEST_STUMPS, TOY_STUMPS)
    } else if is_hard {
        Board::CONTEST_STUMPS
    } else {
        rng.between(9, Board::CONTEST_STUMPS)
    };
    if let Some(size) = style.size
        && !size.fits(Board::CONTEST_SIZE)
    {
        stumps = (size.area() / 20).clamp(stumps, 30);
    }
    let mut needed = 2;
    if let Some(logs) = style.logs {
        while most_gaps(needed) < logs {
            needed += 1;
        }
        // Logs need bare gaps to move to, but that is no reason to leave the contest's limits.
        let fits_contest = needed <= Board::CONTEST_STUMPS;
        let limit = if fits_contest { Board::CONTEST_STUMPS } else { Board::MAX_STUMPS };
        stumps = stumps.max((logs + 2).min(limit));
    }
    if let Some(size) = style.size {
        stumps = stumps.min(lattice_pegs(size, 2) * 3 / 4);
    }
    stumps.max(needed)
}

/// A size with two or three pegs for each stump, within the contest's limits if the stumps are.
/// The longest routes are on sparse boards, whose gaps have many lengths.
fn choose_size(stumps: usize, is_sparse: bool, rng: &mut Rng) -> Size {
    let fits_contest = stumps <= Board::CONTEST_STUMPS;
    let limit = if fits_contest { Board::CONTEST_SIZE } else { Board::MAX_SIZE };
    let side = (2 * stumps).isqrt();
    let shortest = if is_sparse { side + 2 } else { side };
    let peg_rows = rng.between(shortest, side + 3);
    let peg_cols = rng.between(shortest, side + 3);
    Size::new((2 * peg_rows - 1).min(limit.rows), (2 * peg_cols - 1).min(limit.cols))
}
