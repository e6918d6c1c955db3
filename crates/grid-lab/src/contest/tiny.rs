//! Puzzles that no sound method can be slow on.

use grid_core::Puzzle;
use rustc_hash::FxHashSet;

/// Any sound method ends at once on so few cells and states, so a time-out there is a hang.
const MOST_CELLS: usize = 64;
const MOST_STATES: usize = 50;

/// Whether `puzzle` has so few cells and states that a program which is slow on it must be stuck.
pub fn is_tiny<P: Puzzle>(puzzle: &P, options: P::Options) -> bool {
    if puzzle.size().area() > MOST_CELLS {
        return false;
    }
    let mut pending = puzzle.starts(options);
    let mut seen = FxHashSet::from_iter(pending.clone());
    while let Some(state) = pending.pop().filter(|_| seen.len() <= MOST_STATES) {
        let next = puzzle.successors(options, &state).map(|(next, _)| next);
        pending.extend(next.filter(|next| seen.insert(next.clone())));
    }
    seen.len() <= MOST_STATES
}
