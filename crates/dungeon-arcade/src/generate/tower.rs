//! A level's plan: a lattice of storeys and posts, in which each link is there or is not.
//!
//! ```text
//!   post  post     post
//!    *.....|........|      storey    Between two posts a storey has a floor, or a row
//!    ######|########|                of rungs, or nothing. Between two storeys a post
//!    |||||||        *      storey    has a ladder, or nothing.
//! ```

use grid_core::{Dir, Grid, Pos, Size};
use grid_lab::Rng;

use super::Style;
use crate::Cell;

/// The links from one crossing of the lattice to the next one right and the next one down.
#[derive(Clone, Copy, Debug, Default)]
struct Joint {
    right: bool,
    down: bool,
    /// The link to the right is made of rungs, not a floor.
    has_rungs: bool,
}

/// A level that is being designed.
#[derive(Clone, Debug)]
pub struct Tower {
    size: Size,
    /// The row that the player walks in, for each storey.
    storeys: Vec<usize>,
    /// The column of each post.
    posts: Vec<usize>,
    joints: Grid<Joint>,
    doors: [Pos; 2],
    hangs_ladders: bool,
}

impl Tower {
    /// A random plan. The more seconds are `wanted` of its size, the tighter and more winding it is.
    pub(super) fn new(size: Size, style: &Style, wanted: usize, rng: &mut Rng) -> Self {
        let percent = wanted.saturating_mul(100) / size.area();
        let (headroom, bay, rungs) = match percent {
            0..60 => ((3, 4), (3, 8), 12),
            60..90 => ((2, 3), (3, 7), 15),
            90..140 => ((2, 2), (3, 6), 25),
            _ => ((2, 2), (3, 5), rng.between(25, percent.min(300) / 4)),
        };
        let lowest = if style.no_walls || size.cols == 1 {
            size.rows - 1
        } else {
            size.rows.saturating_sub(2)
        };
        let (storeys, posts) = (lines(lowest, headroom, rng), lines(size.cols - 1, bay, rng));
        let joints = Grid::from_fn(Size::new(storeys.len(), posts.len()), |at| {
            let has_rungs = style.no_walls || storeys[at.row] + 1 == size.rows || rng.chance(rungs);
            Joint { has_rungs, ..Joint::default() }
        });
        let mut tower = Self {
            size,
            storeys,
            posts,
            joints,
            doors: [Pos::default(); 2],
            hangs_ladders: style.hangs_ladders,
        };
        tower.dig(rng);
        for _ in 0..tower.joints.size().area() / 12 * usize::from(percent < 60) {
            let joint = tower.any_joint(rng);
            tower.link(joint, rng.one_of([Dir::Right, Dir::Down]), true);
        }
        tower
    }

    /// Joins all the crossings in a tree by a depth-first walk that likes to stay on its storey,
    /// and puts the doors at the root and the deepest leaf.
    fn dig(&mut self, rng: &mut Rng) {
        let lattice = self.joints.size();
        let root = Pos::new(rng.one_of([0, lattice.rows - 1]), rng.below(lattice.cols));
        let (mut is_joined, mut trail, mut deepest) =
            (Grid::filled(lattice, false), vec![root], (0, root));
        while let Some(&at) = trail.last() {
            is_joined[at] = true;
            deepest = deepest.max((trail.len(), at));
            let mut dirs = Dir::ALL;
            rng.shuffle(&mut dirs);
            if rng.chance(70) {
                dirs.sort_by_key(|dir| !dir.is_sideways());
            }
            match dirs
                .into_iter()
                .find_map(|dir| Some((dir, lattice.step(at, dir).filter(|&to| !is_joined[to])?)))
            {
                Some((dir, to)) => {
                    self.link(at, dir, true);
                    trail.push(to);
                }
                None => trail.truncate(trail.len() - 1),
            }
        }
        self.doors = [root, deepest.1].map(|joint| self.place_of(joint));
    }

    /// The same plan with a door moved, a link changed, or one link traded for another nearby.
    pub(super) fn altered(&self, rng: &mut Rng) -> Self {
        let (mut tower, joint) = (self.clone(), self.any_joint(rng));
        let door = &mut tower.doors[rng.below(2)];
        match rng.below(10) {
            0 | 1 => *door = self.place_of(joint),
            2 | 3 => {
                *door = self.size.step(*door, rng.one_of([Dir::Left, Dir::Right])).unwrap_or(*door)
            }
            4 | 5 => tower.link(joint, rng.one_of(Dir::ALL), rng.chance(50)),
            _ => {
                let dir = rng.one_of(Dir::ALL);
                tower.link(joint, dir, true);
                tower.link(
                    self.joints.size().step(joint, dir).unwrap_or(joint),
                    rng.one_of(Dir::ALL),
                    false,
                );
            }
        }
        tower
    }

    pub(super) fn render(&self) -> Grid<Cell> {
        let mut grid = Grid::filled(self.size, Cell::Air);
        for (at, joint) in self.joints.iter().filter(|(_, joint)| joint.right) {
            let (row, cell) = if joint.has_rungs { (0, Cell::Ladder) } else { (1, Cell::Wall) };
            for col in self.posts[at.col]..=self.posts[at.col + 1] {
                grid[Pos::new(self.storeys[at.row] + row, col)] = cell;
            }
        }
        for (at, _) in self.joints.iter().filter(|(_, joint)| joint.down) {
            let (foot, col) = (self.storeys[at.row + 1], self.posts[at.col]);
            (self.storeys[at.row]..=foot).for_each(|row| grid[Pos::new(row, col)] = Cell::Ladder);
            if self.hangs_ladders && foot + 1 < self.size.rows {
                grid[Pos::new(foot + 1, col)] = Cell::Air;
            }
        }
        // A door may only be where the player could stand anyway.
        for door in self.doors {
            let floor =
                self.size.step(door, Dir::Down).is_some_and(|below| grid[below] == Cell::Wall);
            if floor || grid[door] == Cell::Ladder {
                grid[door] = Cell::Door;
            }
        }
        grid
    }

    fn any_joint(&self, rng: &mut Rng) -> Pos {
        self.joints.size().pos(rng.below(self.joints.size().area()))
    }

    fn place_of(&self, joint: Pos) -> Pos {
        Pos::new(self.storeys[joint.row], self.posts[joint.col])
    }

    fn link(&mut self, from: Pos, dir: Dir, is_there: bool) {
        if let Some(to) = self.joints.size().step(from, dir) {
            let joint = &mut self.joints[from.min(to)];
            *(if dir.is_sideways() { &mut joint.right } else { &mut joint.down }) = is_there;
        }
    }
}

/// Rows or columns from `last` back toward 0, `least` to `most` apart, in rising order. There are
/// at least two wherever there is room.
fn lines(last: usize, (least, most): (usize, usize), rng: &mut Rng) -> Vec<usize> {
    let before = |&line: &usize| (line >= least).then(|| line - rng.between(least, most.min(line)));
    let mut lines: Vec<_> = std::iter::successors(Some(last), before).collect();
    if lines == [last] && last > 0 {
        lines.push(0);
    }
    lines.reverse();
    lines
}
