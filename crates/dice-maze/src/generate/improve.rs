//! Small changes to a designer's own maze.

use grid_lab::generate::Edit;

use crate::{Maze, Square};

/// A star, a hole, or one of the six numbers.
pub(super) const EDITS_OF_A_CELL: usize = 8;

pub(super) fn with_edit(before: &Maze, edit: Edit) -> Option<Maze> {
    let Edit { pos, choice } = edit;
    let square = Square::new(choice as i64 - 1).filter(|&square| square != before.squares[pos])?;
    if square == Square::Hole && (pos == before.start || pos == before.target()) {
        return None;
    }
    let mut maze = before.clone();
    maze.squares[pos] = square;
    Some(maze)
}

pub(super) fn changes_from(after: &Maze, original: &Maze) -> Vec<String> {
    let changed = original.squares.iter().filter(|&(pos, &old)| after.squares[pos] != old);
    changed
        .map(|(pos, &old)| {
            format!("changed {pos} from {} to {}", old.in_words(), after.squares[pos].in_words())
        })
        .collect()
}
