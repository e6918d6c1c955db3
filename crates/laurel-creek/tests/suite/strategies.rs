//! Random boards that shrink: a failing one loses stumps and logs until no more can go.

use std::time::Duration;

use laurel_creek::{Board, Cell, Dir, Grid, Metric, Options, Pos, Request, Size, Style};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A stump, and the wood that is laid from it.
#[derive(Clone, Debug)]
struct Peg {
    /// Counted in pegs. It wraps round a board that is too small for it.
    at: Pos,
    logs: Vec<Log>,
}

#[derive(Clone, Copy, Debug)]
struct Log {
    dir: Dir,
    /// Whether it is laid even if it does not reach a stump.
    may_be_loose: bool,
}

fn peg(least_logs: usize) -> impl Strategy<Value = Peg> {
    let log = (select(&Dir::ALL), prop::bool::weighted(0.02))
        .prop_map(|(dir, may_be_loose)| Log { dir, may_be_loose });
    (0..5usize, 0..6usize, vec(log, least_logs..=least_logs + 2))
        .prop_map(|(row, col, logs)| Peg { at: Pos::new(row, col), logs })
}

/// Any choice of rules.
pub(crate) fn options() -> impl Strategy<Value = Options> {
    (select(&[Metric::Moves, Metric::Placements]), any::<bool>()).prop_map(
        |(metric, step_across)| Options::default().metric(metric).step_across(step_across),
    )
}

/// A board of up to `max_stumps` stumps, which may touch, with logs and perhaps loose wood.
pub(crate) fn board(max_stumps: usize) -> impl Strategy<Value = Board> {
    // Logs seldom get in each other's way unless the board is full and its lattice large.
    let others = (vec(peg(0), 0..=max_stumps - 2), vec(peg(0), 0..=max_stumps - 2));
    let lattice = (select(&[1, 2, 3, 3, 4, 4, 4, 5]), select(&[2, 3, 4, 4, 5, 6]))
        .prop_map(|(rows, cols)| Size::new(rows, cols));
    // At a pitch of one cell, neighbouring stumps touch.
    let pitch = select(&[2, 2, 2, 1]);
    (others, peg(2), peg(0), lattice, pitch).prop_filter_map(
        "B and E are on the same peg",
        move |((some, more), begin, end, lattice, pitch)| {
            let mut pegs = [vec![begin, end], some, more].concat();
            pegs.truncate(max_stumps);
            board_of(&pegs, lattice, pitch)
        },
    )
}

/// The board whose first peg is `B` and whose second is `E`.
fn board_of(pegs: &[Peg], lattice: Size, pitch: usize) -> Option<Board> {
    let place =
        |peg: &Peg| Pos::new(peg.at.row % lattice.rows * pitch, peg.at.col % lattice.cols * pitch);
    let places: Vec<Pos> = pegs.iter().map(place).collect();
    let mut grid = stumps_at(&places, places[0], places[1]);
    for peg in pegs {
        for &log in &peg.logs {
            lay(&mut grid, place(peg), log);
        }
    }
    Board::new(grid).ok()
}

/// The smallest grid that has a stump at each of `places`.
pub(crate) fn stumps_at(places: &[Pos], begin: Pos, end: Pos) -> Grid<Cell> {
    let last_row = places.iter().map(|pos| pos.row).max().unwrap();
    let last_col = places.iter().map(|pos| pos.col).max().unwrap();
    let mut grid = Grid::filled(Size::new(last_row + 1, last_col + 1), Cell::Water);
    for &pos in places {
        grid[pos] = Cell::Stump;
    }
    grid[begin] = Cell::Begin;
    grid[end] = Cell::End;
    grid
}

/// Fills the open water on one side of the stump at `from`.
fn lay(grid: &mut Grid<Cell>, from: Pos, log: Log) {
    let mut ray = grid.size().ray(from, log.dir);
    let water: Vec<Pos> = ray.clone().take_while(|&pos| grid[pos] == Cell::Water).collect();
    let reaches_stump = ray.nth(water.len()).is_some_and(|end| grid[end].is_stump());
    if reaches_stump || log.may_be_loose {
        for pos in water {
            grid[pos] = Cell::wood(log.dir);
        }
    }
}

/// A board from the generator. It takes several placements, which few random ones do, or else a
/// real search to refute. It shrinks by losing stumps.
pub(crate) fn designed_board() -> impl Strategy<Value = Board> {
    let designed = (any::<u64>(), 9..=13usize, prop::bool::weighted(0.25)).no_shrink().prop_map(
        |(seed, stumps, is_unsolvable)| {
            let request = Request::new(seed).duration(Duration::MAX);
            let request = if is_unsolvable { request.unsolvable() } else { request };
            let style = Style::default().stumps(stumps);
            laurel_creek::generate(&style, Options::default(), &request).unwrap()
        },
    );
    designed.prop_flat_map(|board| {
        // Each of these begins true, and shrinks to false.
        let is_kept = vec(prop::bool::weighted(1.0), board.stumps().len());
        is_kept.prop_map(move |is_kept| thinned(&board, &is_kept))
    })
}

/// `board` without the plain stumps that are not kept, and without their logs.
fn thinned(board: &Board, is_kept: &[bool]) -> Board {
    let mut grid = board.grid().clone();
    for (&stump, &is_kept) in board.stumps().iter().zip(is_kept) {
        if is_kept || grid[stump] != Cell::Stump {
            continue;
        }
        grid[stump] = Cell::Water;
        for dir in Dir::ALL {
            let ray = board.size().ray(stump, dir);
            for pos in ray.take_while(|&pos| board.grid()[pos] == Cell::wood(dir)) {
                grid[pos] = Cell::Water;
            }
        }
    }
    Board::new(grid).unwrap()
}

/// A board whose states need 128, 256 or 512 bits, but are few. It is a lattice of stumps with one
/// short log, which can go anywhere. Some stumps are missing, and a long log lies over one of those.
pub(crate) fn wide_board() -> impl Strategy<Value = Board> {
    let peg = || (0..15usize, 0..15usize).prop_map(|(row, col)| Pos::new(row, col));
    let side = select(&[7, 8, 10, 11, 13, 15]);
    (side, vec(peg(), 0..6), peg(), peg(), select(&Dir::ALL)).prop_filter_map(
        "B and E are on the same peg",
        |(side, holes, begin, end, dir)| {
            let place = |peg: Pos| Pos::new(peg.row % side * 2, peg.col % side * 2);
            let holes: Vec<Pos> = holes.into_iter().map(place).collect();
            let places: Vec<Pos> = Size::new(side, side).positions().map(place).collect();
            let mut grid = stumps_at(&places, place(begin), place(end));
            for &hole in &holes {
                if grid[hole] == Cell::Stump {
                    grid[hole] = Cell::Water;
                }
            }
            let log = Log { dir, may_be_loose: false };
            lay(&mut grid, place(begin), log);
            if let Some(&hole) = holes.first()
                && grid[hole] == Cell::Water
                && let Some(before) = grid.size().ray(hole, dir.opposite()).nth(1)
                && grid[before].is_stump()
            {
                lay(&mut grid, before, log);
            }
            Board::new(grid).ok()
        },
    )
}
