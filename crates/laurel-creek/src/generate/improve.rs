//! Small changes to a designer's own board.

use grid_core::{Dir, Pos, Puzzle};

use super::plan::is_in_the_box;
use crate::board::notation::{is_on_a_bank, is_peg, names_of_plank};
use crate::edit::{is_open, is_vacant, lay_log};
use crate::{Board, Cell};

pub(super) const EDITS_OF_A_CELL: usize = 3;

/// A stump comes or goes; or else the log to the right of one, or below it.
pub(super) fn with_edit(before: &Board, pos: Pos, choice: usize) -> Option<Board> {
    let board = match [None, Some(Dir::Right), Some(Dir::Down)][choice] {
        None if before.grid()[pos] == Cell::Stump => before.without_stump(pos)?,
        None if before.is_card() && is_on_a_bank(pos) => return None,
        None if is_vacant(before.grid(), pos) && (before.pitch() == 1 || is_peg(pos)) => {
            before.edited(|grid| grid[pos] = Cell::Stump)?
        }
        None => return None,
        Some(dir) => before.with_log_toggled(pos, dir)?,
    };
    let leaves_the_contest = board.stumps().len() > Board::CONTEST_STUMPS
        && before.stumps().len() <= Board::CONTEST_STUMPS
        && before.pitch() == 1;
    let leaves_the_toy = before.is_card() && is_in_the_box(before) && !is_in_the_box(&board);
    (!leaves_the_contest && !leaves_the_toy).then_some(board)
}

pub(super) fn changes_from(after: &Board, original: &Board) -> Vec<String> {
    let mut changes = only_in(original, after, "removed");
    changes.extend(only_in(after, original, "added"));
    changes
}

impl Board {
    fn with_log_toggled(&self, stump: Pos, dir: Dir) -> Option<Board> {
        let gap = *self.gaps.iter().find(|&&gap| self.ends(gap)[0] == stump && gap.dir == dir)?;
        if gap.begins_with_log {
            return self.without_log(gap);
        }
        let takes_a_log = gap.len > 0 && is_open(self.grid(), gap);
        self.edited(|grid| lay_log(grid, gap)).filter(|_| takes_a_log)
    }
}

/// A sentence with `verb` for each piece that `board` has and `other` lacks.
fn only_in(board: &Board, other: &Board, verb: &str) -> Vec<String> {
    let stumps = board.stumps().iter().filter(|stump| !other.stumps().contains(stump));
    let stumps = stumps.map(|&stump| format!("{verb} the stump {}", board.place_name(stump)));
    let logs = board.logs().map(|log| board.ends(log));
    let logs = logs.filter(|&ends| !other.logs().any(|log| other.ends(log) == ends)).map(|ends| {
        let [first, second] = if board.is_card() {
            names_of_plank(ends).map(String::from)
        } else {
            ends.map(|end| board.place_name(end))
        };
        format!("{verb} the log {first}–{second}")
    });
    stumps.chain(logs).collect()
}
