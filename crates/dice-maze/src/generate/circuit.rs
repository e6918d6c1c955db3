//! Laying a route into a maze, since almost no random maze has a long one.
//!
//! The route is the outline of a random tree of plots, each two squares wide. An outline never
//! touches itself, so every square on it can be given the number that the die will need there.

use grid_core::{Dir, Grid, Pos, Size};
use grid_lab::Rng;

use crate::{Face, Maze, Square};

/// Moves the start, and numbers a loop of at most `rolls` squares through it, if there is room.
pub(super) fn lay(maze: &mut Maze, rolls: usize, rng: &mut Rng) {
    let plots = Size::new((maze.size().rows - 1) / 2, (maze.size().cols - 1) / 2);
    if plots.area() == 0 || rolls < 8 {
        return;
    }
    let (corner, mut moves) = outline(&tree(plots, rolls / 4 - 1, rng));
    let skipped = rng.below(moves.len());
    let start =
        moves[..skipped].iter().fold(corner, |at, &dir| maze.size().step(at, dir).unwrap_or(at));
    moves.rotate_left(skipped);
    maze.start = start;
    let (size, mut at, mut die, mut behind) = (maze.size(), start, maze.die, None);
    for dir in moves {
        // Nothing beside the route lets the die in, or the route could be cut short.
        for side in Dir::ALL.into_iter().filter_map(|side| size.step(at, side)) {
            let tempts = [Square::Star, Square::from(die.top())].contains(&maze.squares[side]);
            if tempts && Some(side) != behind && side != start && !size.fits(Maze::CONTEST_SIZE) {
                maze.squares[side] =
                    Square::from(Face::ALL[(usize::from(die.top().pips()) + rng.below(5)) % 6]);
            }
        }
        behind = Some(at);
        at = size.step(at, dir).unwrap_or(at);
        maze.squares[at] = Square::from(die.top());
        die = die.rolled(dir);
    }
}

/// Up to `count` plots that are joined by their sides, with no loop and no contact at a corner.
fn tree(plots: Size, count: usize, rng: &mut Rng) -> Grid<bool> {
    let mut is_taken = Grid::filled(plots, false);
    let root = plots.pos(rng.below(plots.area()));
    is_taken[root] = true;
    let (mut frontier, mut taken) = (Dir::ALL.map(|dir| (root, dir)).to_vec(), 1);
    while taken < count && !frontier.is_empty() {
        let (from, dir) =
            frontier.swap_remove(frontier.len() - 1 - rng.below(frontier.len().min(6)));
        let Some(plot) = plots.step(from, dir).filter(|&plot| !is_taken[plot]) else { continue };
        let flanks = Dir::ALL.into_iter().filter(|side| side.is_sideways() != dir.is_sideways());
        let row = |middle: Pos| {
            flanks.clone().filter_map(move |side| plots.step(middle, side)).chain([middle])
        };
        if !row(plot)
            .chain(plots.step(plot, dir).into_iter().flat_map(row))
            .any(|near| is_taken[near])
        {
            is_taken[plot] = true;
            taken += 1;
            frontier.extend(Dir::ALL.map(|dir| (plot, dir)));
        }
    }
    is_taken
}

/// The square at the tree's first corner, and the rolls that go round it clockwise.
fn outline(tree: &Grid<bool>) -> (Pos, Vec<Dir>) {
    let first =
        tree.iter().find(|&(_, &is_taken)| is_taken).map_or(Pos::default(), |(plot, _)| plot);
    let corners = Size::new(tree.size().rows + 1, tree.size().cols + 1);
    let (mut corner, mut moves) = (first, Vec::new());
    while corner != first || moves.is_empty() {
        let has = |up: usize, left: usize| {
            let plot = Pos::new(corner.row.wrapping_sub(up), corner.col.wrapping_sub(left));
            tree.size().contains(plot) && tree[plot]
        };
        // Keep a plot on the right hand, and none on the left.
        let dir = match [has(0, 0), has(0, 1), has(1, 1), has(1, 0)] {
            [true, _, _, false] => Dir::Right,
            [false, true, _, _] => Dir::Down,
            [_, false, true, _] => Dir::Left,
            _ => Dir::Up,
        };
        moves.extend([dir, dir]);
        corner = corners.step(corner, dir).unwrap_or(first);
    }
    (Pos::new(2 * first.row, 2 * first.col), moves)
}
