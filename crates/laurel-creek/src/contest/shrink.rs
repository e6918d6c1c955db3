//! How a failing board shrinks.

use grid_core::{Dir, Grid, Pos, Size};
use grid_lab::contest::shrink::Cut;

use crate::edit::{clear, is_open, is_vacant, lay_log};
use crate::gap::Gap;
use crate::{Board, Cell};

/// The farthest that a stump is moved at once.
const LONGEST_SLIDE: usize = 3;

pub(super) fn reductions(board: &Board) -> Vec<Board> {
    let cut = Cut::lines(board.size()).filter_map(|cut| Board::new(cut.apply(board.grid())).ok());
    let fewer_stumps = board.stumps().iter().filter_map(|&stump| board.without_stump(stump));
    let fewer_logs = board.logs().filter_map(|log| board.without_log(log));
    let fewer_pieces = fewer_stumps.chain(fewer_logs);
    cut.chain(fewer_pieces).chain(board.shortenings()).chain(board.straightened()).collect()
}

pub(super) fn rearrangements(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for &stump in board.stumps() {
        for special in [board.begin(), board.end()] {
            boards.extend(board.edited(|grid| {
                grid[stump] = board.grid()[special];
                grid[special] = board.grid()[stump];
            }));
        }
    }
    for log in board.logs() {
        boards.extend(board.gaps.iter().filter_map(|&gap| board.with_log_moved(log, gap)));
    }
    for &stump in board.stumps() {
        let in_line = |dir| board.size().ray(stump, dir).take(LONGEST_SLIDE);
        let places = Dir::ALL.into_iter().flat_map(in_line);
        boards.extend(places.filter_map(|place| board.with_stump_moved(stump, place)));
    }
    boards
}

impl Board {
    /// The boards that have lost two lines without a stump. Cutting one would shorten a log but not
    /// the gap that it must fill.
    fn shortenings(&self) -> Vec<Board> {
        let cut_once = |board: &Board| {
            let cuts = Cut::lines(board.size())
                .filter(|cut| board.stumps().iter().all(|&stump| cut.moved(stump).is_some()));
            let mut boards =
                Vec::from_iter(cuts.filter_map(|cut| Board::new(cut.apply(board.grid())).ok()));
            boards.dedup();
            boards
        };
        let mut boards = Vec::new();
        for board in cut_once(self).iter().flat_map(cut_once) {
            if !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards
    }

    /// The same stumps and gaps in one row, if they make a chain and that takes fewer cells.
    fn straightened(&self) -> Option<Board> {
        let touches = |gap: Gap, stump: Pos| self.ends(gap).contains(&stump);
        let is_an_end =
            |&stump: &Pos| self.gaps.iter().filter(|&&gap| touches(gap, stump)).count() == 1;
        let mut stump = self.stumps().iter().copied().find(is_an_end)?;
        let mut cells = vec![self.grid()[stump]];
        let mut gaps = self.gaps.clone();
        while !gaps.is_empty() {
            let gap = gaps.swap_remove(gaps.iter().position(|&gap| touches(gap, stump))?);
            let between = if gap.begins_with_log { Cell::Across } else { Cell::Water };
            stump = self.ends(gap).into_iter().find(|&end| end != stump)?;
            cells.extend(std::iter::repeat_n(between, gap.len.into()));
            cells.push(self.grid()[stump]);
        }
        let row = Grid::new(Size::new(1, cells.len()), cells)?;
        Board::new(row).ok().filter(|row| row.size().area() < self.size().area())
    }

    /// The board with `log` in another gap, of whatever length.
    fn with_log_moved(&self, log: Gap, gap: Gap) -> Option<Board> {
        let mut grid = self.grid().clone();
        clear(&mut grid, log);
        if !is_open(&grid, gap) {
            return None;
        }
        lay_log(&mut grid, gap);
        Board::new(grid).ok()
    }

    /// The board with `stump` at `place`. Those of its logs that still can, stretch or shrink to it.
    fn with_stump_moved(&self, stump: Pos, place: Pos) -> Option<Board> {
        let mut grid = self.grid().clone();
        self.erase_stump(&mut grid, stump);
        if !is_vacant(&grid, place) {
            return None;
        }
        grid[place] = self.grid()[stump];
        let moved = Board::new(grid).ok()?;
        let had_log = |gap: Gap| {
            let old_ends = moved.ends(gap).map(|end| if end == place { stump } else { end });
            self.logs().any(|log| self.ends(log) == old_ends)
        };
        moved.edited(|grid| {
            for &gap in &moved.gaps {
                if had_log(gap) && is_open(grid, gap) {
                    lay_log(grid, gap);
                }
            }
        })
    }
}
