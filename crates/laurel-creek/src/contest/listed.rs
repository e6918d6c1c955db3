//! Boards that between them give some quantity each of its values.

use grid_core::{Dir, Grid, Pos, Size};

use crate::board::notation::is_peg;
use crate::edit::lay_log;
use crate::{Board, Cell};

const SIDE: usize = Board::CONTEST_SIZE.rows;
const LONGEST_LOG: usize = SIDE - 2;

/// A log of each length, to be turned round a corner into a gap that is one cell too short, just
/// right, and one cell too long.
///
/// ```text
/// B--S
/// ....
/// ....
/// ...E
/// ```
pub(super) fn every_length() -> Vec<Board> {
    let corner = |log: usize, gap: usize| {
        let size = Size::new(gap + 2, log + 2);
        let mut grid =
            Grid::from_fn(size, |pos| if pos.row == 0 { Cell::Across } else { Cell::Water });
        grid[Pos::new(0, 0)] = Cell::Begin;
        grid[Pos::new(0, log + 1)] = Cell::Stump;
        grid[Pos::new(gap + 1, log + 1)] = Cell::End;
        Board::new(grid).ok()
    };
    let gaps_for = |log: usize| (log - 1).max(1)..=(log + 1).min(LONGEST_LOG);
    let logs = 1..=LONGEST_LOG;
    logs.flat_map(|log| gaps_for(log).filter_map(move |gap| corner(log, gap))).collect()
}

/// `B-S.E` and `E.S-B` on the largest board. With their mirror images, they put `B` and `E` in
/// every cell.
pub(super) fn every_cell() -> Vec<Board> {
    let forth = [Cell::Begin, Cell::Across, Cell::Stump, Cell::Water, Cell::End];
    let mut back = forth;
    back.reverse();
    let beginning_at = |first: Pos, cells: [Cell; 5]| {
        let mut grid = Grid::filled(Board::CONTEST_SIZE, Cell::Water);
        for (steps, cell) in cells.into_iter().enumerate() {
            grid[Pos::new(first.row, first.col + steps)] = cell;
        }
        Board::new(grid).ok()
    };
    let eighth = Board::CONTEST_SIZE.positions().filter(|pos| pos.row <= pos.col && pos.col <= 7);
    eighth.flat_map(|pos| [forth, back].map(|cells| beginning_at(pos, cells))).flatten().collect()
}

/// Fifteen stumps in four rows of four have the most gaps, 22. For each gap, `B` and `E` are at its
/// ends: once with a log in every gap, and once with a log in every other one.
pub(super) fn every_gap() -> Vec<Board> {
    let mut boards = Vec::new();
    for (first, second) in lattice_steps().filter(|(first, second)| first < second) {
        let bare = lattice(first, second);
        for has_bridge in [true, false] {
            let gaps =
                bare.gaps.iter().filter(|&&gap| has_bridge || bare.ends(gap) != [first, second]);
            boards.extend(bare.edited(|grid| gaps.for_each(|&gap| lay_log(grid, gap))));
        }
    }
    boards
}

/// On the same stumps, one log that must be moved from each gap to each that meets it. However a
/// solution numbers the gaps, its key for a state must tell any two of them apart.
pub(super) fn every_move() -> Vec<Board> {
    let mut boards = Vec::new();
    for (begin, middle) in lattice_steps() {
        for (_, end) in lattice_steps().filter(|&(from, end)| from == middle && end > begin) {
            let bare = lattice(begin, end);
            let ends = [begin.min(middle), begin.max(middle)];
            let gaps = bare.gaps.iter().filter(|&&gap| bare.ends(gap) == ends);
            boards.extend(bare.edited(|grid| gaps.for_each(|&gap| lay_log(grid, gap))));
        }
    }
    boards
}

const LATTICE: Size = Size::new(7, 7);

fn is_on_lattice(pos: Pos) -> bool {
    is_peg(pos) && pos != Pos::default()
}

/// Each stump of the lattice, with each of its neighbours.
fn lattice_steps() -> impl Iterator<Item = (Pos, Pos)> {
    let steps = |from| {
        Dir::ALL.into_iter().filter_map(move |dir| Some((from, LATTICE.ray(from, dir).nth(1)?)))
    };
    let all = LATTICE.positions().flat_map(steps);
    all.filter(|&(from, to)| is_on_lattice(from) && is_on_lattice(to))
}

/// The lattice without logs.
fn lattice(begin: Pos, end: Pos) -> Board {
    let mut grid =
        Grid::from_fn(LATTICE, |pos| if is_on_lattice(pos) { Cell::Stump } else { Cell::Water });
    grid[begin] = Cell::Begin;
    grid[end] = Cell::End;
    Board::new(grid).expect("it has B and E")
}
